package dev.setpoint.cli;

import dev.setpoint.beans.Beans;
import dev.setpoint.beans.JsonLibrary;
import dev.setpoint.generator.Generator;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The kind of classes that {@code generate} writes. */
final class StyleOptions {
    enum Kind {
        IMMUTABLE,
        BEANS;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(
            names = "--style",
            paramLabel = "immutable|beans",
            order = 16,
            description = "Immutable classes, or JavaBeans written by jsonschema2pojo (default: immutable).")
    Kind style = Kind.IMMUTABLE;

    @Option(
            names = "--annotations",
            paramLabel = "jackson|gson|jsonb",
            order = 25,
            description = "The JSON library of the beans (default: jackson).")
    @Nullable
    JsonLibrary annotations;

    @Option(names = "--bean-validation", order = 26, description = "Give the beans Jakarta's validation constraints.")
    boolean beanValidation;

    void applyTo(Generator.Builder generator) {
        if (style == Kind.BEANS) {
            generator.style(Beans.builder()
                    .annotations(Objects.requireNonNullElse(annotations, JsonLibrary.JACKSON))
                    .beanValidation(beanValidation)
                    .build());
        } else if (annotations != null || beanValidation) {
            throw new CannotRun("`--annotations` and `--bean-validation` are for `--style beans`");
        }
    }
}
