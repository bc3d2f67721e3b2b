package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.Limits;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The choices of {@link dev.setpoint.schema.SchemaLoader}. */
public record LoadOptions(
        @Nullable String rootClass,
        @Nullable Path importMap,
        boolean exactRanges,
        ClassLoader classLoader,
        Limits limits) {

    /** Without a class loader, resources are looked for in the thread's context class loader. */
    public static LoadOptions of(
            @Nullable String rootClass,
            @Nullable Path importMap,
            boolean exactRanges,
            @Nullable ClassLoader classLoader,
            Limits limits) {
        ClassLoader loader =
                classLoader != null ? classLoader : Thread.currentThread().getContextClassLoader();
        ClassLoader resources = Objects.requireNonNullElse(loader, LoadOptions.class.getClassLoader());
        return new LoadOptions(rootClass, importMap, exactRanges, resources, limits);
    }
}
