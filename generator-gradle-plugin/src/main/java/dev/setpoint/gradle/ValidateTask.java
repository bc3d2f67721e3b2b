package dev.setpoint.gradle;

import dev.setpoint.generator.Generator;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.SchemaLoader;
import dev.setpoint.schema.spi.batch.BuiltInFormats;
import dev.setpoint.schema.spi.batch.Sizes;
import dev.setpoint.schema.spi.report.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;

/** Checks documents against a schema or the built-in formats. A project that has and names no documents skips it. */
@CacheableTask
public abstract class ValidateTask extends ReadingTask implements ValidateOptions {
    /** For Gradle. */
    public ValidateTask() {
        setGroup("verification");
        setDescription("Checks documents against a schema or the built-in formats.");
        getReport().convention(getLayout().getBuildDirectory().file("reports/setpoint/" + getName() + ".json"));
        onlyIf("there are documents", task -> ((ValidateTask) task).isWanted());
    }

    /** The findings, as the JSON of {@code setpoint validate}. */
    @OutputFile
    public abstract RegularFileProperty getReport();

    /** Returns the path of each artifact as it was given, since two components may swap theirs. */
    @Input
    public Map<String, String> getArtifactPaths() {
        return getArtifact().get();
    }

    /** Returns what else decides the verdicts: the default examples, the artifacts, and all that the schema imports. */
    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    public FileCollection getOtherFiles() {
        List<Path> files = new ArrayList<>(artifactByComponent().values());
        pathOf(getArtifacts()).ifPresent(files::add);
        if (!namesDocuments()) {
            files.add(examples());
        }
        pathOf(getSchema())
                .filter(Files::exists)
                .ifPresent(schema -> files.addAll(run(dependencies -> {
                    Generator.Builder reader = Generator.builder()
                            .schemas(schema)
                            .classLoader(dependencies)
                            .limits(limits());
                    pathOf(getImportMap()).ifPresent(reader::importMap);
                    return reader.jsonSchemas(getTemporaryDir().toPath())
                            .build()
                            .inputs();
                })));
        return getLayout().files(files);
    }

    @TaskAction
    public void validate() {
        Report report = run(dependencies -> {
            Checker checker = (getSchema().isPresent() || getDependencySchema().isPresent()
                            ? ownSchema(dependencies)
                            : builtInFormats())
                    .ignoring(getIgnore().get())
                    .excluding(getExcludeDocuments().get());
            List<Report> reports = new ArrayList<>();
            if (namesDocuments()) {
                checker.test(pathsOf(getValid()), pathsOf(getInvalid()), (name, each) -> reports.add(each));
            } else {
                checker.test(examples(), (name, each) -> reports.add(each));
            }
            Report all = Report.combine(reports);
            Files.writeString(pathOf(getReport()).orElseThrow(), all.toJson());
            return all;
        });
        conclude(report, isOn(getStrict()));
        getLogger().info("{} checked", Words.count(report.documents(), "document"));
    }

    private Checker builtInFormats() {
        if (isOn(getClassFromName())) {
            throw new IllegalArgumentException("classFromName goes with schema or dependencySchema");
        }
        return ServiceLoader.load(BuiltInFormats.class, ValidateTask.class.getClassLoader())
                .findFirst()
                .orElseThrow()
                .checker(
                        getRole().getOrNull(),
                        isOn(getTogether()),
                        checkLimits(),
                        valueOf(getMaxConfigSize()).map(Sizes::parse).orElse(null),
                        artifactByComponent(),
                        pathOf(getArtifacts()).orElse(null));
    }

    private Checker ownSchema(ClassLoader dependencies) throws IOException {
        if (getRole().isPresent()
                || getArtifacts().isPresent()
                || !getArtifact().get().isEmpty()) {
            throw new IllegalArgumentException(
                    "role, artifact and artifacts are for the built-in formats, not for a schema");
        }
        if (getSchema().isPresent() && getDependencySchema().isPresent()) {
            throw new IllegalArgumentException("Set only one of schema and dependencySchema");
        }
        SchemaLoader loader = Schema.loader()
                .classLoader(dependencies)
                .exactRanges(isOn(getExactRanges()))
                .classFromName(isOn(getClassFromName()))
                .limits(checkLimits());
        valueOf(getRootClass()).ifPresent(loader::rootClass);
        pathOf(getImportMap()).ifPresent(loader::importMap);
        Checked<Schema> loaded = getSchema().isPresent()
                ? loader.load(pathOf(getSchema()).orElseThrow())
                : loader.loadResource(getDependencySchema().get());
        conclude(loaded.report(), false);
        return isOn(getTogether())
                ? Checker.together(loaded.orElseThrow(), checkLimits())
                : Checker.of(loaded.orElseThrow(), checkLimits());
    }

    private Limits checkLimits() {
        Limits limits = limits();
        return limits.withMaxPatternSteps(getMaxPatternSteps().getOrElse(limits.maxPatternSteps()))
                .withMaxCheckSteps(getMaxCheckSteps().getOrElse(limits.maxCheckSteps()));
    }

    private Map<String, Path> artifactByComponent() {
        Map<String, Path> paths = new HashMap<>();
        getArtifact().get().forEach((component, path) -> paths.put(component, inProject(path)));
        return paths;
    }

    private boolean isWanted() {
        return namesDocuments()
                || getSchema().isPresent()
                || getDependencySchema().isPresent()
                || Files.exists(examples());
    }

    private boolean namesDocuments() {
        return !getValid().isEmpty() || !getInvalid().isEmpty();
    }

    private Path examples() {
        return inProject("src/test/examples");
    }

    private Path inProject(String path) {
        return getLayout().getProjectDirectory().file(path).getAsFile().toPath();
    }

    private static List<Path> pathsOf(FileCollection files) {
        return files.getFiles().stream().map(File::toPath).toList();
    }
}
