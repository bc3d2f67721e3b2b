package dev.setpoint.generator.internal.model;

import java.util.List;
import java.util.Optional;

/** A fixed set of strings. */
public final class EnumDef extends Definition {
    private final List<Constant> constants;

    public record Constant(String name, String text, String description, boolean deprecated) {}

    public EnumDef(Declaration declaration, List<Constant> constants) {
        super(declaration);
        this.constants = List.copyOf(constants);
    }

    public List<Constant> constants() {
        return constants;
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
