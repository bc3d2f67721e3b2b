package dev.setpoint.maven;

import dev.setpoint.beans.spi.BuildStyle;
import dev.setpoint.generator.Generated;
import dev.setpoint.generator.spi.build.BeanOptions;
import dev.setpoint.generator.spi.build.BuildFailure;
import dev.setpoint.generator.spi.build.GenerateGoal;
import dev.setpoint.schema.spi.report.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.codehaus.plexus.build.BuildContext;
import org.codehaus.plexus.configuration.PlexusConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Generates Java classes from LinkML or JSON Schema and, on request, typed validators, JSON Schema and reference pages.
 * A build in which nothing has changed rewrites no file.
 *
 * @since 0.1.0
 */
@Mojo(
        name = "generate",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // Maven sets the parameters.
public final class GenerateMojo extends ReadingMojo {
    private final BuildContext buildContext;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    /** The package of the classes. Those of a schema in a subfolder go to the matching subpackage. */
    @Parameter(property = "setpoint.packageName")
    private @Nullable String packageName;

    /** The folder of the schemas: every YAML and JSON file below it, or one such file. */
    @Parameter(property = "setpoint.sourceDirectory", defaultValue = "${project.basedir}/src/main/linkml")
    private File sourceDirectory;

    /** Globs of the schemas to read, relative to the source folder. The default is all of them. */
    @Parameter(property = "setpoint.includes")
    private List<String> includes = new ArrayList<>();

    /** Globs of the files to leave out. They are still read where they are imported. */
    @Parameter(property = "setpoint.excludes")
    private List<String> excludes = new ArrayList<>();

    /** Schemas in the jars of the project's dependencies, by their paths there. Imports find these unaided. */
    @Parameter(property = "setpoint.dependencySchemas")
    private List<String> dependencySchemas = new ArrayList<>();

    /**
     * Packages for imported schemas. Each element has a <code>schema</code> (its path within the source folder or a
     * jar, or a folder of schemas), a <code>packageName</code>, and <code>existing</code>, which is true if the classes
     * come from a dependency and are not to be generated.
     */
    @Parameter
    private List<ImportedSchema> imports = new ArrayList<>();

    /**
     * The rules for names and types. Edition 2 is the one for new code; under 1, code that was written against the
     * classes of any earlier release still compiles.
     */
    @Parameter(property = "setpoint.edition", defaultValue = "1")
    private int edition = 1;

    /** What the classes do with keys and enum values that the schema does not know: <code>refuse</code> or <code>keep</code>. */
    @Parameter(property = "setpoint.unknownKeys", defaultValue = "refuse")
    private String unknownKeys = "refuse";

    /** Whether the classes are <code>Serializable</code>. */
    @Parameter(property = "setpoint.serializable", defaultValue = "false")
    private boolean serializable;

    /** Other Java names, each written <code>OLD=NEW</code>. The old name is that of a type, or <code>Type.key</code> for a field. */
    @Parameter(property = "setpoint.renames")
    private List<String> renames = new ArrayList<>();

    /** Whether to write the model classes. Turn it off in a module that holds only their validators. */
    @Parameter(property = "setpoint.classes", defaultValue = "true")
    private boolean classes;

    /** Whether to write a typed validator for each root class. The project then needs <code>setpoint-schema</code>. */
    @Parameter(property = "setpoint.validators", defaultValue = "false")
    private boolean validators;

    /** The package of the validators, which subfolders extend in the same way. The default is that of the classes. */
    @Parameter(property = "setpoint.validatorPackage")
    private @Nullable String validatorPackage;

    /**
     * A package for the field names of each class and the values of each enum, as <code>String</code> constants.
     * Subfolders extend it as they do that of the classes. Without it, no constants are written.
     */
    @Parameter(property = "setpoint.constantsPackage")
    private @Nullable String constantsPackage;

    /** Whether to write each schema as self-contained JSON Schema, to the resource <code>NAME.schema.json</code>. */
    @Parameter(property = "setpoint.jsonSchema", defaultValue = "false")
    private boolean jsonSchema;

    /**
     * Whether to put the schemas of the source folder into the jar, in the folder of <code>packageName</code>. A module that
     * depends on this one can then import them, as in <code>com/example/plant/line</code>.
     */
    @Parameter(property = "setpoint.schemasInJar", defaultValue = "false")
    private boolean schemasInJar;

    /** Whether to write reference pages in Markdown. */
    @Parameter(property = "setpoint.docs", defaultValue = "false")
    private boolean docs;

    /** Where the Java sources go. It is added to the project's source roots. */
    @Parameter(
            property = "setpoint.outputDirectory",
            defaultValue = "${project.build.directory}/generated-sources/setpoint")
    private File outputDirectory;

    /** Where JSON Schema goes, that of the validators included. It is added to the project's resources. */
    @Parameter(
            property = "setpoint.resourceDirectory",
            defaultValue = "${project.build.directory}/generated-resources/setpoint")
    private File resourceDirectory;

    /** Where the reference pages go. */
    @Parameter(property = "setpoint.docsDirectory", defaultValue = "${project.build.directory}/generated-docs/setpoint")
    private File docsDirectory;

    /** Whether to lint the schemas first, as <code>setpoint lint</code> does. An error fails the build. */
    @Parameter(property = "setpoint.lint", defaultValue = "false")
    private boolean lint;

    /** Whether a warning of the lint fails the build too. */
    @Parameter(property = "setpoint.strict", defaultValue = "false")
    private boolean strict;

    /** The ids of the rules whose findings the lint drops. */
    @Parameter(property = "setpoint.ignore")
    private List<String> ignore = new ArrayList<>();

    /** Whether to fail when there is no schema, which usually means a wrong folder. */
    @Parameter(property = "setpoint.failIfNoSchemas", defaultValue = "true")
    private boolean failIfNoSchemas;

    /** Skips the goal. What an earlier build generated is still compiled. */
    @Parameter(property = "setpoint.generate.skip", defaultValue = "${setpoint.skip}")
    private boolean skip;

    /** The kind of classes: <code>immutable</code>, or <code>beans</code>, which jsonschema2pojo writes. */
    @Parameter(property = "setpoint.style", defaultValue = "immutable")
    private String style;

    /** The JSON library of the beans: <code>jackson</code>, which is the default, <code>gson</code> or <code>jsonb</code>. */
    @Parameter(property = "setpoint.annotations")
    private @Nullable String annotations;

    /** Whether the beans get the constraints of Jakarta Bean Validation. */
    @Parameter(property = "setpoint.beanValidation", defaultValue = "false")
    private boolean beanValidation;

    /** The settings of jsonschema2pojo for the beans, as its own Maven plugin takes them. */
    @Parameter
    private @Nullable PlexusConfiguration jsonschema2pojo;

    /** For Maven, or an IDE, which wants to hear of the files that change. */
    @Inject
    public GenerateMojo(BuildContext buildContext) {
        this.buildContext = buildContext;
    }

    @Override
    void run() throws BuildFailure {
        registerOutput();
        if (skip) {
            getLog().info("Skipping generation");
            return;
        }
        Generated generated = goal().run();
        Stream.concat(generated.written().stream(), generated.deleted().stream())
                .forEach(file -> buildContext.refresh(file.toFile()));
    }

    private GenerateGoal goal() throws BuildFailure {
        GenerateGoal.Folders folders = new GenerateGoal.Folders(
                sourceDirectory.toPath(), outputDirectory.toPath(), resourceDirectory.toPath(), docsDirectory.toPath());
        GenerateGoal goal = reading(new GenerateGoal(new BuildLog(getLog()), folders, BuildStyle::of));
        String state = execution.getExecutionId().replaceAll("[^\\w.-]", "_") + ".state";
        goal.stateFile = Path.of(project.getBuild().getDirectory(), "setpoint", state);
        goal.sourceRoots =
                project.getCompileSourceRoots().stream().map(Path::of).toList();
        for (ImportedSchema imported : imports) {
            goal.imports.add(imported.toImport());
        }
        goal.renames = newNames();
        goal.beans = new BeanOptions(
                annotations, beanValidation, jsonschema2pojo == null ? Map.of() : childrenOf(jsonschema2pojo));
        goal.includes = includes;
        goal.excludes = excludes;
        goal.dependencySchemas = dependencySchemas;
        goal.packageName = packageName;
        goal.validatorPackage = validatorPackage;
        goal.constantsPackage = constantsPackage;
        goal.edition = edition;
        goal.unknownKeys = unknownKeys;
        goal.serializable = serializable;
        goal.style = style;
        goal.classes = classes;
        goal.validators = validators;
        goal.jsonSchema = jsonSchema;
        goal.schemasInJar = schemasInJar;
        goal.docs = docs;
        goal.lint = lint;
        goal.ignore = ignore;
        goal.strict = strict;
        goal.failIfNoSchemas = failIfNoSchemas;
        return goal;
    }

    private Map<String, String> newNames() throws BuildFailure {
        Map<String, String> names = new HashMap<>();
        for (String rename : renames) {
            int sign = rename.lastIndexOf('=');
            if (sign < 1) {
                throw new BuildFailure("each element of <renames> is OLD=NEW, not " + Words.quote(rename));
            }
            names.put(rename.substring(0, sign), rename.substring(sign + 1));
        }
        return names;
    }

    /** Maven writes a list as elements of any name, and a map as elements named by their keys. */
    private static Map<String, Object> childrenOf(PlexusConfiguration parent) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (PlexusConfiguration child : parent.getChildren()) {
            if (child.getChildCount() == 0) {
                values.put(child.getName(), child.getValue(""));
            } else if (child.getName().endsWith("Mapping")) {
                values.put(child.getName(), childrenOf(child));
            } else {
                values.put(
                        child.getName(),
                        Stream.of(child.getChildren())
                                .map(item -> item.getValue(""))
                                .toList());
            }
        }
        return values;
    }

    private void registerOutput() {
        if (classes || validators || constantsPackage != null) {
            project.addCompileSourceRoot(outputDirectory.getPath());
        }
        String folder = resourceDirectory.getPath();
        if ((validators || jsonSchema)
                && project.getResources().stream().noneMatch(it -> folder.equals(it.getDirectory()))) {
            Resource resource = new Resource();
            resource.setDirectory(folder);
            project.addResource(resource);
        }
        if (schemasInJar && packageName != null) {
            boolean single = sourceDirectory.isFile();
            Resource schemas = new Resource();
            schemas.setDirectory(single ? sourceDirectory.getParent() : sourceDirectory.getPath());
            schemas.setIncludes(single ? List.of(sourceDirectory.getName()) : GenerateGoal.SCHEMA_FILES);
            schemas.setTargetPath(packageName.replace('.', '/'));
            project.addResource(schemas);
        }
    }
}
