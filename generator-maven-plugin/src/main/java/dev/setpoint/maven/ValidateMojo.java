package dev.setpoint.maven;

import dev.setpoint.generator.spi.build.BuildFailure;
import dev.setpoint.generator.spi.build.ValidateGoal;
import dev.setpoint.schema.spi.options.ComponentPaths;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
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

    /**
     * With <code>sandbox</code>, warns wherever Margo's reference client reads a deployment unlike the specification.
     *
     * @since 0.2.0
     */
    @Parameter(property = "setpoint.client")
    private @Nullable String client;

    /**
     * The agent that every Ankaios workload is put on, as by <code>ank apply --agent</code>.
     *
     * @since 0.2.0
     */
    @Parameter(property = "setpoint.agent")
    private @Nullable String agent;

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

    /** The most bytes of one Ankaios config, such as <code>4MiB</code>. The default is 1 MiB. */
    @Parameter(property = "setpoint.maxConfigSize")
    private @Nullable String maxConfigSize;

    /** Skips the goal. */
    @Parameter(property = "setpoint.validate.skip", defaultValue = "${setpoint.skip}")
    private boolean skip;

    /** For Maven. */
    public ValidateMojo() {}

    @Override
    void run() throws BuildFailure {
        if (skip) {
            getLog().info("Skipping validation");
            return;
        }
        Path base = project.getBasedir().toPath();
        ValidateGoal goal = reading(new ValidateGoal(new BuildLog(getLog()), base));
        goal.valid = valid.stream().map(base::resolve).toList();
        goal.invalid = invalid.stream().map(base::resolve).toList();
        goal.schema = pathOf(schema);
        goal.artifact = goal.attempt(unused -> ComponentPaths.parse(artifact));
        goal.artifacts = pathOf(artifacts);
        goal.excludeDocuments = excludeDocuments;
        goal.together = together;
        goal.dependencySchema = dependencySchema;
        goal.exactRanges = exactRanges;
        goal.classFromName = classFromName;
        goal.role = role;
        goal.client = client;
        goal.agent = agent;
        goal.maxConfigSize = maxConfigSize;
        goal.ignore = ignore;
        goal.strict = strict;
        goal.conclude(goal.run());
    }
}
