package dev.setpoint.schema.internal.linkml.emit;

import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.LinkedSchema;
import dev.setpoint.schema.internal.linkml.model.Names;
import dev.setpoint.schema.internal.linkml.model.Range;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Gives out the names under {@code $defs}, and keeps the helper definitions that have been asked for. */
final class Definitions {
    private final Map<String, String> classNames = new HashMap<>();
    private final Map<String, String> enumNames = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<Object, String> anonymous = new HashMap<>();
    private final Deque<Map.Entry<String, Supplier<ObjectNode>>> pending = new ArrayDeque<>();

    Definitions(LinkedSchema schema) {
        // A name that needs no change is never the one that has to give way.
        for (boolean unchanged : new boolean[] {true, false}) {
            claim(schema.classes().keySet().stream(), unchanged, classNames);
            claim(schema.enums().stream().map(Range.OfEnum::name), unchanged, enumNames);
        }
    }

    String nameOf(LinkedClass definition) {
        return nameOfClass(definition.name());
    }

    String nameOfClass(String name) {
        return Objects.requireNonNull(classNames.get(name), name);
    }

    String nameOf(Range.OfEnum definition) {
        return Objects.requireNonNull(enumNames.get(definition.name()), definition.name());
    }

    static ObjectNode ref(String name) {
        return Json.object().put("$ref", "#/$defs/" + URLEncoder.encode(name, StandardCharsets.UTF_8));
    }

    /** Refers to a class's helper definition. It is written later, so that classes may refer to each other. */
    ObjectNode helper(LinkedClass owner, String purpose, Supplier<ObjectNode> body) {
        return helper(nameOf(owner) + "__" + purpose, body);
    }

    /** Refers to the helper definition that belongs to some value and to no class. Its body may refer to itself. */
    ObjectNode helper(String stem, Object owner, Supplier<ObjectNode> body) {
        return helper(anonymous.computeIfAbsent(owner, same -> stem + "__" + (anonymous.size() + 1)), body);
    }

    Map<String, ObjectNode> writeHelpers() {
        Map<String, ObjectNode> helpers = new TreeMap<>();
        while (!pending.isEmpty()) {
            Map.Entry<String, Supplier<ObjectNode>> next = pending.remove();
            helpers.put(next.getKey(), next.getValue().get());
        }
        return helpers;
    }

    private ObjectNode helper(String name, Supplier<ObjectNode> body) {
        if (taken.add(name)) {
            pending.add(Map.entry(name, body));
        }
        return ref(name);
    }

    private void claim(Stream<String> names, boolean unchanged, Map<String, String> claims) {
        names.filter(name -> plain(name).equals(name) == unchanged).forEach(name -> {
            String chosen = plain(name);
            for (int copy = 2; !taken.add(chosen); copy++) {
                chosen = plain(name) + copy;
            }
            claims.put(name, chosen);
        });
    }

    /** Returns a name in PascalCase, without the punctuation that a {@code $ref} would have to escape. */
    private static String plain(String name) {
        StringBuilder words = new StringBuilder();
        Names.pascalCase(name)
                .codePoints()
                .forEach(c -> words.appendCodePoint(Character.isLetterOrDigit(c) || c == '-' || c == '.' ? c : ' '));
        return words.toString().isBlank() ? "Unnamed" : Names.pascalCase(words.toString());
    }
}
