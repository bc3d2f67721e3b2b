package dev.setpoint.schema.spi.options;

import java.util.Locale;
import java.util.ServiceLoader;

/** An option that a hint may name, and that more than one front end has. */
public enum OptionName {
    SCHEMA,
    CLASS,
    IMPORT_MAP,
    EXCLUDE,
    AGENT,
    MAX_FILE_SIZE,
    MAX_DEPTH,
    MAX_ALIAS_NODES,
    MAX_PATTERN_STEPS,
    MAX_CHECK_STEPS,
    MAX_CONFIG_SIZE;

    private static final OptionNaming NAMING = ServiceLoader.load(
                    OptionNaming.class, OptionNaming.class.getClassLoader())
            .findFirst()
            .orElse(option -> "--" + option.name().toLowerCase(Locale.ROOT).replace('_', '-'));

    /** Returns the name that the option has in both build plugins. */
    public String inBuilds() {
        return switch (this) {
            case SCHEMA -> "schema";
            case CLASS -> "rootClass";
            case IMPORT_MAP -> "importMap";
            case EXCLUDE -> "excludeDocuments";
            case AGENT -> "agent";
            case MAX_FILE_SIZE -> "maxFileSize";
            case MAX_DEPTH -> "maxDepth";
            case MAX_ALIAS_NODES -> "maxAliasNodes";
            case MAX_CHECK_STEPS -> "maxCheckSteps";
            case MAX_PATTERN_STEPS -> "maxPatternSteps";
            case MAX_CONFIG_SIZE -> "maxConfigSize";
        };
    }

    /** Returns the name in backquotes. */
    public String quoted() {
        return "`" + this + "`";
    }

    /** Returns the name as the running front end spells it. */
    @Override
    public String toString() {
        return NAMING.nameOf(this);
    }
}
