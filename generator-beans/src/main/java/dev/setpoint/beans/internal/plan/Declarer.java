package dev.setpoint.beans.internal.plan;

import dev.setpoint.beans.internal.plan.BeanCatalogue.Declaration;
import dev.setpoint.beans.internal.plan.ValuePlanner.Use;
import dev.setpoint.generator.spi.style.SourceSchema;
import dev.setpoint.generator.spi.style.SourceSchema.Home;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jsonschema2pojo.GenerationConfig;
import org.jsonschema2pojo.Jsonschema2Pojo;
import tools.jackson.databind.JsonNode;

/** Tells where a type is defined, and what jsonschema2pojo would call it. */
record Declarer(SourceSchema schema, ValueSchemas values, GenerationConfig config) {

    /**
     * Declares the type that some parts make together.
     *
     * @param owner the part that gives it its name and its package
     */
    Declaration declare(Bean.Sort sort, List<JsonNode> parts, JsonNode owner, Use use) {
        String identity = parts.stream().map(this::identityOf).collect(Collectors.joining(" ", sort + " ", ""));
        String name = nameOf(List.of(owner)).orElse(use.name());
        return new Declaration(identity, sort, homeOf(owner), placeOf(owner), name, use.isStock());
    }

    Declaration declareShared(String branches, List<JsonNode> parts) {
        Home home = schema.homeOf(schema.model().json());
        return new Declaration(
                home.packageName() + branches, Bean.Sort.UNION, home, placeOf(parts.get(parts.size() - 1)), "", false);
    }

    /** Returns the name of the innermost definition among some parts: its key, or the name of its file. */
    Optional<String> nameOf(List<JsonNode> parts) {
        SchemaModel model = schema.model();
        return parts.stream()
                .filter(part -> model.nameOf(part).isPresent())
                .filter(part ->
                        values.written(part).filter(Declarer::isInlineParent).isEmpty())
                .findFirst()
                .map(definition -> {
                    Node written = values.written(definition).orElse(null);
                    if (written == null) {
                        return model.nameOf(definition).orElseThrow().replace("__", "_");
                    }
                    return written.parent().exists()
                            ? written.name().isEmpty() ? written.parent().name() : written.name()
                            : nameOfFile(written.source());
                });
    }

    /** As in jsonschema2pojo, a {@code javaType} takes the types that are written within it along to its package. */
    private Home homeOf(JsonNode part) {
        Home home = schema.homeOf(part);
        return values.written(part).stream()
                .flatMap(written -> Stream.iterate(written.parent(), Node::exists, Node::parent))
                .map(outer -> outer.get("javaType").text())
                .filter(name -> name.contains(".") && SourceVersion.isName(name) && !name.startsWith("java."))
                .findFirst()
                .map(name -> new Home(home.schema(), name.substring(0, name.lastIndexOf('.')), home.exists()))
                .orElse(home);
    }

    private static boolean isInlineParent(Node schema) {
        return schema.name().equals("extends") && !schema.parent().name().matches("properties|definitions|\\$defs");
    }

    String nameOfFile(Source source) {
        // jsonschema2pojo takes the name for a part of a URL.
        return Jsonschema2Pojo.getNodeName(source.name().replace("%", "%25"), config);
    }

    Place placeOf(JsonNode part) {
        return schema.model()
                .provenanceOf(part)
                .map(Provenance::place)
                .orElseGet(() -> Place.startOf(new Source(schema.name(), "")));
    }

    /** Returns the same text for a part, whichever root has imported it. */
    private String identityOf(JsonNode part) {
        return schema.homeOf(part).schema() + "#"
                + values.written(part)
                        .map(Node::pointer)
                        .or(() -> schema.model().nameOf(part))
                        .orElse("");
    }
}
