package dev.setpoint.schema.internal.linkml.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A schema and its imports as one.
 *
 * @param classes by name
 * @param patterns by the text that they have in a constraint
 * @param root the class of a document, if one is known
 */
public record LinkedSchema(
        @Nullable String name,
        @Nullable String description,
        Map<String, LinkedClass> classes,
        List<Range.OfEnum> enums,
        Map<String, WrittenPattern> patterns,
        @Nullable LinkedClass root) {

    public LinkedClass classNamed(String className) {
        return Objects.requireNonNull(classes.get(className), className);
    }
}
