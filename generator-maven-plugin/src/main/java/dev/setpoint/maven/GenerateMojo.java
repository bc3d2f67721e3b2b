package dev.setpoint.maven;

import dev.setpoint.generator.Generated;
import dev.setpoint.generator.Generator;
import dev.setpoint.generator.UnknownKeys;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.report.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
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

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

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

    /** For Maven, or an IDE, which wants to hear of the files that change. */
    /** The kind of classes: {@code immutable}, or {@code beans}, which jsonschema2pojo writes. */
    @Parameter(property = "setpoint.style", defaultValue = "immutable")
    private String style;

    /** The JSON library of the beans: {@code jackson}, which is the default, {@code gson} or {@code jsonb}. */
    @Parameter(property = "setpoint.annotations")
    private @Nullable String annotations;

    /** Whether the beans get the constraints of Jakarta Bean Validation. */
    @Parameter(property = "setpoint.beanValidation", defaultValue = "false")
    private boolean beanValidation;

    /** The settings of jsonschema2pojo for the beans, as its own Maven plugin takes them. */
    @Parameter
    private @Nullable PlexusConfiguration jsonschema2pojo;

    @Inject
    public GenerateMojo(BuildContext buildContext) {
        this.buildContext = buildContext;
    }

    @Override
    public void execute() throws MojoFailureException {
        registerOutput();
        if (skip) {
            getLog().info("Skipping generation");
            return;
        }
        try (DependencyResources resources = new DependencyResources(project)) {
            Generator generator = generator(resources);
            Set<String> told = lint ? lint(generator) : Set.of();
            Checked<Generated> result = generator.generate();
            BuildLog.print(
                    result.report().hasErrors()
                            ? result.report()
                            : result.report().without(told),
                    getLog());
            if (result.report().hasErrors()) {
                throw new MojoFailureException(
                        "The schemas have " + Words.count(result.report().errors(), "error"));
            }
            announce(result.orElseThrow());
            if (validators) {
                resources.faultOfJackson().ifPresent(getLog()::warn);
            }
        } catch (IOException e) {
            throw new MojoFailureException(IoFailures.describe(e), e);
        }
    }

    /** Returns the rules that the lint has reported or dropped, which generating need not report again. */
    private Set<String> lint(Generator generator) throws IOException, MojoFailureException {
        Report all = generator.lint();
        Report report = all.without(Set.copyOf(ignore));
        BuildLog.print(report, getLog());
        if (report.hasErrors() || (strict && report.warnings() > 0)) {
            throw new MojoFailureException("The schemas have " + Words.count(report.errors(), "error") + " and "
                    + Words.count(report.warnings(), "warning"));
        }
        return all.findings().stream().map(Finding::rule).collect(Collectors.toSet());
    }

    private Generator generator(ClassLoader resources) throws MojoFailureException {
        if (packageName == null && (classes || validators || schemasInJar)) {
            throw new MojoFailureException("Set <packageName> to the package of the generated classes");
        }
        String state = execution.getExecutionId().replaceAll("[^\\w.-]", "_") + ".state";
        Generator.Builder generator = Generator.builder()
                .classLoader(resources)
                .stateFile(Path.of(project.getBuild().getDirectory(), "setpoint", state));
        try {
            addSources(generator);
            addJavaOptions(generator);
            addTargets(generator);
            addStyle(generator, resources);
            return generator.build();
        } catch (IllegalArgumentException refused) {
            throw new MojoFailureException(refused.getMessage(), refused);
        }
    }

    private void addSources(Generator.Builder generator) {
        if (sourceDirectory.exists()) {
            generator.schemas(sourceDirectory.toPath());
        }
        includes.forEach(generator::include);
        excludes.forEach(generator::exclude);
        dependencySchemas.forEach(generator::resource);
        imports.forEach(imported -> imported.addTo(generator));
        generator.checkExisting(
                project.getCompileSourceRoots().stream().map(Path::of).toList());
        importMap().ifPresent(generator::importMap);
        rootClass().ifPresent(generator::rootClass);
        generator.limits(limits());
    }

    private void addJavaOptions(Generator.Builder generator) {
        generator.edition(edition).serializable(serializable);
        generator.unknownKeys(Stream.of(UnknownKeys.values())
                .filter(policy -> policy.name().equalsIgnoreCase(unknownKeys))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "<unknownKeys> is `refuse` or `keep`, not " + Words.quote(unknownKeys))));
        for (String rename : renames) {
            int sign = rename.lastIndexOf('=');
            if (sign < 1) {
                throw new IllegalArgumentException("each element of <renames> is OLD=NEW, not " + Words.quote(rename));
            }
            generator.rename(rename.substring(0, sign), rename.substring(sign + 1));
        }
    }

    private void addStyle(Generator.Builder generator, ClassLoader dependencies) throws MojoFailureException {
        boolean hasSettings = jsonschema2pojo != null && jsonschema2pojo.getChildCount() > 0;
        if (style.equals("beans")) {
            generator.style(BeanParameters.style(annotations, beanValidation, jsonschema2pojo, dependencies));
        } else if (!style.equals("immutable")) {
            throw new MojoFailureException("Set <style> to immutable or beans, not " + Words.quote(style));
        } else if (annotations != null || beanValidation || hasSettings) {
            throw new MojoFailureException(
                    "<annotations>, <beanValidation> and <jsonschema2pojo> are for <style>beans</style>");
        }
    }

    private void addTargets(Generator.Builder generator) {
        Optional.ofNullable(packageName).ifPresent(generator::packageName);
        Optional.ofNullable(validatorPackage).ifPresent(generator::validatorPackage);
        if (classes) {
            generator.classes(outputDirectory.toPath());
        }
        if (validators) {
            generator.validators(outputDirectory.toPath(), resourceDirectory.toPath());
        }
        if (constantsPackage != null) {
            generator.constants(outputDirectory.toPath(), constantsPackage);
        }
        if (jsonSchema) {
            generator.jsonSchemas(resourceDirectory.toPath());
        }
        if (docs) {
            generator.docs(docsDirectory.toPath());
        }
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
            schemas.setIncludes(
                    single ? List.of(sourceDirectory.getName()) : List.of("**/*.yaml", "**/*.yml", "**/*.json"));
            schemas.setTargetPath(packageName.replace('.', '/'));
            project.addResource(schemas);
        }
    }

    private void announce(Generated generated) throws MojoFailureException {
        Stream.concat(generated.written().stream(), generated.deleted().stream())
                .forEach(file -> buildContext.refresh(file.toFile()));
        String all = Words.count(generated.files().size(), "file");
        if (generated.files().isEmpty() && failIfNoSchemas) {
            throw new MojoFailureException("Found no schema to generate from in " + sourceDirectory
                    + "; put one there, or set <sourceDirectory> or <dependencySchemas>");
        } else if (generated.written().isEmpty() && generated.deleted().isEmpty()) {
            getLog().info("Nothing to generate: " + all + " up to date");
        } else {
            getLog().info("Generated " + all + ": " + generated.written().size() + " written, "
                    + generated.deleted().size() + " deleted");
        }
    }
}
