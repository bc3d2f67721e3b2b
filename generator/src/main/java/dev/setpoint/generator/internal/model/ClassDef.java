package dev.setpoint.generator.internal.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A class or mixin, with every slot that it has, inherited ones included. */
public final class ClassDef extends Definition {
    private final List<ClassDef> supertypes = new ArrayList<>();
    private final List<ClassDef> subtypes = new ArrayList<>();
    private final Map<String, Property> slots = new LinkedHashMap<>();
    private final List<UnionDef> unions = new ArrayList<>();
    private boolean takesNonObjects;
    private boolean sealed;
    private boolean borrowed;
    private final JsonNode linkml;
    private final boolean isInterface;
    private final boolean isConcrete;

    // Each subclass asks these of its parents. They are first asked when the hierarchy is complete, and then kept.
    private @Nullable List<ClassDef> descendants;
    private @Nullable List<ClassDef> candidates;
    private @Nullable Boolean toldByDesignator;

    /** Each slot asks for it, so it is kept until the hierarchy changes. */
    private @Nullable Lineage lineage;

    private record Lineage(List<ClassDef> ancestors, List<ClassDef> superclasses) {}

    public ClassDef(Declaration declaration) {
        super(declaration);
        linkml = declaration
                .schema()
                .path(declaration.schema().has("x-openapi-class") ? "x-openapi-class" : "x-linkml-class");
        isInterface = linkml.path("mixin").asBoolean(false);
        isConcrete = !isInterface && !linkml.path("abstract").asBoolean(false);
    }

    /** Returns what the LinkML compiler, or an OpenAPI discriminator, says of the class; for plain JSON Schema, nothing. */
    public JsonNode linkml() {
        return linkml;
    }

    public boolean isInterface() {
        return isInterface;
    }

    public boolean isConcrete() {
        return isConcrete;
    }

    public Optional<Property> designator() {
        return linkml().has("designator") ? slot(linkml().path("designator").asString("")) : Optional.empty();
    }

    public boolean isDesignatedBy(Property slot) {
        return designator().filter(slot::equals).isPresent();
    }

    public List<String> designatorValues() {
        return linkml().path("designatorValues")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    /** Makes this a direct subtype in Java. At most one supertype may be a class. */
    public void extend(ClassDef supertype) {
        supertypes.add(supertype);
        supertype.subtypes.add(this);
        Closure.of(List.of(this), ClassDef::subtypes).forEach(type -> type.lineage = null);
    }

    public List<ClassDef> supertypes() {
        return supertypes;
    }

    public Optional<ClassDef> superclass() {
        return supertypes.stream().filter(type -> !type.isInterface()).findFirst();
    }

    /** Returns the classes above this one, nearest first. */
    public List<ClassDef> superclasses() {
        return lineage().superclasses();
    }

    public List<ClassDef> subtypes() {
        return subtypes;
    }

    public boolean hasSubtypes() {
        return !subtypes.isEmpty();
    }

    /** Returns every type above this one, nearest first. */
    public List<ClassDef> ancestors() {
        return lineage().ancestors();
    }

    private Lineage lineage() {
        if (lineage == null) {
            List<ClassDef> all = List.copyOf(Closure.of(supertypes, ClassDef::supertypes));
            lineage = new Lineage(
                    all, all.stream().filter(type -> !type.isInterface()).toList());
        }
        return lineage;
    }

    /** Returns every type below this one, nearest first. */
    public List<ClassDef> descendants() {
        if (descendants == null) {
            descendants = Closure.of(subtypes, ClassDef::subtypes);
        }
        return descendants;
    }

    /** Returns this type and all that inheritance connects it to, in either direction. */
    public List<ClassDef> relatives() {
        return Closure.of(
                List.of(this),
                type -> Stream.concat(type.supertypes.stream(), type.subtypes.stream())
                        .toList());
    }

    /** Returns the classes that data of this type may turn out to be, the most general first. */
    public List<ClassDef> candidates() {
        if (candidates == null) {
            // In plain JSON Schema, a reference to a base never means one of its extensions.
            List<ClassDef> below = linkml().isObject() ? descendants() : List.of();
            candidates = Stream.concat(Stream.of(this), below.stream())
                    .filter(ClassDef::isConcrete)
                    .toList();
        }
        return candidates;
    }

    /** Whether the value of a designator is sure to tell Jackson the class wherever it is written. */
    public boolean isToldByDesignator() {
        if (toldByDesignator == null) {
            Set<String> seen = new HashSet<>();
            toldByDesignator = designator()
                            .filter(slot -> !(slot.ownType() instanceof ListOf))
                            .isPresent()
                    && !isInterface
                    && !isExact()
                    && !candidates().isEmpty()
                    && candidates().stream()
                            .map(ClassDef::designatorValues)
                            .allMatch(values ->
                                    !values.isEmpty() && values.stream().allMatch(seen::add));
        }
        return toldByDesignator;
    }

    /** Whether data of this type can only be this very class. */
    public boolean isExact() {
        return candidates().equals(List.of(this));
    }

    /** Returns the unions of which this is an alternative. */
    public List<UnionDef> unions() {
        return unions;
    }

    /** Whether the schema also admits values that are no objects, as one with properties and no type does. */
    public boolean takesNonObjects() {
        return takesNonObjects;
    }

    public void takeNonObjects() {
        takesNonObjects = true;
    }

    public boolean isSealed() {
        return sealed;
    }

    public void seal() {
        sealed = true;
    }

    /** Whether this is a mixin that was compiled before some of its classes existed, and so cannot read them. */
    public boolean isBorrowed() {
        return borrowed;
    }

    public void borrow() {
        borrowed = true;
    }

    /** Whether its objects note which keys are null. A subclass inherits the methods for that, and so has to. */
    public boolean keepsNulls() {
        return Stream.concat(Stream.of(this), superclasses().stream())
                .filter(ClassDef::isConcrete)
                .anyMatch(type -> type.slots.values().stream().anyMatch(Property::admitsNull));
    }

    public List<Property> slots() {
        return List.copyOf(slots.values());
    }

    public Optional<Property> slot(String key) {
        return Optional.ofNullable(slots.get(key));
    }

    /** Returns the slot that takes the keys that are not declared, if the class admits any. */
    public Optional<Property> extras() {
        return slot(Property.EXTRAS);
    }

    public void add(Property slot) {
        slots.put(slot.key(), slot);
    }

    /** Returns the same slot in each of the given classes that has it. */
    public static List<Property> counterparts(Property slot, List<ClassDef> classes) {
        List<Property> found = new ArrayList<>();
        for (ClassDef type : classes) {
            Property same = type.slots.get(slot.key());
            if (same != null) {
                found.add(same);
            }
        }
        return found;
    }

    @Override
    public boolean isSubtypeOf(JavaType other) {
        return super.isSubtypeOf(other)
                || (other instanceof ClassDef type && ancestors().contains(type));
    }

    @Override
    public boolean admitsObject() {
        return true;
    }

    @Override
    public boolean hasDeprecations() {
        return isDeprecated() || slots.values().stream().anyMatch(Property::isDeprecated);
    }

    @Override
    public List<Definition> references() {
        Stream<JavaType> inherited =
                ancestors().stream().flatMap(type -> type.slots().stream()).map(Property::type);
        Stream<JavaType> types = Stream.concat(slots.values().stream().map(Property::type), inherited);
        List<Definition> references = new ArrayList<>(ancestors());
        references.addAll(descendants());
        unions.stream().filter(UnionDef::isSealed).forEach(references::add);
        definitionsIn(Stream.concat(types, interfaces().stream())).distinct().forEach(references::add);
        return references;
    }
}
