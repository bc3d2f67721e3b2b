package dev.setpoint.schema.view;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.load.LoadOptions;
import dev.setpoint.schema.spi.load.SchemaCompiler;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The classes, slots and enums of a LinkML schema or a JSON Schema, with its imports merged and inheritance applied.
 *
 * <pre>{@code
 * SchemaView view = SchemaView.load(Path.of("fleet.yaml")).orElseThrow();
 * for (SlotView slot : view.findClass("Device").orElseThrow().slots()) {
 *     System.out.println(slot.name() + ": " + slot.ranges());
 * }
 * }</pre>
 *
 * <p>In a JSON Schema, each object that declares properties is a class, and each {@code enum} of text is an enum. One that is
 * written in place is named after the way to it, such as {@code Fleet.devices}. All views are immutable and thread-safe.
 */
public final class SchemaView {
    private final SchemaModel model;
    private final JsonNode root;
    private final List<ElementView> elements = new ArrayList<>();

    private SchemaView(SchemaModel model, JsonNode root) {
        this.model = model;
        this.root = root;
        model.definitions().forEach(each -> Ranges.definedBy(model, each, "").ifPresent(elements::add));
        if (!model.isLinkml()) {
            addUnnamed();
        }
    }

    /** Loads a schema file, which need not have a root class. Mistakes in it are in the report. */
    public static Checked<SchemaView> load(Path file) throws IOException {
        return compile(file, null);
    }

    /** Loads a schema file whose imports are found through an {@linkplain dev.setpoint.schema.SchemaLoader#importMap import map}. */
    public static Checked<SchemaView> load(Path file, Path importMap) throws IOException {
        return compile(file, importMap);
    }

    /** Returns the view of a loaded schema. A {@linkplain Schema#precompiled precompiled} one has no positions, URIs or names of types. */
    public static SchemaView of(Schema schema) {
        CompiledSchema compiled = CompiledSchema.of(schema);
        return new SchemaView(compiled.model(), compiled.rootSchema());
    }

    /** Returns a LinkML schema's name, or a JSON Schema's title. */
    public Optional<String> name() {
        return model.json().path("title").stringValueOpt();
    }

    public Optional<String> description() {
        return model.json().path("description").stringValueOpt();
    }

    /** Returns the class that a document is an instance of. */
    public Optional<ClassView> rootClass() {
        return ClassView.of(model, model.classOf(root));
    }

    public List<ClassView> classes() {
        return all(ClassView.class);
    }

    public List<EnumView> enums() {
        return all(EnumView.class);
    }

    /** Finds a class by its name as the schema writes it. */
    public Optional<ClassView> findClass(String name) {
        return ElementView.named(name, classes());
    }

    public Optional<EnumView> findEnum(String name) {
        return ElementView.named(name, enums());
    }

    private static Checked<SchemaView> compile(Path file, @Nullable Path importMap) throws IOException {
        return new SchemaCompiler(LoadOptions.of(null, importMap, false, null, Limits.DEFAULT))
                .compile(file)
                .map(bundle -> new SchemaView(
                        bundle.model(), bundle.model().target(bundle.model().json())));
    }

    private <T> List<T> all(Class<T> kind) {
        return elements.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    private void addUnnamed() {
        Set<ElementView> known = new LinkedHashSet<>(elements);
        Ranges.ofDefinitions(model).stream().filter(known::add).forEach(elements::add);
        for (int i = 0; i < elements.size(); i++) {
            if (elements.get(i) instanceof ClassView owner) {
                owner.slots().stream()
                        .flatMap(slot -> slot.ranges().stream())
                        .filter(known::add)
                        .forEach(elements::add);
            }
        }
    }
}
