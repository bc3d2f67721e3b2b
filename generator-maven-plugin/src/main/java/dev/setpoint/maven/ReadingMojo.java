package dev.setpoint.maven;

import dev.setpoint.generator.spi.build.BuildFailure;
import dev.setpoint.generator.spi.build.BuildGoal;
import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The parameters that say how every goal reads its files. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class ReadingMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    /** The class that a document is an instance of. The default is the schema's own root. */
    @Parameter(property = "setpoint.rootClass")
    private @Nullable String rootClass;

    /** A YAML or JSON file that maps an import's name or URI to a local path. Nothing is ever downloaded. */
    @Parameter(property = "setpoint.importMap")
    private @Nullable File importMap;

    /** The most bytes of one file, such as <code>128MiB</code>. The default is 64 MiB. */
    @Parameter(property = "setpoint.maxFileSize")
    private @Nullable String maxFileSize;

    /** The most levels of nesting. The default is 200. */
    @Parameter(property = "setpoint.maxDepth")
    private @Nullable Integer maxDepth;

    /** The most nodes that aliases may add to one file. The default is 1,000,000. */
    @Parameter(property = "setpoint.maxAliasNodes")
    private @Nullable Integer maxAliasNodes;

    /** The most steps of one match of a pattern with lookaround or back-references. The default is 10,000,000. */
    @Parameter(property = "setpoint.maxPatternSteps")
    private @Nullable Long maxPatternSteps;

    /** The most steps of checking one document against a schema. The default is 50,000,000. */
    @Parameter(property = "setpoint.maxCheckSteps")
    private @Nullable Long maxCheckSteps;

    abstract void run() throws BuildFailure;

    @Override
    public final void execute() throws MojoFailureException {
        try {
            run();
        } catch (BuildFailure failure) {
            throw new MojoFailureException(failure.getMessage(), failure);
        }
    }

    /** Gives a goal the parameters of this class. */
    final <G extends BuildGoal> G reading(G goal) {
        goal.dependencies = project.getArtifacts().stream()
                .map(Artifact::getFile)
                .filter(Objects::nonNull)
                .toList();
        goal.rootClass = rootClass;
        goal.importMap = pathOf(importMap);
        goal.maxFileSize = maxFileSize;
        goal.maxDepth = maxDepth;
        goal.maxAliasNodes = maxAliasNodes;
        goal.maxPatternSteps = maxPatternSteps;
        goal.maxCheckSteps = maxCheckSteps;
        return goal;
    }

    static @Nullable Path pathOf(@Nullable File file) {
        return file == null ? null : file.toPath();
    }
}
