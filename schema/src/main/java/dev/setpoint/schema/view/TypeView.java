package dev.setpoint.schema.view;

import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.MissingNode;

/** A type of scalars. Its constraints are among those of each slot that has it. */
public final class TypeView extends ElementView {
    private final String base;
    private final @Nullable Provenance source;

    TypeView(SchemaModel model, String base, @Nullable Provenance source) {
        super(model, MissingNode.getInstance(), source == null ? base : source.name());
        this.base = base;
        this.source = source;
    }

    /** Returns the built-in LinkML type that this one is or refines, such as {@code date}, or JSON Schema's {@code type}. */
    public String base() {
        return base;
    }

    @Override
    public Optional<String> description() {
        return provenance()
                .flatMap(type -> type.bodies().get(0).get("description").scalarText())
                .map(String::strip);
    }

    @Override
    Optional<Provenance> provenance() {
        return Optional.ofNullable(source);
    }

    @Override
    Object distinction() {
        return name();
    }
}
