package dev.setpoint.generator.internal.analysis;

import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Names a branch of a union by what the branch itself says, so that no other branch has a say in it. */
final class BranchNames {
    private static final int LONGEST_LABEL = 40;
    private static final int MOST_KEYS = 3;
    private static final List<String> TAG_KEYS = List.of("type", "kind");

    private final SchemaModel model;

    BranchNames(SchemaModel model) {
        this.model = model;
    }

    /** Returns the union's name with the branch's title, or else its tag, or else the keys that it requires. */
    String of(String union, JsonNode branch) {
        List<JsonNode> parts = new ArrayList<>(model.parts(branch));
        Collections.reverse(parts);
        String label = Stream.of(branch.path("title").asString(""), tag(parts), keys(parts))
                .filter(text -> text.codePoints().anyMatch(Character::isLetterOrDigit))
                .map(text -> JavaNames.type("x " + text).substring(1))
                .filter(name -> name.length() <= LONGEST_LABEL && !name.equals(union))
                .findFirst()
                .orElse(branch.has("enum") ? "Name" : branch.has("properties") ? "Object" : "");
        return label.startsWith(union) ? label : union + label;
    }

    private String tag(List<JsonNode> parts) {
        Map<String, String> constants = new LinkedHashMap<>();
        for (JsonNode part : parts) {
            part.path("properties").forEachEntry((key, property) -> {
                JsonNode schema = property.has("const") || property.has("enum") ? property : model.unwrap(property);
                JsonNode value =
                        schema.path("enum").size() == 1 ? schema.path("enum").path(0) : schema.path("const");
                if (value.isString() || value.isIntegralNumber()) {
                    constants.putIfAbsent(key, value.asString());
                }
            });
        }
        return TAG_KEYS.stream()
                .flatMap(key -> Stream.ofNullable(constants.get(key)))
                .findFirst()
                .orElseGet(() -> constants.values().stream().limit(2).collect(Collectors.joining(" ")));
    }

    private static String keys(List<JsonNode> parts) {
        List<String> required = parts.stream()
                .flatMap(part -> part.path("required").valueStream().map(key -> key.asString("")))
                .distinct()
                .limit(MOST_KEYS)
                .toList();
        Stream<String> declared = parts.stream().flatMap(part -> part.path("properties").propertyNames().stream());
        List<String> keys = required.isEmpty() ? declared.limit(1).toList() : required;
        return keys.isEmpty() ? "" : "with " + String.join(" ", keys);
    }
}
