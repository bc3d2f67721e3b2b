package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The choices of {@link dev.setpoint.schema.SchemaLoader}.
 *
 * @param unsaved what to read in place of a linted file or a LinkML import, by its absolute path
 * @param forBeans whether JSON Schema may have the {@linkplain BeanKeywords forms that jsonschema2pojo reads}
 */
public record LoadOptions(
        @Nullable String rootClass,
        @Nullable Path importMap,
        boolean exactRanges,
        ClassLoader classLoader,
        Limits limits,
        Map<Path, Document> unsaved,
        boolean forBeans) {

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
        return new LoadOptions(rootClass, importMap, exactRanges, resources, limits, Map.of(), false);
    }

    /** Has each of these documents read in place of the file that it is named for. */
    public LoadOptions withUnsaved(Collection<Document> documents) {
        Map<Path, Document> byPath = new HashMap<>();
        documents.forEach(document -> byPath.put(SchemaLint.identity(Path.of(document.name())), document));
        return new LoadOptions(rootClass, importMap, exactRanges, classLoader, limits, byPath, forBeans);
    }

    public LoadOptions withForBeans(boolean wanted) {
        return new LoadOptions(rootClass, importMap, exactRanges, classLoader, limits, unsaved, wanted);
    }
}
