package dev.setpoint.generator;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.analysis.Packages;
import dev.setpoint.generator.internal.files.OutputFolders;
import dev.setpoint.generator.internal.files.Sources;
import dev.setpoint.generator.internal.model.JavaOptions;
import dev.setpoint.generator.spi.style.StyleWriter;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.report.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.PatternSyntaxException;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * Turns LinkML or JSON Schema into Java classes, typed validators, JSON Schema and reference pages.
 *
 * <pre>{@code
 * Generator.builder()
 *         .schemas(Path.of("src/main/linkml"))
 *         .packageName("com.example.fleet")
 *         .classes(Path.of("build/generated"))
 *         .build()
 *         .generate()
 *         .orElseThrow();
 * }</pre>
 *
 * <p>Equal input gives equal bytes, and a file whose content would not change is not touched. Generators are immutable,
 * and may run side by side if they write to different places.
 */
public final class Generator {
    private final Generation generation;

    private Generator(Generation generation) {
        this.generation = generation;
    }

    public static Builder builder() {
        return new Builder();
    }

    /**
     * Brings the output up to date. If a schema has errors, they are in the report and nothing is written.
     *
     * @throws IOException if a file cannot be read or written, or a file that setpoint did not write is in the way
     */
    public Checked<Generated> generate() throws IOException {
        return generation.generate();
    }

    /** Returns the files that a run would read, imports included, for a build tool that tracks inputs. It writes nothing. */
    public List<Path> inputs() throws IOException {
        return generation.inputs();
    }

    /** Lints the schemas that this generator reads from files, as {@link dev.setpoint.schema.SchemaLoader#lint} does. */
    public Report lint() throws IOException {
        return generation.lint();
    }

    /** Says what to read and what to write. Its methods throw {@link IllegalArgumentException} for a malformed value. */
    public static final class Builder {
        private @Nullable Path schemas;
        private final List<String> includes = new ArrayList<>();
        private final List<String> excludes = new ArrayList<>();
        private final List<String> resources = new ArrayList<>();
        private @Nullable String rootClass;
        private @Nullable Path importMap;
        private Limits limits = Limits.DEFAULT;
        private ClassLoader classLoader = Generator.class.getClassLoader();
        private @Nullable String packageName;
        private @Nullable String validatorPackage;
        private final List<Packages.Mapping> mappings = new ArrayList<>();
        private @Nullable List<Path> existingSources;
        private @Nullable Style style;
        private int edition = 1;
        private UnknownKeys unknownKeys = UnknownKeys.REFUSE;
        private boolean serializable;
        private final Map<String, String> renames = new HashMap<>();
        private @Nullable Path classes;
        private @Nullable Path validatorSources;
        private @Nullable Path validatorResources;
        private OutputFolders.@Nullable Constants constants;
        private @Nullable Path jsonSchemaFolder;
        private @Nullable Path jsonSchemaFile;
        private @Nullable Path docs;
        private @Nullable Path stateFile;

        private Builder() {}

        /** Reads one schema, or every {@code .yaml}, {@code .yml} and {@code .json} file below a folder. */
        public Builder schemas(Path fileOrFolder) {
            schemas = fileOrFolder;
            return this;
        }

        /** Reads only the files of the folder whose paths within it match this glob, or another included one. */
        public Builder include(String glob) {
            includes.add(checkedGlob(glob));
            return this;
        }

        /** Leaves out the files of the folder that match a glob. They are still read where they are imported. */
        public Builder exclude(String glob) {
            excludes.add(checkedGlob(glob));
            return this;
        }

        /** Also reads a schema from the class path, such as {@code com/example/linkml/fleet.yaml}. */
        public Builder resource(String name) {
            resources.add(name.replaceFirst("^/", ""));
            return this;
        }

        /** Sets where resources and imports are looked for. The default is the loader of this class. */
        public Builder classLoader(ClassLoader loader) {
            classLoader = loader;
            return this;
        }

        /** Names the class that a document is an instance of. The default is each schema's own root. */
        public Builder rootClass(String name) {
            rootClass = name;
            return this;
        }

        /** Names a YAML or JSON file that maps an import's name or a {@code $ref}'s URI to a path, relative to that file. */
        public Builder importMap(Path file) {
            importMap = file;
            return this;
        }

        /** Sets the limits for reading the schemas. */
        public Builder limits(Limits newLimits) {
            limits = newLimits;
            return this;
        }

        /** Sets the package of the classes. Those of a schema in a subfolder go to the matching subpackage. */
        public Builder packageName(String name) {
            packageName = checkedPackage(name);
            return this;
        }

        /**
         * Sends the classes of an imported schema to a package of their own.
         *
         * @param schema its path within the source folder or on the class path, or its name in the import map; or a
         *     folder, whose subfolders become subpackages
         */
        public Builder importInto(String schema, String packageName) {
            mappings.add(new Packages.Mapping(schema, checkedPackage(packageName), false));
            return this;
        }

        /**
         * Uses the classes that were already generated for an imported schema, named as for {@link #importInto}. One
         * that gains a subclass here is generated again under {@link #packageName}, as is each that refers to it.
         */
        public Builder importExisting(String schema, String packageName) {
            mappings.add(new Packages.Mapping(schema, checkedPackage(packageName), true));
            return this;
        }

        /**
         * Makes {@link Generator#generate} throw {@link IOException} if a class that {@link #importExisting} promises is
         * needed, but is neither found by the {@linkplain #classLoader class loader} nor a source file below one of these roots.
         */
        public Builder checkExisting(List<Path> sourceRoots) {
            existingSources = List.copyOf(sourceRoots);
            return this;
        }

        /**
         * Chooses the rules for names and types. Edition 2 is the one for new code. The default is 1, under which code
         * that was written against classes of any earlier release still compiles.
         */
        public Builder edition(int number) {
            if (number < 1 || number > JavaOptions.LATEST_EDITION) {
                throw new IllegalArgumentException("there is no edition " + number + "; choose 1 or 2");
            }
            edition = number;
            return this;
        }

        /** Says what the classes do with keys and enum values that the schema does not know. The default is to refuse. */
        public Builder unknownKeys(UnknownKeys policy) {
            unknownKeys = policy;
            return this;
        }

        /** Makes the classes {@link java.io.Serializable}. */
        public Builder serializable(boolean wanted) {
            serializable = wanted;
            return this;
        }

        /**
         * Gives a type or a field another Java name. The types that are named after a renamed one follow it.
         *
         * @param oldName a type's name in Java or in the schema; for a field, that name, a dot and the field's key
         */
        public Builder rename(String oldName, String newName) {
            if (!JavaNames.isUsable(newName)) {
                throw new IllegalArgumentException(Words.quote(oldName) + " cannot be renamed to "
                        + Words.quote(newName) + "; write a simple Java name, such as `Report`");
            }
            renames.put(oldName, newName);
            return this;
        }

        /** Writes the classes in another style than the immutable one. Editions, unknown keys and renames are not for those. */
        public Builder style(Style other) {
            style = other;
            return this;
        }

        /** Writes the model classes below a source root. */
        public Builder classes(Path sourceRoot) {
            classes = sourceRoot;
            return this;
        }

        /** Writes a validator for each root class, and the compiled schema that it loads from beside its class. */
        public Builder validators(Path sourceRoot, Path resourceRoot) {
            validatorSources = sourceRoot;
            validatorResources = resourceRoot;
            return this;
        }

        /** Sets the package of the validators, which subfolders extend in the same way. The default is that of the classes. */
        public Builder validatorPackage(String name) {
            validatorPackage = checkedPackage(name);
            return this;
        }

        /**
         * Writes the field names of each class and the values of each enum as {@code String} constants, for code that
         * reads documents as trees. With validators, it also writes the enum {@code SchemaIndex}, which lists their schemas.
         */
        public Builder constants(Path sourceRoot, String packageName) {
            constants = new OutputFolders.Constants(sourceRoot, checkedPackage(packageName));
            return this;
        }

        /** Writes each schema as self-contained JSON Schema, to a file {@code NAME.schema.json} below a folder. */
        public Builder jsonSchemas(Path folder) {
            jsonSchemaFolder = folder;
            return this;
        }

        /** Writes the one schema as self-contained JSON Schema. */
        public Builder jsonSchema(Path file) {
            jsonSchemaFile = file;
            return this;
        }

        /** Writes reference pages in Markdown, starting from {@code index.md}. */
        public Builder docs(Path folder) {
            docs = folder;
            return this;
        }

        /**
         * Keeps a record of each run in a file. With it, a run does no work if the schemas, their imports, these options
         * and the generator are unchanged, and otherwise deletes what the last run wrote and this one does not.
         */
        public Builder stateFile(Path file) {
            stateFile = file;
            return this;
        }

        /** Throws {@link IllegalArgumentException} if there is nothing to write, or Java without a package. */
        public Generator build() {
            if (packageName == null && (classes != null || validatorSources != null)) {
                throw new IllegalArgumentException("Java needs a package name");
            }
            if (style != null && (unknownKeys != UnknownKeys.REFUSE || !renames.isEmpty() || serializable)) {
                throw new IllegalArgumentException(
                        "keeping unknown keys, renaming and `Serializable` are options of the immutable classes; "
                                + "for beans, use `javaName` and jsonschema2pojo's own settings");
            }
            // Pages and JSON Schema show no package, but names are settled within one.
            String base = Objects.requireNonNullElse(packageName, "model");
            OutputFolders.Validators validators = validatorSources == null || validatorResources == null
                    ? null
                    : new OutputFolders.Validators(
                            validatorSources, validatorResources, Objects.requireNonNullElse(validatorPackage, base));
            OutputFolders targets =
                    new OutputFolders(classes, validators, constants, jsonSchemaFolder, jsonSchemaFile, docs);
            if (!targets.needsModel() && jsonSchemaFolder == null && jsonSchemaFile == null) {
                throw new IllegalArgumentException(
                        "nothing to write; ask for classes, validators, JSON Schema or pages");
            }
            Sources sources = new Sources(
                    schemas,
                    List.copyOf(includes),
                    List.copyOf(excludes),
                    List.copyOf(resources),
                    rootClass,
                    importMap,
                    limits);
            JavaOptions options =
                    new JavaOptions(edition, unknownKeys == UnknownKeys.KEEP, serializable, new TreeMap<>(renames));
            return new Generator(new Generation(
                    sources,
                    new Packages(base, List.copyOf(mappings)),
                    options,
                    (StyleWriter) style,
                    targets,
                    classLoader,
                    stateFile,
                    existingSources));
        }

        private static String checkedPackage(String name) {
            if (!SourceVersion.isName(name) || name.equals("java") || name.startsWith("java.")) {
                throw new IllegalArgumentException(
                        Words.quote(name) + " is not a package name; write one such as `com.example.fleet`");
            }
            return name;
        }

        private static String checkedGlob(String glob) {
            try {
                Sources.matcher(glob);
                return glob;
            } catch (PatternSyntaxException e) {
                throw new IllegalArgumentException(Words.quote(glob) + " is not a glob: " + e.getDescription(), e);
            }
        }
    }
}
