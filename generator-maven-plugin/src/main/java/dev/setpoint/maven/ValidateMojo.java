package dev.setpoint.maven;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.SchemaLoader;
import dev.setpoint.schema.spi.batch.BuiltInFormats;
import dev.setpoint.schema.spi.batch.Sizes;
import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.options.ComponentPaths;
import dev.setpoint.schema.spi.report.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * Checks a project's documents against a schema or, with <code>setpoint-validator</code> as a dependency of the plugin,
 * against the built-in formats with all their rules. It fails if it finds no document.
 *
 * @since 0.1.0
 */
@Mojo(
        name = "validate",
        defaultPhase = LifecyclePhase.TEST,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // Maven sets the parameters.
public final class ValidateMojo extends ReadingMojo {
    private static final String EXAMPLES = "src/test/examples";

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    /**
     * Files and folders whose documents must have no error. If neither this nor <code>invalid</code> is set, they are
     * the folders of those names in <code>src/test/examples</code>.
     */
    @Parameter(property = "setpoint.valid")
    private List<String> valid = new ArrayList<>();

    /**
     * Files and folders whose documents must fail: with exactly the errors of their <code># expect: RULE</code>
     * comments, or with at least one if they have no such comment.
     */
    @Parameter(property = "setpoint.invalid")
    private List<String> invalid = new ArrayList<>();

    /** Globs of the files and folders to leave out. */
    @Parameter(property = "setpoint.excludeDocuments")
    private List<String> excludeDocuments = new ArrayList<>();

    /**
     * The role of the device that Margo deployments must run on: <code>standalone-cluster</code>,
     * <code>cluster-leader</code>, <code>standalone-device</code> or <code>gateway</code>.
     */
    @Parameter(property = "setpoint.role")
    private @Nullable String role;

    /** Whether the valid documents are one set, and the invalid another: each is checked against those it refers to. */
    @Parameter(property = "setpoint.together", defaultValue = "false")
    private boolean together;

    /**
     * The charts and Compose packages that Margo parameters must suit, each written <code>COMPONENT=PATH</code>.
     *
     * @since 0.2.0
     */
    @Parameter(property = "setpoint.artifact")
    private List<String> artifact = new ArrayList<>();

    /**
     * The folder that <code>setpoint pull</code> wrote, which has the artifacts of all other components.
     *
     * @since 0.2.0
     */
    @Parameter(property = "setpoint.artifacts")
    private @Nullable File artifacts;

    /** The LinkML schema or JSON Schema to check against, in place of the built-in formats. */
    @Parameter(property = "setpoint.schema")
    private @Nullable File schema;

    /** Like <code>schema</code>, for one in the jar of a dependency, by its path there. */
    @Parameter(property = "setpoint.dependencySchema")
    private @Nullable String dependencySchema;

    /** Whether to refuse an instance of a LinkML range's subclass unless a designator names it. */
    @Parameter(property = "setpoint.exactRanges", defaultValue = "false")
    private boolean exactRanges;

    /**
     * Whether each file's name says its class, so that <code>Fan-001.yaml</code> is an instance of <code>Fan</code>.
     *
     * @since 0.2.0
     */
    @Parameter(property = "setpoint.classFromName", defaultValue = "false")
    private boolean classFromName;

    /** The ids of rules whose findings are dropped. */
    @Parameter(property = "setpoint.ignore")
    private List<String> ignore = new ArrayList<>();

    /** Whether a warning that no comment announces fails the build. */
    @Parameter(property = "setpoint.strict", defaultValue = "false")
    private boolean strict;

    /** The most steps of one match of a pattern with lookaround or back-references. The default is 10,000,000. */
    @Parameter(property = "setpoint.maxPatternSteps")
    private @Nullable Long maxPatternSteps;

    /** The most steps of checking one document against a schema. The default is 50,000,000. */
    @Parameter(property = "setpoint.maxCheckSteps")
    private @Nullable Long maxCheckSteps;

    /** The most bytes of one Ankaios config, such as <code>4MiB</code>. The default is 1 MiB. */
    @Parameter(property = "setpoint.maxConfigSize")
    private @Nullable String maxConfigSize;

    /** Skips the goal. */
    @Parameter(property = "setpoint.validate.skip", defaultValue = "${setpoint.skip}")
    private boolean skip;

    /** For Maven. */
    public ValidateMojo() {}

    @Override
    public void execute() throws MojoFailureException {
        if (skip) {
            getLog().info("Skipping validation");
            return;
        }
        try (DependencyResources resources = new DependencyResources(project)) {
            conclude(run(schema == null && dependencySchema == null ? builtInFormats() : ownSchema(resources)));
        } catch (IOException e) {
            throw new MojoFailureException(IoFailures.describe(e), e);
        } catch (IllegalArgumentException refused) {
            throw new MojoFailureException(refused.getMessage(), refused);
        }
    }

    @Override
    Limits limits() {
        Limits limits =
                maxPatternSteps == null ? super.limits() : super.limits().withMaxPatternSteps(maxPatternSteps);
        return maxCheckSteps == null ? limits : limits.withMaxCheckSteps(maxCheckSteps);
    }

    private Checker builtInFormats() throws MojoFailureException {
        if (classFromName) {
            throw new MojoFailureException("<classFromName> goes with <schema> or <dependencySchema>");
        }
        return ServiceLoader.load(BuiltInFormats.class, ValidateMojo.class.getClassLoader())
                .findFirst()
                .orElseThrow(
                        () -> new MojoFailureException(
                                "Set <schema>, or add dev.setpoint:setpoint-validator to the plugin's <dependencies> for the built-in formats"))
                .checker(
                        role,
                        together,
                        limits(),
                        maxConfigSize == null ? null : Sizes.parse(maxConfigSize),
                        artifactByComponent(),
                        artifacts == null ? null : artifacts.toPath());
    }

    private Map<String, Path> artifactByComponent() {
        Map<String, Path> paths = new HashMap<>();
        ComponentPaths.parse(artifact)
                .forEach((component, path) ->
                        paths.put(component, project.getBasedir().toPath().resolve(path)));
        return paths;
    }

    private Checker ownSchema(ClassLoader resources) throws IOException, MojoFailureException {
        if (role != null) {
            throw new MojoFailureException("<role> is for the built-in formats, not for a schema");
        }
        if (!artifact.isEmpty() || artifacts != null) {
            throw new MojoFailureException("<artifact> and <artifacts> are for the built-in formats, not for a schema");
        }
        SchemaLoader loader = Schema.loader()
                .classLoader(resources)
                .exactRanges(exactRanges)
                .classFromName(classFromName)
                .limits(limits());
        rootClass().ifPresent(loader::rootClass);
        importMap().ifPresent(loader::importMap);
        Checked<Schema> loaded;
        if (schema != null && dependencySchema == null) {
            loaded = loader.load(schema.toPath());
        } else if (schema == null && dependencySchema != null) {
            loaded = loader.loadResource(dependencySchema);
        } else {
            throw new MojoFailureException("Set only one of <schema> and <dependencySchema>");
        }
        BuildLog.print(loaded.report(), getLog());
        Schema own = loaded.value()
                .orElseThrow(() -> new MojoFailureException(
                        "The schema has " + Words.count(loaded.report().errors(), "error")));
        return together ? Checker.together(own, limits()) : Checker.of(own, limits());
    }

    private Report run(Checker all) throws IOException {
        Checker checker = all.ignoring(ignore).excluding(excludeDocuments);
        List<Report> reports = new ArrayList<>();
        Checker.Listener listener = (name, report) -> reports.add(report);
        Path base = project.getBasedir().toPath();
        if (valid.isEmpty() && invalid.isEmpty()) {
            checker.test(base.resolve(EXAMPLES), listener);
        } else {
            checker.test(
                    valid.stream().map(base::resolve).toList(),
                    invalid.stream().map(base::resolve).toList(),
                    listener);
        }
        return Report.combine(reports);
    }

    private void conclude(Report report) throws MojoFailureException {
        BuildLog.print(report, getLog());
        String summary = Words.count(report.documents(), "document") + " checked: "
                + Words.count(report.errors(), "error") + ", " + Words.count(report.warnings(), "warning");
        if (report.hasErrors() || (strict && report.warnings() > 0)) {
            throw new MojoFailureException(summary);
        }
        getLog().info(summary);
    }
}
