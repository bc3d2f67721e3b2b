package dev.setpoint.gradle;

import dev.setpoint.beans.Beans;
import dev.setpoint.generator.Generated;
import dev.setpoint.generator.Generator;
import dev.setpoint.generator.UnknownKeys;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.report.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileSystemOperations;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;

/** Writes classes, validators, JSON Schema and reference pages. A project that has no schemas and names no package skips it. */
@CacheableTask
@SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements such getters itself.
public abstract class GenerateTask extends ReadingTask implements GenerateOptions {
    /** For Gradle. */
    public GenerateTask() {
        setGroup("build");
        setDescription("Generates Java from LinkML and JSON schemas.");
        onlyIf("there are schemas", task -> ((GenerateTask) task).isWanted());
    }

    @Inject
    protected abstract FileSystemOperations getFiles();

    // The extension has these too, and Gradle allows only a task to declare an output.
    @Override
    @OutputDirectory
    public abstract DirectoryProperty getOutputDirectory();

    @Override
    @OutputDirectory
    public abstract DirectoryProperty getResourceDirectory();

    @Override
    @OutputDirectory
    public abstract DirectoryProperty getDocsDirectory();

    /** Returns the source folder, which need not exist. */
    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    public FileCollection getSchemaFiles() {
        return getLayout().files(getSourceDirectory());
    }

    @TaskAction
    public void generate() {
        // What an earlier run wrote is stale. Outside the build folder it may lie among a user's files, and is left.
        Path build = getLayout().getBuildDirectory().get().getAsFile().toPath();
        List<Path> outputs = Stream.of(getOutputDirectory(), getResourceDirectory(), getDocsDirectory())
                .flatMap(folder -> pathOf(folder).stream())
                .filter(folder -> folder.startsWith(build) && !folder.equals(build))
                .toList();
        getFiles().delete(stale -> stale.delete(outputs));

        Generated generated = run(dependencies -> {
            Generator generator = generator(dependencies);
            if (isOn(getLint())) {
                conclude(generator.lint().without(Set.copyOf(getIgnore().get())), isOn(getStrict()));
            }
            Checked<Generated> result = generator.generate();
            if (!isOn(getLint()) || result.report().hasErrors()) {
                conclude(result.report(), false);
            }
            if (result.orElseThrow().files().isEmpty() && getFailIfNoSchemas().getOrElse(true)) {
                throw new IllegalArgumentException("Found no schema to generate from in "
                        + getSourceDirectory().get() + "; put one there, or set sourceDirectory or dependencySchemas");
            }
            return result.orElseThrow();
        });
        if (isOn(getSchemasInJar())) {
            getFiles()
                    .copy(schemas -> schemas.from(getSourceDirectory())
                            .include("**/*.yaml", "**/*.yml", "**/*.json")
                            .into(getResourceDirectory()
                                    .dir(getPackageName().get().replace('.', '/'))));
        }
        getLogger().info("Generated {}", Words.count(generated.files().size(), "file"));
    }

    /** Returns the files that the schemas import from outside the source folder. */
    @InputFiles
    @PathSensitive(PathSensitivity.NAME_ONLY)
    public List<Path> getImportedFiles() {
        Path sources = pathOf(getSourceDirectory()).orElseThrow();
        return isWanted()
                ? run(dependencies -> generator(dependencies).inputs()).stream()
                        .filter(file -> !file.startsWith(sources))
                        .toList()
                : List.of();
    }

    private boolean isWanted() {
        return getPackageName().isPresent()
                || !getDependencySchemas().get().isEmpty()
                || pathOf(getSourceDirectory()).filter(Files::exists).isPresent();
    }

    private Generator generator(ClassLoader dependencies) {
        Generator.Builder generator =
                Generator.builder().classLoader(dependencies).limits(limits());
        pathOf(getSourceDirectory()).filter(Files::exists).ifPresent(generator::schemas);
        getIncludes().get().forEach(generator::include);
        getExcludes().get().forEach(generator::exclude);
        getDependencySchemas().get().forEach(generator::resource);
        getImportInto().get().forEach(generator::importInto);
        getImportExisting().get().forEach(generator::importExisting);
        pathOf(getImportMap()).ifPresent(generator::importMap);
        valueOf(getRootClass()).ifPresent(generator::rootClass);
        addTargets(generator);
        addStyle(generator, dependencies);
        return generator.build();
    }

    private void addTargets(Generator.Builder generator) {
        Path sources = pathOf(getOutputDirectory()).orElseThrow();
        Path resources = pathOf(getResourceDirectory()).orElseThrow();
        boolean classes = getClasses().getOrElse(true);
        if (!getPackageName().isPresent() && (classes || isOn(getValidators()) || isOn(getSchemasInJar()))) {
            throw new IllegalArgumentException("Set packageName to the package of the generated classes");
        }
        valueOf(getPackageName()).ifPresent(generator::packageName);
        valueOf(getValidatorPackage()).ifPresent(generator::validatorPackage);
        valueOf(getConstantsPackage()).ifPresent(name -> generator.constants(sources, name));
        if (classes) {
            generator.classes(sources);
        }
        if (isOn(getValidators())) {
            generator.validators(sources, resources);
        }
        if (isOn(getJsonSchema())) {
            generator.jsonSchemas(resources);
        }
        if (isOn(getDocs())) {
            generator.docs(pathOf(getDocsDirectory()).orElseThrow());
        }
    }

    private void addStyle(Generator.Builder generator, ClassLoader dependencies) {
        valueOf(getEdition()).ifPresent(generator::edition);
        generator.serializable(isOn(getSerializable()));
        generator.unknownKeys(
                isSecond("unknownKeys", getUnknownKeys().getOrElse("refuse"), "refuse", "keep")
                        ? UnknownKeys.KEEP
                        : UnknownKeys.REFUSE);
        getRenames().get().forEach(generator::rename);
        if (isSecond("style", getStyle().getOrElse("immutable"), "immutable", "beans")) {
            Beans.Builder beans = Beans.builder().classLoader(dependencies).beanValidation(isOn(getBeanValidation()));
            valueOf(getAnnotations()).ifPresent(library -> beans.setting("annotationStyle", library));
            getJsonschema2pojo().get().forEach(beans::setting);
            generator.style(beans.build());
        } else if (getAnnotations().isPresent()
                || isOn(getBeanValidation())
                || !getJsonschema2pojo().get().isEmpty()) {
            throw new IllegalArgumentException(
                    "annotations, beanValidation and jsonschema2pojo are for the style `beans`");
        }
    }

    private static boolean isSecond(String option, String value, String first, String second) {
        if (!value.equals(first) && !value.equals(second)) {
            throw new IllegalArgumentException(
                    "Set " + option + " to " + Words.anyOf(List.of(first, second)) + ", not " + Words.quote(value));
        }
        return value.equals(second);
    }
}
