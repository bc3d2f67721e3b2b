package dev.setpoint.gradle;

import dev.setpoint.generator.spi.build.BuildFailure;
import dev.setpoint.generator.spi.build.BuildGoal;
import java.nio.file.Path;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.FileSystemLocation;
import org.gradle.api.file.ProjectLayout;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.Classpath;
import org.jspecify.annotations.Nullable;

/** What both tasks have: the options of reading, and a class path. */
public abstract class ReadingTask extends DefaultTask implements ReadingOptions {
    interface Step<T> {
        T take() throws BuildFailure;
    }

    ReadingTask() {}

    @Inject
    @SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements such getters itself.
    protected abstract ProjectLayout getLayout();

    /** The jars in which schemas and custom annotators are looked for. */
    @Classpath
    public abstract ConfigurableFileCollection getClasspath();

    /** Gives a goal the options of this class. */
    final <G extends BuildGoal> G reading(G goal) {
        goal.dependencies = getClasspath().getFiles();
        goal.importMap = pathOrNull(getImportMap());
        goal.rootClass = getRootClass().getOrNull();
        goal.maxFileSize = getMaxFileSize().getOrNull();
        goal.maxDepth = getMaxDepth().getOrNull();
        goal.maxAliasNodes = getMaxAliasNodes().getOrNull();
        goal.maxPatternSteps = getMaxPatternSteps().getOrNull();
        goal.maxCheckSteps = getMaxCheckSteps().getOrNull();
        goal.ignore = getIgnore().get();
        goal.strict = getStrict().getOrElse(false);
        return goal;
    }

    /** Turns what a user can mend into a plain failure of the build. */
    static <T> T plainly(Step<T> step) {
        try {
            return step.take();
        } catch (BuildFailure failure) {
            throw new GradleException(String.valueOf(failure.getMessage()));
        }
    }

    static Path pathOf(Provider<? extends FileSystemLocation> option) {
        return option.get().getAsFile().toPath();
    }

    static @Nullable Path pathOrNull(Provider<? extends FileSystemLocation> option) {
        return option.isPresent() ? pathOf(option) : null;
    }
}
