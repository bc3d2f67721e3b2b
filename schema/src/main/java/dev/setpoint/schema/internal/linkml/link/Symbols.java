package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.Names;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import dev.setpoint.schema.internal.linkml.syntax.Origin;
import dev.setpoint.schema.internal.linkml.syntax.Prefixes;
import dev.setpoint.schema.internal.linkml.syntax.SchemaFiles;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The definitions of all files by name. Classes, enums and types share one set of names; slots have their own. */
final class Symbols {
    private static final RuleId REPEATED_NAME = RuleId.of("schema.repeated-name");

    private final List<Element> files;
    private final Map<Origin, Element> filesByOrigin = new HashMap<>();
    private final Prefixes prefixes = new Prefixes();
    private final Map<String, Element> builtInTypes = new LinkedHashMap<>();
    private final Map<String, Element> types = new LinkedHashMap<>();
    private final Map<String, Element> enums = new LinkedHashMap<>();
    private final Map<String, Element> classes = new LinkedHashMap<>();
    private final Map<String, Element> slots = new LinkedHashMap<>();
    private final Map<String, Element> attributes = new HashMap<>();
    private final List<Map<String, Element>> rangeTables = List.of(types, enums, classes, builtInTypes);
    private final Findings findings;

    Symbols(List<Element> files, Findings findings) {
        this.files = files;
        this.findings = findings;
        Element builtIn = SchemaFiles.builtInTypes();
        filesByOrigin.put(builtIn.origin(), builtIn);
        builtIn.children(Key.TYPES).forEach(type -> builtInTypes.put(type.name(), type));
        for (Element file : files) {
            filesByOrigin.put(file.origin(), file);
            if (!file.origin().builtIn()) {
                prefixes.add(file);
                file.children(Key.TYPES).forEach(type -> declare(type, types));
                file.children(Key.ENUMS).forEach(enumeration -> declare(enumeration, enums));
                file.children(Key.CLASSES).forEach(definition -> declare(definition, classes));
                file.children(Key.SLOT_DEFINITIONS).forEach(slot -> declare(slot, slots));
            }
        }
        for (Element definition : classes.values()) {
            definition.children(Key.ATTRIBUTES).forEach(slot -> attributes.putIfAbsent(slot.name(), slot));
            reportHidden(definition);
        }
        enums.values().forEach(this::reportHidden);
    }

    Element root() {
        return files.get(files.size() - 1);
    }

    /** Returns the files, each after those that it imports. */
    List<Element> files() {
        return files;
    }

    Element fileOf(Element element) {
        return Objects.requireNonNull(filesByOrigin.get(element.origin()));
    }

    Prefixes prefixes() {
        return prefixes;
    }

    Collection<Element> classes() {
        return classes.values();
    }

    Collection<Element> enums() {
        return enums.values();
    }

    Collection<Element> slots() {
        return slots.values();
    }

    /** Returns the definitions that the user wrote and that no other replaces. */
    List<Element> definitions() {
        return Stream.of(types, enums, slots, classes)
                .flatMap(table -> table.values().stream())
                .toList();
    }

    /** Finds a definition of one kind. A slot may be some class's attribute, and a type may be built in. */
    Optional<Element> find(Metaclass kind, String name) {
        return Optional.ofNullable(
                switch (kind) {
                    case CLASS -> classes.get(name);
                    case ENUM -> enums.get(name);
                    case TYPE -> types.containsKey(name) ? types.get(name) : builtInTypes.get(name);
                    case SLOT -> slots.containsKey(name) ? slots.get(name) : attributes.get(name);
                    default -> null;
                });
    }

    Optional<Element> topLevelSlot(String name) {
        return Optional.ofNullable(slots.get(name));
    }

    /** Whether some slot or attribute is written so in data. */
    boolean isKeyOfSlot(String key) {
        return Stream.concat(slots.values().stream(), attributes.values().stream())
                .anyMatch(slot -> Names.underscored(slot.text(Key.ALIAS).orElse(slot.name()))
                        .equals(key));
    }

    Element builtInType(String name) {
        return Objects.requireNonNull(builtInTypes.get(name), name);
    }

    /** Finds the parent of a type. One that takes a built-in type's name may refine that type. */
    Optional<Element> parentType(Element type, String name) {
        return name.equals(type.name()) && builtInTypes.containsKey(name)
                ? Optional.of(builtInType(name))
                : find(Metaclass.TYPE, name);
    }

    Optional<Element> range(String name) {
        for (Map<String, Element> table : rangeTables) {
            Element found = table.get(name);
            if (found != null) {
                return Optional.of(found);
            }
        }
        return Optional.empty();
    }

    List<String> names(Metaclass... kinds) {
        List<String> names = new ArrayList<>();
        for (Metaclass kind : kinds) {
            switch (kind) {
                case CLASS -> names.addAll(classes.keySet());
                case ENUM -> names.addAll(enums.keySet());
                case SLOT -> names.addAll(slots.keySet());
                default -> {
                    names.addAll(types.keySet());
                    names.addAll(builtInTypes.keySet());
                }
            }
        }
        return names;
    }

    /** Whether a class accepts any value. */
    boolean isAny(Element definition) {
        return definition.text(Key.CLASS_URI).map(prefixes::expand).equals(Optional.of(Prefixes.LINKML + "Any"))
                && Annotations.valueSlot(definition).isEmpty();
    }

    /** Returns the CURIE of a class or slot, or its URI if no prefix fits. */
    String curieOf(Element definition) {
        String written = uriOrCurieOf(definition);
        return written.contains("://") ? prefixes.contract(written) : written;
    }

    String uriOf(Element definition) {
        return prefixes.expand(uriOrCurieOf(definition));
    }

    private String uriOrCurieOf(Element definition) {
        boolean isClass = definition.kind() == Metaclass.CLASS;
        return definition
                .text(isClass ? Key.CLASS_URI : Key.SLOT_URI)
                .orElseGet(() -> namespaceOf(definition)
                        + (isClass ? Names.pascalCase(definition.name()) : Names.underscored(definition.name())));
    }

    /** Returns the ways to name a class or slot in a value of a built-in type. */
    List<String> spellings(Element definition, @Nullable String builtIn) {
        return switch (String.valueOf(builtIn)) {
            case "curie" -> List.of(curieOf(definition));
            case "uri" -> List.of(uriOf(definition));
            case "uriorcurie", "objectidentifier", "nodeidentifier" ->
                Stream.of(curieOf(definition), uriOf(definition)).distinct().toList();
            default ->
                List.of(
                        definition.kind() == Metaclass.CLASS
                                ? definition.name()
                                : Names.underscored(definition.name()));
        };
    }

    /** Returns what starts the CURIE or URI of an element that states none. */
    private String namespaceOf(Element definition) {
        Element file = fileOf(definition);
        String start = file.text(Key.DEFAULT_PREFIX).or(() -> file.text(Key.ID)).orElse("");
        if (!start.contains(":")) {
            return start + ":";
        }
        return start.endsWith("/") || start.endsWith("#") || start.endsWith(":") ? start : start + "/";
    }

    private void declare(Element definition, Map<String, Element> table) {
        Element earlier = table.put(definition.name(), definition);
        if (earlier != null) {
            findings.warning(
                    REPEATED_NAME,
                    definition,
                    Words.quote(definition.name()) + " is also defined in "
                            + Words.quote(earlier.origin().name()) + ", and this definition replaces that one",
                    "rename or remove one of the two");
        }
    }

    private void reportHidden(Element definition) {
        range(definition.name())
                .filter(winner -> !winner.equals(definition))
                .ifPresent(winner -> findings.warning(
                        REPEATED_NAME,
                        definition,
                        Words.quote(definition.name()) + " is also the name of "
                                + winner.kind().noun() + ", which is what a range of that name means",
                        "rename one of the two"));
    }
}
