package dev.setpoint.generator.internal.docs;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Container;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.Property;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A Mermaid diagram of some classes, with their parents, their children and the classes that they hold. */
final class Diagram {
    /** The table beside the diagram has every field anyway. */
    private static final int MOST_FIELDS = 30;

    /** Mermaid shows an error in place of a longer text. */
    private static final int LONGEST_TEXT = 50_000;

    private final Map<Definition, String> ids = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Set<String> statements = new LinkedHashSet<>();

    private Diagram() {}

    /** Returns nothing if there is no class, or more than Mermaid draws. */
    static Optional<String> of(List<Definition> types) {
        Diagram diagram = new Diagram();
        for (Definition type : types) {
            if (type instanceof ClassDef owner) {
                diagram.add(owner);
            }
        }
        return Optional.of(String.join("\n", diagram.statements))
                .filter(body -> !body.isEmpty())
                .map(body -> "```mermaid\nclassDiagram\n" + body.indent(2) + "```")
                .filter(block -> block.length() <= LONGEST_TEXT);
    }

    private void add(ClassDef type) {
        List<Property> own = type.slots().stream()
                .filter(slot -> !slot.isExtras())
                .filter(slot -> ClassDef.counterparts(slot, type.supertypes()).stream()
                        .noneMatch(inherited -> Links.shownType(inherited).equals(Links.shownType(slot))))
                .toList();
        String marker = type.isInterface() ? "  <<mixin>>\n" : type.isConcrete() ? "" : "  <<abstract>>\n";
        String members = marker
                + own.stream()
                        .filter(slot -> !(Links.shownType(slot).leaf() instanceof ClassDef))
                        .limit(MOST_FIELDS)
                        .map(slot -> "  " + name(Links.shownType(slot)) + " " + plain(slot.key()) + "\n")
                        .collect(Collectors.joining());
        statements.add("class " + id(type) + (members.isEmpty() ? "" : " {\n" + members + "}"));
        type.supertypes().forEach(parent -> inherits(type, parent));
        type.subtypes().forEach(child -> inherits(child, type));
        for (Property slot : own) {
            if (Links.shownType(slot).leaf() instanceof ClassDef held) {
                String count = Links.shownType(slot) instanceof Container ? "*" : slot.isRequired() ? "1" : "0..1";
                statements.add("%s --> \"%s\" %s : %s".formatted(id(type), count, id(held), plain(slot.key())));
            }
        }
    }

    private void inherits(ClassDef child, ClassDef parent) {
        statements.add(id(parent) + (parent.isInterface() ? " <|.. " : " <|-- ") + id(child));
    }

    private String id(Definition type) {
        return ids.computeIfAbsent(type, unused -> JavaNames.firstFree(plain(type.simpleName()), "_", taken::add));
    }

    private static String name(JavaType type) {
        if (type instanceof Container container) {
            return name(container.element()) + "[]";
        }
        if (type instanceof JavaType.Foreign foreign) {
            return plain(foreign.name());
        }
        return type instanceof Scalar scalar ? Links.word(scalar) : plain(((Definition) type).simpleName());
    }

    /** Mermaid has no escape that holds everywhere, so all that could be syntax is replaced. */
    private static String plain(String text) {
        return text.replaceAll("[^\\p{L}\\p{Nd}_]", "_");
    }
}
