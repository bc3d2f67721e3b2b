package dev.setpoint.generator.internal.model;

import java.util.List;
import java.util.Optional;

/** A fixed set of strings or of integers. */
public final class EnumDef extends Definition {
    private final List<Constant> constants;
    private final Scalar valueType;
    private boolean open;

    public record Constant(String name, String text, String description, boolean deprecated) {}

    public EnumDef(Declaration declaration, List<Constant> constants, Scalar valueType) {
        super(declaration);
        this.valueType = valueType;
        this.constants = List.copyOf(constants);
    }

    public List<Constant> constants() {
        return constants;
    }

    /** Returns {@code STRING} or {@code LONG}. */
    public Scalar valueType() {
        return valueType;
    }

    /** Lets a field of this type hold values that have no constant. */
    public void open() {
        open = true;
    }

    @Override
    public JavaType stored() {
        return open ? valueType : this;
    }

    public Optional<Constant> constant(String text) {
        return constants.stream().filter(each -> each.text().equals(text)).findFirst();
    }

    @Override
    public boolean admitsObject() {
        return false;
    }

    @Override
    public boolean hasDeprecations() {
        return isDeprecated() || constants.stream().anyMatch(Constant::deprecated);
    }

    @Override
    public List<Definition> references() {
        return List.of();
    }
}
