package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import dev.setpoint.schema.internal.linkml.syntax.SchemaFiles;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Located;
import dev.setpoint.schema.spi.tree.Node;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reports each name that stands for nothing. One that the reference passes over is a warning. */
final class NameCheck {
    /** Accepted as a range even where no class of that name is declared. */
    static final String ANY = "Any";

    private static final RuleId UNKNOWN_RANGE = RuleId.of("schema.unknown-range");
    private static final RuleId UNKNOWN_PARENT = RuleId.of("schema.unknown-parent");
    private static final RuleId UNKNOWN_SLOT = RuleId.of("schema.unknown-slot");
    private static final RuleId UNDECLARED = RuleId.of("schema.undeclared-range");

    private final Symbols symbols;
    private final Hierarchy hierarchy;
    private final Findings findings;
    private boolean builtInsAccountedFor;

    NameCheck(Symbols symbols, Hierarchy hierarchy, Findings findings) {
        this.symbols = symbols;
        this.hierarchy = hierarchy;
        this.findings = findings;
        this.builtInsAccountedFor = symbols.files().contains(SchemaFiles.builtInTypes());
    }

    void run() {
        symbols.files().forEach(file -> file.value(Key.DEFAULT_RANGE).ifPresent(this::checkRange));
        for (Element definition : symbols.definitions()) {
            definition.walk(element -> check(element, element.equals(definition)));
        }
        symbols.classes().forEach(this::checkSlotsOf);
    }

    private void check(Element element, boolean topLevel) {
        element.value(Key.RANGE).ifPresent(this::checkRange);
        switch (element.kind()) {
            case CLASS, CLASS_EXPRESSION -> {
                checkParents(
                        element, Metaclass.CLASS, topLevel ? Severity.ERROR : Severity.WARNING, Key.IS_A, Key.MIXINS);
                checkParents(element, Metaclass.CLASS, Severity.WARNING, Key.APPLY_TO, Key.UNION_OF);
            }
            case SLOT -> {
                checkParents(
                        element, Metaclass.SLOT, topLevel ? Severity.ERROR : Severity.WARNING, Key.IS_A, Key.MIXINS);
                checkParents(element, Metaclass.SLOT, Severity.WARNING, Key.APPLY_TO, Key.SUBPROPERTY_OF);
            }
            case TYPE -> {
                checkParents(element, Metaclass.TYPE, Severity.ERROR, Key.TYPEOF);
                checkParents(element, Metaclass.TYPE, Severity.WARNING, Key.UNION_OF);
            }
            case ENUM, ENUM_EXPRESSION ->
                checkParents(element, Metaclass.ENUM, Severity.WARNING, Key.INHERITS, Key.IS_A, Key.MIXINS);
            default -> {}
        }
        for (Element condition : element.children(Key.SLOT_CONDITIONS)) {
            // A condition may also name its slot by the key that it has in data.
            if (symbols.find(Metaclass.SLOT, condition.name()).isEmpty() && !symbols.isKeyOfSlot(condition.name())) {
                unknownSlot(
                        Severity.WARNING, condition, condition.name(), "is not a slot", symbols.names(Metaclass.SLOT));
            }
        }
    }

    private void checkRange(Node name) {
        Optional<Element> range = symbols.range(name.text());
        if (range.isEmpty() && name.text().equals(ANY)) {
            findings.warning(
                    UNDECLARED,
                    name,
                    "`Any` is not declared, and is taken to accept any value",
                    "declare a class `Any` with `class_uri: linkml:Any`");
        } else if (range.isEmpty()) {
            findings.add(Problem.error(
                            UNKNOWN_RANGE,
                            name,
                            Words.quote(name.text()) + " is not a class, an enum or a type",
                            hint(name.text(), symbols.names(Metaclass.TYPE, Metaclass.ENUM, Metaclass.CLASS)))
                    .respeltAs(symbols.names(Metaclass.TYPE, Metaclass.ENUM, Metaclass.CLASS)));
        } else if (range.get().origin().builtIn() && !builtInsAccountedFor) {
            builtInsAccountedFor = true;
            findings.warning(
                    UNDECLARED,
                    name,
                    Words.quote(name.text()) + " is taken from `linkml:types`, which is not imported",
                    "add `linkml:types` to `imports`");
        }
    }

    private void checkParents(Element element, Metaclass kind, Severity severity, Key... keys) {
        for (Key key : keys) {
            for (Node name : element.values(key)) {
                if (symbols.find(kind, name.text()).isEmpty()) {
                    findings.add(new Problem(
                                    UNKNOWN_PARENT,
                                    severity,
                                    name.place(),
                                    "`" + key + "` names " + Words.quote(name.text()) + ", which is not " + kind.noun(),
                                    hint(name.text(), symbols.names(kind)))
                            .respeltAs(symbols.names(kind)));
                }
            }
        }
    }

    private void checkSlotsOf(Element definition) {
        for (Node name : definition.values(Key.SLOTS)) {
            if (symbols.topLevelSlot(name.text()).isEmpty() && !inheritsAttribute(definition, name.text())) {
                unknownSlot(
                        Severity.ERROR,
                        name,
                        name.text(),
                        "is not defined under `slots`",
                        symbols.names(Metaclass.SLOT));
            }
        }
        Optional<Node> valueSlot = Annotations.valueSlot(definition);
        if (!definition.has(Key.SLOT_USAGE) && !definition.has(Key.UNIQUE_KEYS) && valueSlot.isEmpty()) {
            return;
        }
        Set<String> own = slotNames(definition);
        for (Element usage : definition.children(Key.SLOT_USAGE)) {
            // A mixin may refine a slot that only the classes that use it have.
            if (!own.contains(usage.name())
                    && hierarchy.descendants(definition).stream()
                            .noneMatch(heir -> slotNames(heir).contains(usage.name()))) {
                unknownSlot(
                        Severity.WARNING, usage, usage.name(), notOf(definition) + ", so this usage is ignored", own);
            }
        }
        for (Element key : definition.children(Key.UNIQUE_KEYS)) {
            key.values(Key.UNIQUE_KEY_SLOTS).stream()
                    .filter(name -> !own.contains(name.text()))
                    .forEach(name -> unknownSlot(
                            Severity.WARNING,
                            name,
                            name.text(),
                            notOf(definition) + ", so this key is not enforced",
                            own));
        }
        valueSlot
                .filter(name -> definition.children(Key.ATTRIBUTES).stream()
                        .noneMatch(slot -> slot.name().equals(name.text())))
                .ifPresent(name -> unknownSlot(
                        Severity.ERROR,
                        name,
                        name.text(),
                        "is not an attribute of " + Words.quote(definition.name()),
                        own));
    }

    private static String notOf(Element definition) {
        return "is not a slot of " + Words.quote(definition.name());
    }

    private boolean inheritsAttribute(Element definition, String name) {
        return hierarchy.ancestors(definition).stream()
                .flatMap(ancestor -> ancestor.children(Key.ATTRIBUTES).stream())
                .anyMatch(attribute -> attribute.name().equals(name));
    }

    private Set<String> slotNames(Element definition) {
        Set<String> names = new LinkedHashSet<>();
        for (Element ancestor : hierarchy.ancestors(definition)) {
            names.addAll(ancestor.texts(Key.SLOTS));
            ancestor.children(Key.ATTRIBUTES).forEach(attribute -> names.add(attribute.name()));
        }
        return names;
    }

    private void unknownSlot(Severity severity, Located at, String name, String fault, Collection<String> known) {
        String hint = Spelling.closest(name, known)
                .map(closest -> "the closest slot is " + Words.quote(closest))
                .orElse("define it under `slots` and list it in the class, or make it one of the class's `attributes`");
        if (symbols.topLevelSlot(name).isPresent()) {
            hint = "list it under the class's `slots`";
        }
        findings.add(new Problem(UNKNOWN_SLOT, severity, at.place(), Words.quote(name) + " " + fault, hint)
                .respeltAs(symbols.topLevelSlot(name).isPresent() ? List.of() : known));
    }

    private static String hint(String name, Collection<String> known) {
        return Spelling.closest(name, known)
                .map(closest -> "the closest name is " + Words.quote(closest))
                .orElse("define it, or import the schema that does");
    }
}
