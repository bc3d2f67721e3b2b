package dev.setpoint.maven;

import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.options.OptionNaming;

/** Has hints name the plugin's parameters, in place of the command's options. */
public final class ParameterNames implements OptionNaming {

    /** For the service loader. */
    public ParameterNames() {}

    @Override
    public String nameOf(OptionName option) {
        return switch (option) {
            case SCHEMA -> "<schema>";
            case CLASS -> "<rootClass>";
            case IMPORT_MAP -> "<importMap>";
            case EXCLUDE -> "<excludeDocuments>";
            case MAX_FILE_SIZE -> "<maxFileSize>";
            case MAX_DEPTH -> "<maxDepth>";
            case MAX_ALIAS_NODES -> "<maxAliasNodes>";
            case MAX_CHECK_STEPS -> "<maxCheckSteps>";
            case MAX_PATTERN_STEPS -> "<maxPatternSteps>";
            case MAX_CONFIG_SIZE -> "<maxConfigSize>";
        };
    }
}
