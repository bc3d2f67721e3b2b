package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.spi.tree.Node;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The forms that schemas written for jsonschema2pojo have, most of them from draft 3: {@code required: true} on a property,
 * {@code type: any}, {@code extends}, and references to the class path.
 */
public final class BeanKeywords {
    /** In a compiled schema: the name of the definition that it extends. */
    public static final String PARENT = "x-setpoint-extends";

    private static final Pattern ON_CLASS_PATH = Pattern.compile("^(classpath|resource|java):/*");

    private BeanKeywords() {}

    /** Whether JSON Schema gives a keyword its meaning, so that it is not one of a user's own annotator. */
    public static boolean isStandard(String keyword) {
        return Vocabulary.shapeOf(keyword).isPresent();
    }

    static boolean claims(Node keyword) {
        return switch (keyword.name()) {
            case "required" -> keyword.kind() == Node.Kind.BOOLEAN;
            case "type" -> keyword.text().equals("any");
            case "extends" -> keyword.isMapping();
            default -> false;
        };
    }

    static Optional<Location> onClassPath(String address) {
        return ON_CLASS_PATH
                .matcher(address)
                .results()
                .findFirst()
                .map(scheme -> Location.ofResource(address.substring(scheme.end())));
    }

    /**
     * Writes out what a schema requires, and the properties that it inherits, so that it judges a whole instance.
     *
     * @param lineage the schema, and then those that it extends, the nearest first
     */
    static void translate(List<Node> lineage, ObjectNode json, Function<Node, JsonNode> rewriter) {
        Set<String> required = new LinkedHashSet<>();
        for (Node schema : lineage) {
            schema.get("required").items().forEach(name -> required.add(name.text()));
            for (Node property : schema.get("properties").members()) {
                if (!json.path("properties").has(property.name())) {
                    json.withObjectProperty("properties").set(property.name(), rewriter.apply(property));
                }
                if (property.get("required").text().equals("true")) {
                    required.add(property.name());
                }
            }
        }
        if (!required.isEmpty()) {
            required.forEach(json.putArray("required")::add);
        }
    }
}
