import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Makes every copy of a document that has one change. It knows nothing of Kubernetes' rules or of Setpoint's. */
final class Damage {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final Set<String> FREE_KEYS = Set.of(
            "labels",
            "annotations",
            "podAnnotations",
            "matchLabels",
            "nodeSelector",
            "limits",
            "requests",
            "data",
            "stringData");

    /** They say where the request goes. */
    private static final Set<String> SPARED = Set.of("/apiVersion", "/kind");

    /** The fields that any of the documents has in a mapping of each name, with their values. */
    private final Map<String, Map<String, Set<JsonNode>>> seen = new HashMap<>();

    record Case(String change, JsonNode document) {}

    Damage(List<JsonNode> documents) {
        documents.forEach(document -> learn(document, ""));
    }

    List<Case> of(JsonNode document, String below) {
        List<Case> cases = new ArrayList<>();
        walk(document, JsonPointer.compile(below), below.substring(below.lastIndexOf('/') + 1), cases);
        return cases;
    }

    private void learn(JsonNode node, String name) {
        if (node.isArray()) {
            node.forEach(item -> learn(item, name));
        }
        node.forEachEntry((field, value) -> {
            seen.computeIfAbsent(placeOf(node, name), key -> new LinkedHashMap<>())
                    .computeIfAbsent(field, key -> new LinkedHashSet<>())
                    .add(value);
            learn(value, field.equals("spec") ? node.path("kind").asString(name) + ".spec" : field);
        });
    }

    private static String placeOf(JsonNode node, String name) {
        return switch (name) {
            case "" -> node.path("kind").asString();
            case "Pod.spec", "brokerPodSpec" -> "template.spec";
            case "brokerJobSpec" -> "Job.spec";
            case "instanceServiceSpec" -> "Service.spec";
            case "initContainers" -> "containers";
            default -> name;
        };
    }

    private void walk(JsonNode root, JsonPointer at, String name, List<Case> cases) {
        JsonNode node = root.at(at);
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            JsonPointer item = at.appendIndex(i);
            wrongValues(node.get(i)).forEach(value -> cases.add(change(root, item, value)));
            walk(root, item, name, cases);
        }
        Map<String, Set<JsonNode>> known =
                node.isObject() ? seen.getOrDefault(placeOf(node, name), Map.of()) : Map.of();
        for (String field : node.propertyNames()) {
            JsonPointer member = at.appendProperty(field);
            if (SPARED.contains(member.toString())) {
                continue;
            }
            cases.add(change(root, member, JSON.missingNode()));
            wrongValues(node.get(field)).forEach(value -> cases.add(change(root, member, value)));
            if (FREE_KEYS.contains(name)) {
                for (String key : wrongTexts(field).toList()) {
                    ObjectNode renamed = node.asObject().deepCopy();
                    cases.add(change(root, at, renamed.set(key, renamed.remove(field))));
                }
            }
            walk(root, member, field.equals("spec") ? node.path("kind").asString(name) + ".spec" : field, cases);
        }
        // What is right elsewhere may not go with the fields here.
        known.forEach((field, values) -> values.stream()
                .filter(value -> !value.equals(node.get(field)) && !SPARED.contains(at + "/" + field))
                .limit(2)
                .forEach(value -> cases.add(change(root, at.appendProperty(field), value))));
    }

    private static Stream<JsonNode> wrongValues(JsonNode value) {
        if (value.isString()) {
            return Stream.concat(wrongTexts(value.asString()).map(JSON::stringNode), Stream.of(JSON.numberNode(7)));
        }
        if (value.isNumber()) {
            return Stream.concat(
                    Stream.of(-1, 0, 2, 644, 70000).map(JSON::numberNode),
                    Stream.of(JSON.stringNode(value.asString())));
        }
        if (value.isBoolean()) {
            return Stream.of(JSON.booleanNode(!value.asBoolean()));
        }
        if (value.isArray() && !value.isEmpty()) {
            return Stream.of(JSON.arrayNode(), value.asArray().deepCopy().add(value.get(0)));
        }
        return Stream.of(JSON.objectNode());
    }

    private static Stream<String> wrongTexts(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return Stream.of(
                        "",
                        lower.equals(text) ? text.toUpperCase(Locale.ROOT) : lower,
                        text + " x",
                        text + "_x",
                        text + ".x",
                        "-" + text,
                        "../" + text,
                        text + "x".repeat(64))
                .filter(wrong -> !wrong.equals(text));
    }

    private static Case change(JsonNode root, JsonPointer at, JsonNode value) {
        JsonNode copy = root.deepCopy();
        JsonNode owner = copy.at(at.head());
        if (owner instanceof ArrayNode list) {
            list.set(at.last().getMatchingIndex(), value);
        } else if (value.isMissingNode()) {
            owner.asObject().remove(at.last().getMatchingProperty());
        } else {
            owner.asObject().set(at.last().getMatchingProperty(), value);
        }
        return new Case(at + (value.isMissingNode() ? " removed" : " = " + value), copy);
    }
}
