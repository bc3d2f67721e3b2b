package dev.setpoint.beans.spi;

import dev.setpoint.beans.Beans;
import dev.setpoint.beans.JsonLibrary;
import dev.setpoint.generator.Style;
import dev.setpoint.generator.spi.build.BeanOptions;
import dev.setpoint.schema.spi.report.Words;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the style that a build's options ask for. */
public final class BuildStyle {
    private BuildStyle() {}

    /** Throws {@link IllegalArgumentException} for an option that has no such value. */
    public static Style of(BeanOptions options, ClassLoader dependencies) {
        Beans.Builder beans = Beans.builder().classLoader(dependencies).beanValidation(options.validation());
        Optional.ofNullable(options.annotations()).map(BuildStyle::library).ifPresent(beans::annotations);
        options.settings().forEach((name, value) -> beans.setting(name, textOf(value)));
        return beans.build();
    }

    private static JsonLibrary library(String name) {
        return Stream.of(JsonLibrary.values())
                .filter(library -> library.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "the annotations are those of `jackson`, `gson` or `jsonb`, not of " + Words.quote(name)));
    }

    private static String textOf(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return textOf(map.entrySet().stream()
                    .map(entry -> entry.getKey() + "=" + entry.getValue())
                    .toList());
        }
        return value instanceof Collection<?> items
                ? items.stream().map(String::valueOf).collect(Collectors.joining(","))
                : String.valueOf(value);
    }
}
