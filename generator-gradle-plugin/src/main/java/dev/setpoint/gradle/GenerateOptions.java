package dev.setpoint.gradle;

import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Optional;

/** The options of the task {@code setpointGenerate}. */
public interface GenerateOptions extends ReadingOptions {

    /** The package of the classes. */
    @Input
    @Optional
    Property<String> getPackageName();

    /** The folder of the schemas. The default is {@code src/main/linkml}. */
    @Internal
    DirectoryProperty getSourceDirectory();

    /** Globs of the schemas to generate from. The default is all of them. */
    @Input
    ListProperty<String> getIncludes();

    /** Globs of the schemas to leave out. */
    @Input
    ListProperty<String> getExcludes();

    /** Schemas in the jars of dependencies, by their paths there. */
    @Input
    ListProperty<String> getDependencySchemas();

    /** A package of its own for each of some imported schemas. */
    @Input
    MapProperty<String, String> getImportInto();

    /** The package in which each of some imported schemas has its classes already. */
    @Input
    MapProperty<String, String> getImportExisting();

    /** Whether to write the model classes. The default is true. */
    @Input
    @Optional
    Property<Boolean> getClasses();

    /** Whether to write a typed validator for each root class. */
    @Input
    @Optional
    Property<Boolean> getValidators();

    /** The package of the validators. The default is that of the classes. */
    @Input
    @Optional
    Property<String> getValidatorPackage();

    /** A package for the field names and enum values as constants. */
    @Input
    @Optional
    Property<String> getConstantsPackage();

    /** Whether to write each schema as self-contained JSON Schema, among the resources. */
    @Input
    @Optional
    Property<Boolean> getJsonSchema();

    /** Whether to put the schemas among the resources, in the folder of the package. */
    @Input
    @Optional
    Property<Boolean> getSchemasInJar();

    /** Whether to write reference pages. */
    @Input
    @Optional
    Property<Boolean> getDocs();

    /** The rules for names and types. The default is 1, and new code takes 2. */
    @Input
    @Optional
    Property<Integer> getEdition();

    /** What the classes do with unknown keys and enum values: {@code refuse} or {@code keep}. */
    @Input
    @Optional
    Property<String> getUnknownKeys();

    /** Whether the classes are {@code Serializable}. */
    @Input
    @Optional
    Property<Boolean> getSerializable();

    /** Other Java names for types, and for fields written {@code Type.key}. */
    @Input
    MapProperty<String, String> getRenames();

    /** The kind of classes: {@code immutable} or {@code beans}. */
    @Input
    @Optional
    Property<String> getStyle();

    /** The JSON library of the beans: {@code jackson}, {@code gson} or {@code jsonb}. */
    @Input
    @Optional
    Property<String> getAnnotations();

    /** Whether the beans get the constraints of Jakarta Bean Validation. */
    @Input
    @Optional
    Property<Boolean> getBeanValidation();

    /** The settings of jsonschema2pojo for the beans, each a single value, a list or a map. */
    @Input
    MapProperty<String, Object> getJsonschema2pojo();

    /** Whether to lint the schemas first. */
    @Input
    @Optional
    Property<Boolean> getLint();

    /** Whether it is an error to find no schema. The default is true. */
    @Input
    @Optional
    Property<Boolean> getFailIfNoSchemas();

    /** Where the sources go. */
    DirectoryProperty getOutputDirectory();

    /** Where compiled schemas and other resources go. */
    DirectoryProperty getResourceDirectory();

    /** Where the reference pages go. */
    DirectoryProperty getDocsDirectory();
}
