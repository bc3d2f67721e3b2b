package dev.setpoint.gradle;

import dev.setpoint.beans.spi.BuildStyle;
import dev.setpoint.generator.spi.build.BeanOptions;
import dev.setpoint.generator.spi.build.GenerateGoal;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileSystemOperations;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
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

    /** Returns the files that the schemas import from outside the source folder. */
    @InputFiles
    @PathSensitive(PathSensitivity.NAME_ONLY)
    public List<Path> getImportedFiles() {
        Path sources = pathOf(getSourceDirectory());
        return isWanted()
                ? plainly(goal()::inputs).stream()
                        .filter(file -> !file.startsWith(sources))
                        .toList()
                : List.of();
    }

    /** The project's source folders, which may have the classes that {@code importExisting} promises. */
    @Internal
    public abstract ListProperty<File> getSourceRoots();

    @TaskAction
    public void generate() {
        // What an earlier run wrote is stale. Outside the build folder it may lie among a user's files, and is left.
        Path build = pathOf(getLayout().getBuildDirectory());
        List<Path> outputs = Stream.of(getOutputDirectory(), getResourceDirectory(), getDocsDirectory())
                .map(ReadingTask::pathOf)
                .filter(folder -> folder.startsWith(build) && !folder.equals(build))
                .toList();
        getFiles().delete(stale -> stale.delete(outputs));
        GenerateGoal goal = goal();
        goal.sourceRoots = getSourceRoots().get().stream().map(File::toPath).toList();
        plainly(goal::run);
        if (goal.schemasInJar) {
            getFiles()
                    .copy(schemas -> schemas.from(getSourceDirectory())
                            .include(GenerateGoal.SCHEMA_FILES)
                            .into(getResourceDirectory()
                                    .dir(getPackageName().get().replace('.', '/'))));
        }
    }

    private boolean isWanted() {
        return getPackageName().isPresent()
                || !getDependencySchemas().get().isEmpty()
                || Files.exists(pathOf(getSourceDirectory()));
    }

    private GenerateGoal goal() {
        GenerateGoal.Folders folders = new GenerateGoal.Folders(
                pathOf(getSourceDirectory()),
                pathOf(getOutputDirectory()),
                pathOf(getResourceDirectory()),
                pathOf(getDocsDirectory()));
        GenerateGoal goal = reading(new GenerateGoal(new TaskLog(getLogger()), folders, BuildStyle::of));
        getImportInto().get().forEach((schema, name) -> goal.imports.add(new GenerateGoal.Import(schema, name, false)));
        getImportExisting()
                .get()
                .forEach((schema, name) -> goal.imports.add(new GenerateGoal.Import(schema, name, true)));
        goal.beans = new BeanOptions(
                getAnnotations().getOrNull(),
                getBeanValidation().getOrElse(false),
                getJsonschema2pojo().get());
        goal.includes = getIncludes().get();
        goal.excludes = getExcludes().get();
        goal.dependencySchemas = getDependencySchemas().get();
        goal.renames = getRenames().get();
        goal.packageName = getPackageName().getOrNull();
        goal.validatorPackage = getValidatorPackage().getOrNull();
        goal.constantsPackage = getConstantsPackage().getOrNull();
        goal.unknownKeys = getUnknownKeys().getOrNull();
        goal.style = getStyle().getOrNull();
        goal.edition = getEdition().getOrElse(1);
        goal.classes = getClasses().getOrElse(true);
        goal.failIfNoSchemas = getFailIfNoSchemas().getOrElse(true);
        goal.serializable = getSerializable().getOrElse(false);
        goal.validators = getValidators().getOrElse(false);
        goal.jsonSchema = getJsonSchema().getOrElse(false);
        goal.schemasInJar = getSchemasInJar().getOrElse(false);
        goal.docs = getDocs().getOrElse(false);
        goal.lint = getLint().getOrElse(false);
        return goal;
    }
}
