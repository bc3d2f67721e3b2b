package dev.setpoint.generator.internal.analysis;

import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.tree.Node;
import java.util.Optional;

/** A keyword by which a schema asks for a Java name or type, spelt as jsonschema2pojo reads it. */
enum JavaKeyword {
    JAVA_NAME,
    JAVA_TYPE,
    EXISTING_JAVA_TYPE,
    JAVA_ENUM_NAMES,
    JAVA_ENUMS,
    JAVA_INTERFACES;

    private final String keyword = JavaNames.member(name());
    private final String annotation = JavaNames.lower(name());

    /** Returns the keyword as a schema has it. LinkML has it as an annotation, in either spelling. */
    Optional<Node> in(Provenance source, boolean linkml) {
        for (Node body : source.bodies()) {
            Node holder = linkml ? body.get("annotations") : body;
            Node found = holder.get(linkml && holder.has(annotation) ? annotation : keyword);
            if (found.hasValue()) {
                return Optional.of(linkml && found.has("value") ? found.get("value") : found);
            }
        }
        return Optional.empty();
    }
}
