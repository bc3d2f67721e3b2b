package dev.setpoint.schema.view;

import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A named part of a schema. Two views of the same part of one loaded schema are equal. */
public abstract sealed class ElementView permits ClassView, SlotView, EnumView, EnumValueView, TypeView {
    final SchemaModel model;
    final JsonNode schema;
    private final String name;

    ElementView(SchemaModel model, JsonNode schema, String name) {
        this.model = model;
        this.schema = schema;
        this.name = name;
    }

    /** Returns the name as the schema writes it. */
    public String name() {
        return name;
    }

    public Optional<String> description() {
        return schema.path("description").stringValueOpt();
    }

    public boolean isDeprecated() {
        return schema.path("deprecated").booleanValue(false);
    }

    /**
     * Returns the LinkML annotations that Setpoint does not itself act on, or a JSON Schema's {@code x-} keywords. A value is
     * a string, a number, a boolean, a list, a map or null.
     */
    public Map<String, @Nullable Object> annotations() {
        Map<String, @Nullable Object> annotations = new LinkedHashMap<>();
        JsonNode holder = !model.isLinkml()
                ? schema
                : schema.path(schema.has("annotations") ? "annotations" : "x-linkml-annotations");
        holder.forEachEntry((tag, value) -> {
            if (model.isLinkml() || tag.startsWith("x-")) {
                annotations.put(tag, PlainValues.of(value));
            }
        });
        return Collections.unmodifiableMap(annotations);
    }

    /** Returns the full URI of a LinkML class or slot, stated or implied, or the {@code meaning} of an enum's value. */
    public Optional<String> uri() {
        return provenance().map(Provenance::uri);
    }

    /** Returns where the name is written. For a slot, that is its nearest definition or usage. */
    public Optional<SchemaPosition> position() {
        return provenance().map(source -> SchemaPosition.of(source.place()));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Two equal subschemas are still two.
    public final boolean equals(@Nullable Object other) {
        return other instanceof ElementView that
                && getClass() == that.getClass()
                && schema == that.schema
                && distinction().equals(that.distinction());
    }

    @Override
    public final int hashCode() {
        return System.identityHashCode(schema) + distinction().hashCode();
    }

    /** Returns the name. */
    @Override
    public String toString() {
        return name;
    }

    Optional<Provenance> provenance() {
        return model.provenanceOf(schema);
    }

    /** Returns what tells apart two elements that share their schema. */
    Object distinction() {
        return "";
    }

    static <T extends ElementView> Optional<T> named(String name, List<T> among) {
        return among.stream().filter(each -> each.name().equals(name)).findFirst();
    }
}
