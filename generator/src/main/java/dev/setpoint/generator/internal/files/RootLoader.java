package dev.setpoint.generator.internal.files;

import dev.setpoint.generator.internal.analysis.SchemaOrigins;
import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.generator.internal.model.SchemaOrigin;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.load.LoadOptions;
import dev.setpoint.schema.spi.load.SchemaBundle;
import dev.setpoint.schema.spi.load.SchemaCompiler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Compiles the schemas, and remembers all that it read on the way. */
public final class RootLoader {
    private final Sources sources;
    private final SchemaOrigins origins;
    private final SchemaCompiler compiler;
    private final SchemaCompiler wholeCompiler;
    private final SortedSet<Path> filesRead = new TreeSet<>();
    private final SortedSet<String> resourcesRead = new TreeSet<>();

    /** A file, or else a resource that is named by its origin. */
    private record Compiled(
            SchemaOrigin origin, @Nullable Path file, Checked<SchemaBundle> result, Set<SchemaOrigin> imports) {}

    public RootLoader(Sources sources, ClassLoader classLoader, boolean forBeans) {
        this.sources = sources;
        origins = sources.origins();
        ClassLoader watched = new ClassLoader(null) {
            @Override
            public @Nullable URL getResource(String name) {
                resourcesRead.add(name);
                return classLoader.getResource(name);
            }

            @Override
            public @Nullable InputStream getResourceAsStream(String name) {
                resourcesRead.add(name);
                return classLoader.getResourceAsStream(name);
            }
        };
        compiler = new SchemaCompiler(
                LoadOptions.of(sources.rootClass(), sources.importMap(), false, watched, sources.limits())
                        .withForBeans(forBeans));
        wholeCompiler = compiler.sharingImports(true);
    }

    /** Compiles the files and resources. An import is whole only in the first root that has it. */
    public Checked<List<Root>> load(List<Path> files) throws IOException {
        SchemaCompiler sharing = compiler.sharingImports(false);
        List<Compiled> all = new ArrayList<>();
        filesRead.addAll(files);
        for (Path file : files) {
            all.add(compile(origins.of(file), file, sharing));
        }
        for (String resource : sources.resources()) {
            all.add(compile(new SchemaOrigin(resource, null), null, sharing));
        }
        List<Compiled> roots = new ArrayList<>(all);
        roots.removeIf(each -> !hasOwnRoot(each) && isPartOfAnother(each, all));
        // The schema that got an import whole may have turned out to be no root.
        if (roots.size() < all.size()) {
            SchemaCompiler again = compiler.sharingImports(false);
            for (int i = 0; i < roots.size(); i++) {
                roots.set(i, compile(roots.get(i).origin(), roots.get(i).file(), again));
            }
        }
        // A mistake in a shared file is met through each schema that imports it.
        Stream<Finding> met = roots.stream().flatMap(each -> each.result().report().findings().stream());
        List<Finding> findings = (roots.size() > 1 ? met.distinct() : met).toList();
        return Checked.of(
                roots.stream()
                        .flatMap(each -> each.result().value().stream()
                                .flatMap(bundle -> BundleRoots.of(
                                        new Root(
                                                each.origin(),
                                                bundle.model(),
                                                roots.size() > 1 && bundle.linkml()
                                                        ? () -> whole(each)
                                                        : bundle.model()::json,
                                                roots.size() == 1,
                                                sources.rootClass() != null),
                                        bundle.versions())))
                        .toList(),
                new Report(all.size(), 0, findings));
    }

    public Set<Path> filesRead() {
        return filesRead;
    }

    /** Returns the class-path resources that were looked for, found or not. */
    public Set<String> resourcesRead() {
        return resourcesRead;
    }

    private JsonNode whole(Compiled root) {
        try {
            return compile(root.origin(), root.file(), wholeCompiler)
                    .result()
                    .orElseThrow()
                    .model()
                    .json();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Compiled compile(SchemaOrigin origin, @Nullable Path file, SchemaCompiler using) throws IOException {
        Checked<SchemaBundle> result = file != null ? using.compile(file) : using.compileResource(origin.name());
        if (result.report().hasErrors() && !using.equals(compiler)) {
            // A mistake is worded, and its hint chosen, with every definition in view.
            return compile(origin, file, compiler);
        }
        List<Path> files = result.value().map(SchemaBundle::files).orElse(List.of());
        filesRead.addAll(files);
        return new Compiled(
                origin, file, result, files.stream().map(origins::of).collect(Collectors.toSet()));
    }

    /** An imported file need not be sound by itself: it may use what its importer defines. Of a cycle, one stays. */
    private static boolean isPartOfAnother(Compiled schema, List<Compiled> all) {
        return all.stream()
                .filter(other -> other.imports().contains(schema.origin()))
                .anyMatch(other -> !schema.imports().contains(other.origin())
                        || other.origin().name().compareTo(schema.origin().name()) < 0);
    }

    private static boolean hasOwnRoot(Compiled schema) {
        Optional<SchemaBundle> bundle = schema.result().value();
        if (bundle.isEmpty() || !bundle.get().linkml()) {
            return bundle.filter(it -> it.model().json().has("$ref")).isPresent();
        }
        String fileName =
                schema.origin().name().substring(schema.origin().folder().length());
        for (JsonNode definition : bundle.get().model().definitions()) {
            JsonNode facts = definition.path("x-linkml-class");
            if (facts.path("treeRoot").asBoolean(false)
                    && facts.path("origin").asString("").equals(fileName)) {
                return true;
            }
        }
        return false;
    }
}
