package dev.setpoint.schema.view;

import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A class, with all that it inherits. */
public final class ClassView extends ElementView {

    ClassView(SchemaModel model, JsonNode schema, String name) {
        super(model, schema, name);
    }

    static Optional<ClassView> of(SchemaModel model, JsonNode definition) {
        return Ranges.definedBy(model, definition, "")
                .filter(ClassView.class::isInstance)
                .map(ClassView.class::cast);
    }

    /** Returns the induced slots: the inherited ones first, and each as this class refines it. */
    public List<SlotView> slots() {
        Map<String, List<JsonNode>> properties = new LinkedHashMap<>();
        Set<String> required = new HashSet<>();
        // A LinkML class has all its slots in place; what it has under allOf are rules.
        for (JsonNode part : model.isLinkml() ? List.of(schema) : model.parts(schema)) {
            part.path("properties")
                    .forEachEntry((key, value) -> properties
                            .computeIfAbsent(key, unused -> new ArrayList<>())
                            .add(0, value));
            part.path("required").forEach(key -> required.add(key.asString("")));
        }
        return properties.entrySet().stream()
                .map(entry -> new SlotView(this, entry.getKey(), entry.getValue(), required.contains(entry.getKey())))
                .toList();
    }

    /** Finds a slot by its name, or else by its key in documents. */
    public Optional<SlotView> findSlot(String name) {
        List<SlotView> slots = slots();
        return named(name, slots)
                .or(() -> slots.stream().filter(slot -> slot.key().equals(name)).findFirst());
    }

    /** Returns the class that {@code is_a} names and then the mixins, or the classes that a JSON Schema takes in by {@code allOf}. */
    public List<ClassView> parents() {
        return views(model.parents(schema).stream());
    }

    /** Returns the classes that have this one among their {@link #parents()}. */
    public List<ClassView> subclasses() {
        Stream<JsonNode> candidates = (model.isLinkml() ? model.heirs(schema) : model.definitions()).stream();
        return views(candidates).stream()
                .filter(other -> other.parents().contains(this))
                .toList();
    }

    /** Returns the parents, their parents and so on, the nearest first. This class is not among them. */
    public List<ClassView> ancestors() {
        return closure(ClassView::parents);
    }

    /** Returns the subclasses, their subclasses and so on, the nearest first. This class is not among them. */
    public List<ClassView> descendants() {
        return closure(ClassView::subclasses);
    }

    public boolean isAbstract() {
        return SchemaModel.facts(schema).has("abstract");
    }

    public boolean isMixin() {
        return SchemaModel.facts(schema).has("mixin");
    }

    /** Returns what is asked of an instance as a whole, such as LinkML's rules and the members of a union. */
    public List<ConstraintView> constraints() {
        return new ConstraintFinder(model).of(List.of(schema));
    }

    private List<ClassView> views(Stream<JsonNode> definitions) {
        return definitions.flatMap(each -> of(model, each).stream()).toList();
    }

    private List<ClassView> closure(Function<ClassView, List<ClassView>> step) {
        List<ClassView> found = new ArrayList<>(List.of(this));
        Set<ClassView> seen = new HashSet<>(found);
        for (int i = 0; i < found.size(); i++) {
            step.apply(found.get(i)).stream().filter(seen::add).forEach(found::add);
        }
        return List.copyOf(found.subList(1, found.size()));
    }
}
