package dev.setpoint.schema.view;

import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A slot as one class has it, or a property of a JSON Schema. */
public final class SlotView extends ElementView {
    private final ClassView owner;
    private final String key;
    private final List<JsonNode> schemas;
    private final boolean required;

    /** Takes the schemas that apply to the slot, the most specific first. */
    SlotView(ClassView owner, String key, List<JsonNode> schemas, boolean required) {
        super(
                owner.model,
                schemas.get(0),
                owner.model.provenanceOf(schemas.get(0)).map(Provenance::name).orElse(key));
        this.owner = owner;
        this.key = key;
        this.schemas = schemas;
        this.required = required;
    }

    /** Returns the key in documents, which differs from the name if that has spaces or the slot has an {@code alias}. */
    public String key() {
        return key;
    }

    /**
     * Returns what a value, or each element of a multivalued slot, is: a {@link ClassView}, an {@link EnumView} or a
     * {@link TypeView}. A union has several ranges, and a slot that takes any value has none.
     */
    public List<ElementView> ranges() {
        return schemas.stream()
                .map(each -> Ranges.of(model, each, owner.name() + "." + key))
                .filter(ranges -> !ranges.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    public boolean isRequired() {
        return required;
    }

    /** Whether the value is a list, or a mapping from keys of the writer's choice to values of the range. */
    public boolean isMultivalued() {
        return parts().anyMatch(part -> Ranges.isCollection(model, part));
    }

    /** Whether the slot holds the identifiers of its range's instances, in place of the instances. */
    public boolean isReference() {
        return parts().anyMatch(part ->
                part.has("x-linkml-reference") || part.path("items").has("x-linkml-reference"));
    }

    /** Whether the slot is its class's {@code identifier} or {@code key}. */
    public boolean isIdentifier() {
        return hasRole("identifier") || hasRole("key");
    }

    /** Whether the slot's value says which class an instance is of. */
    public boolean isDesignator() {
        return hasRole("designator");
    }

    /** Returns the value that stands for an absent one, in the form of an {@linkplain #annotations() annotation}. */
    public Optional<Object> defaultValue() {
        return stated("default").map(PlainValues::of);
    }

    @Override
    public Optional<String> description() {
        return stated("description").flatMap(JsonNode::stringValueOpt);
    }

    /** Returns what is asked of the value beyond its range, with the constraints of the range's type. */
    public List<ConstraintView> constraints() {
        return new ConstraintFinder(model).of(schemas);
    }

    @Override
    Object distinction() {
        return List.of(owner, key);
    }

    private boolean hasRole(String role) {
        return key.equals(SchemaModel.facts(owner.schema).path(role).stringValue(null));
    }

    private Optional<JsonNode> stated(String keyword) {
        return Stream.concat(schemas.stream(), model.isLinkml() ? Stream.empty() : parts())
                .filter(part -> part.has(keyword))
                .findFirst()
                .map(part -> part.get(keyword));
    }

    private Stream<JsonNode> parts() {
        return schemas.stream()
                .flatMap(each -> Stream.concat(model.parts(each).stream(), Stream.of(model.unwrap(each))));
    }
}
