package dev.setpoint.gradle;

import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;

/** The options of the task {@code setpointValidate}. */
public interface ValidateOptions extends ReadingOptions {

    /** Files and folders whose documents must have no error. Without this and the next, those in {@code src/test/examples}. */
    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    ConfigurableFileCollection getValid();

    /** Files and folders whose documents must fail, with the errors of their {@code # expect:} comments. */
    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    ConfigurableFileCollection getInvalid();

    /** Globs of the files and folders to leave out. */
    @Input
    ListProperty<String> getExcludeDocuments();

    /** The schema to check against, in place of the built-in formats. */
    @InputFile
    @Optional
    @PathSensitive(PathSensitivity.NAME_ONLY)
    RegularFileProperty getSchema();

    /** Like {@code schema}, for one in the jar of a dependency. */
    @Input
    @Optional
    Property<String> getDependencySchema();

    /** Whether to refuse an instance of a LinkML range's subclass unless a designator names it. */
    @Input
    @Optional
    Property<Boolean> getExactRanges();

    /** Whether each file's name says its class. */
    @Input
    @Optional
    Property<Boolean> getClassFromName();

    /** Whether each document is checked against those that it refers to. */
    @Input
    @Optional
    Property<Boolean> getTogether();

    /** The role of the device that Margo deployments must run on. */
    @Input
    @Optional
    Property<String> getRole();

    /** With {@code sandbox}, warns wherever Margo's reference client reads a deployment unlike the specification. */
    @Input
    @Optional
    Property<String> getClient();

    /** The agent that every Ankaios workload is put on. */
    @Input
    @Optional
    Property<String> getAgent();

    /** The path of the chart or Compose package of each of some components. */
    @Input
    MapProperty<String, String> getArtifact();

    /** The folder that {@code setpoint pull} wrote. */
    @Internal
    DirectoryProperty getArtifacts();

    /** The most bytes of one Ankaios config, such as {@code 4MiB}. */
    @Input
    @Optional
    Property<String> getMaxConfigSize();
}
