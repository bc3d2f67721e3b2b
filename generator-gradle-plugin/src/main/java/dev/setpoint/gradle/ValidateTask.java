package dev.setpoint.gradle;

import dev.setpoint.generator.spi.build.BuildFailure;
import dev.setpoint.generator.spi.build.ValidateGoal;
import dev.setpoint.schema.Report;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.VerificationException;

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

    /** Returns what else decides the verdicts: the default examples, the artifacts, and all that the schema imports. */
    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    public FileCollection getOtherFiles() {
        return getLayout().files(plainly(goal()::inputs));
    }

    @TaskAction
    public void validate() throws IOException {
        ValidateGoal goal = goal();
        Report report = plainly(goal::run);
        Files.writeString(pathOf(getReport()), report.toJson());
        try {
            goal.conclude(report);
        } catch (BuildFailure failure) {
            throw new VerificationException(String.valueOf(failure.getMessage()));
        }
    }

    private boolean isWanted() {
        return !getValid().isEmpty()
                || !getInvalid().isEmpty()
                || getSchema().isPresent()
                || getDependencySchema().isPresent()
                || Files.exists(projectFolder().resolve(ValidateGoal.EXAMPLES));
    }

    private ValidateGoal goal() {
        ValidateGoal goal = reading(new ValidateGoal(new TaskLog(getLogger()), projectFolder()));
        goal.valid = getValid().getFiles().stream().map(File::toPath).toList();
        goal.invalid = getInvalid().getFiles().stream().map(File::toPath).toList();
        goal.artifact = getArtifact().get().entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> Path.of(entry.getValue())));
        goal.schema = pathOrNull(getSchema());
        goal.artifacts = pathOrNull(getArtifacts());
        goal.excludeDocuments = getExcludeDocuments().get();
        goal.dependencySchema = getDependencySchema().getOrNull();
        goal.role = getRole().getOrNull();
        goal.client = getClient().getOrNull();
        goal.agent = getAgent().getOrNull();
        goal.maxConfigSize = getMaxConfigSize().getOrNull();
        goal.together = getTogether().getOrElse(false);
        goal.exactRanges = getExactRanges().getOrElse(false);
        goal.classFromName = getClassFromName().getOrElse(false);
        return goal;
    }

    private Path projectFolder() {
        return getLayout().getProjectDirectory().getAsFile().toPath();
    }
}
