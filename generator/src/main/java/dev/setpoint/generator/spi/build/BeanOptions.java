package dev.setpoint.generator.spi.build;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The options that only the style {@code beans} has.
 *
 * @param settings those of jsonschema2pojo, each a single value, a list or a map
 */
public record BeanOptions(@Nullable String annotations, boolean validation, Map<String, ?> settings) {
    static final BeanOptions NONE = new BeanOptions(null, false, Map.of());
}
