package dev.setpoint.generator.internal.model;

import java.util.ArrayList;
import java.util.List;

/**
 * A choice of types, none a union itself: at most one kind each of text, number, list and map, and any classes. With
 * one alternative, it gives a class to a document that would have none.
 */
public final class UnionDef extends Definition {
    private final List<JavaType> alternatives = new ArrayList<>();
    private boolean wrapper;
    private boolean sealed;

    public UnionDef(Declaration declaration) {
        super(declaration);
    }

    public List<JavaType> alternatives() {
        return alternatives;
    }

    public boolean isWrapper() {
        return wrapper;
    }

    public void wrap(JavaType content) {
        wrapper = true;
        alternatives.add(content);
    }

    /** Makes it an interface that its alternatives, which are all classes, implement. */
    public void seal() {
        sealed = true;
    }

    public boolean isSealed() {
        return sealed;
    }

    @Override
    public boolean admitsObject() {
        return alternatives.stream().anyMatch(JavaType::admitsObject);
    }

    @Override
    public boolean hasDeprecations() {
        // A default value may name a constant of an alternative.
        return isDeprecated()
                || (!sealed
                        && alternatives.stream()
                                .anyMatch(it -> it instanceof EnumDef values && values.hasDeprecations()));
    }

    @Override
    public List<Definition> references() {
        return definitionsIn(alternatives.stream()).toList();
    }
}
