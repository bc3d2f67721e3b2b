package dev.setpoint.gradle;

import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.batch.Sizes;
import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.FileSystemLocation;
import org.gradle.api.file.ProjectLayout;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.VerificationException;

/** What both tasks do alike: read under limits, look into dependencies, and print findings. */
public abstract class ReadingTask extends DefaultTask implements ReadingOptions {
    interface Work<T> {
        T with(ClassLoader dependencies) throws IOException;
    }

    ReadingTask() {}

    @Inject
    @SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements such getters itself.
    protected abstract ProjectLayout getLayout();

    /** The jars in which schemas and custom annotators are looked for. */
    @Classpath
    public abstract ConfigurableFileCollection getClasspath();

    /** Does some work, and turns what a user can mend into a plain failure of the build. */
    final <T> T run(Work<T> work) {
        try {
            List<URL> jars = new ArrayList<>();
            for (File jar : getClasspath()) {
                jars.add(jar.toURI().toURL());
            }
            try (URLClassLoader dependencies =
                    new URLClassLoader(jars.toArray(URL[]::new), ReadingTask.class.getClassLoader())) {
                return work.with(dependencies);
            }
        } catch (IOException e) {
            throw new GradleException(IoFailures.describe(e));
        } catch (IllegalArgumentException refused) {
            throw new GradleException(String.valueOf(refused.getMessage()));
        }
    }

    final Limits limits() {
        Limits usual = Limits.DEFAULT;
        return usual.withMaxFileSize(valueOf(getMaxFileSize()).map(Sizes::parse).orElse(usual.maxFileSize()))
                .withMaxDepth(getMaxDepth().getOrElse(usual.maxDepth()))
                .withMaxAliasNodes(getMaxAliasNodes().getOrElse(usual.maxAliasNodes()));
    }

    /** Prints the findings, and fails the build on an error or, where it is strict, on a warning. */
    final void conclude(Report report, boolean strict) {
        for (Finding finding : report.findings()) {
            String hint = finding.hint() == null ? "" : "\n  hint: " + Printable.of(finding.hint());
            getLogger().log(finding.severity() == Severity.ERROR ? LogLevel.ERROR : LogLevel.WARN, finding + hint);
        }
        if (report.hasErrors() || (strict && report.warnings() > 0)) {
            throw new VerificationException("Found " + Words.count(report.errors(), "error") + " and "
                    + Words.count(report.warnings(), "warning"));
        }
    }

    static <T> Optional<T> valueOf(Provider<T> option) {
        return Optional.ofNullable(option.getOrNull());
    }

    static Optional<Path> pathOf(Provider<? extends FileSystemLocation> option) {
        return valueOf(option).map(location -> location.getAsFile().toPath());
    }

    static boolean isOn(Provider<Boolean> option) {
        return option.getOrElse(false);
    }
}
