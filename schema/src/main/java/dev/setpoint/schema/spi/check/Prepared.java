package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.internal.eval.Evaluator;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A compiled JSON Schema and what is derived from it, each part made when it is first needed. Thread-safe. */
final class Prepared {
    private static final Limits UNLIMITED =
            Limits.DEFAULT.withMaxFileSize(Integer.MAX_VALUE - 16).withMaxDepth(1000);

    private final Lazy<SchemaModel> model;
    private final Lazy<Set<String>> sensitiveFields;
    private final Lazy<Evaluator> evaluator;
    private final Limits limits;

    private Prepared(Lazy<SchemaModel> model, Limits limits) {
        this.model = model;
        this.limits = limits;
        sensitiveFields = new Lazy<>(() -> SensitiveFields.namesIn(model.get().json()));
        evaluator = new Lazy<>(() -> new Evaluator(model.get(), limits));
    }

    static Prepared of(SchemaModel model, Limits limits) {
        return new Prepared(new Lazy<>(() -> model), limits);
    }

    static Prepared ofResource(Class<?> owner, String resource) {
        return new Prepared(
                new Lazy<>(() -> new SchemaModel(read(owner, resource), new IdentityHashMap<>())), Limits.DEFAULT);
    }

    /** Keeps what is already compiled, unless a limit that a check obeys has changed. */
    Prepared withLimits(Limits other) {
        return other.maxPatternSteps() == limits.maxPatternSteps() && other.maxCheckSteps() == limits.maxCheckSteps()
                ? this
                : new Prepared(model, other);
    }

    SchemaModel model() {
        return model.get();
    }

    Set<String> sensitiveFields() {
        return sensitiveFields.get();
    }

    Evaluator evaluator() {
        return evaluator.get();
    }

    Limits limits() {
        return limits;
    }

    private static JsonNode read(Class<?> owner, String resource) {
        try (InputStream in = open(owner, resource)) {
            if (in == null) {
                throw new IllegalStateException(
                        "the schema " + resource + " of " + owner.getName() + " is not on the class path");
            }
            Findings findings = new Findings();
            Node root = ParsedDocument.onlyRoot(Document.read(in, resource, UNLIMITED), findings);
            if (findings.hasErrors()) {
                throw new IllegalStateException("a compiled schema is damaged: " + findings.report());
            }
            return Trees.toJson(root);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A named module hides its resources from us unless it is opened to us, which nobody should have to do. */
    private static @Nullable InputStream open(Class<?> owner, String resource) throws IOException {
        InputStream visible = owner.getResourceAsStream(resource);
        ModuleLayer layer = owner.getModule().getLayer();
        if (visible != null || layer == null) {
            return visible;
        }
        String path = resource.startsWith("/")
                ? resource.substring(1)
                : owner.getPackageName().replace('.', '/') + "/" + resource;
        ResolvedModule module =
                layer.configuration().findModule(owner.getModule().getName()).orElseThrow();
        try (ModuleReader reader = module.reference().open();
                InputStream in = reader.open(path).orElse(null)) {
            return in == null ? null : new ByteArrayInputStream(in.readAllBytes());
        }
    }

    private static final class Lazy<T> {
        private final Supplier<T> maker;
        private volatile @Nullable T value;

        Lazy(Supplier<T> maker) {
            this.maker = maker;
        }

        T get() {
            T known = value;
            return known != null ? known : make();
        }

        private synchronized T make() {
            T known = value;
            if (known == null) {
                known = maker.get();
                value = known;
            }
            return known;
        }
    }
}
