package dev.setpoint.gradle;

import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;

/** The options that both tasks have. */
public interface ReadingOptions {

    /** The class that a document is an instance of. The default is the schema's own root. */
    @Input
    @Optional
    Property<String> getRootClass();

    /** A YAML or JSON file that maps an import's name or URI to a local path. */
    @InputFile
    @Optional
    @PathSensitive(PathSensitivity.NAME_ONLY)
    RegularFileProperty getImportMap();

    /** The most bytes of one file, such as {@code 128MiB}. */
    @Input
    @Optional
    Property<String> getMaxFileSize();

    /** The most levels of nesting. */
    @Input
    @Optional
    Property<Integer> getMaxDepth();

    /** The most nodes that aliases may add to one file. */
    @Input
    @Optional
    Property<Integer> getMaxAliasNodes();

    /** The most steps of one match of a pattern with lookaround or back-references. */
    @Input
    @Optional
    Property<Long> getMaxPatternSteps();

    /** The most steps of checking one document against a schema. */
    @Input
    @Optional
    Property<Long> getMaxCheckSteps();

    /** The ids of the rules whose findings the lint and the validation drop. */
    @Input
    ListProperty<String> getIgnore();

    /** Whether a warning of the lint or the validation fails the build. */
    @Input
    @Optional
    Property<Boolean> getStrict();
}
