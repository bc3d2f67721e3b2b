package dev.setpoint.generator.spi.build;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Sizes;
import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.report.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The options that every goal has. The fields of all goals are named after the options, and null stands for one that is not set. */
public class BuildGoal {
    public Collection<File> dependencies = List.of();
    public @Nullable String rootClass;
    public @Nullable Path importMap;
    public @Nullable String maxFileSize;
    public @Nullable Integer maxDepth;
    public @Nullable Integer maxAliasNodes;
    public @Nullable Long maxPatternSteps;
    public @Nullable Long maxCheckSteps;
    public List<String> ignore = List.of();
    public boolean strict;

    final BuildTool tool;

    public BuildGoal(BuildTool tool) {
        this.tool = tool;
    }

    /** Something that is done with the project's dependencies at hand. */
    public interface Work<T> {
        T with(ClassLoader dependencies) throws IOException, BuildFailure;
    }

    /** Does some work, and turns a refused option or an unreadable file into a plain failure. */
    public final <T> T attempt(Work<T> work) throws BuildFailure {
        try (DependencyLoader loader = new DependencyLoader(dependencies, BuildGoal.class.getClassLoader())) {
            return work.with(loader);
        } catch (IOException e) {
            throw new BuildFailure(IoFailures.describe(e));
        } catch (IllegalArgumentException refused) {
            throw new BuildFailure(refused.getMessage());
        }
    }

    /** Throws {@link IllegalArgumentException} for a malformed limit. */
    public final Limits limits() {
        Limits usual = Limits.DEFAULT;
        return usual.withMaxFileSize(maxFileSize == null ? usual.maxFileSize() : Sizes.parse(maxFileSize))
                .withMaxDepth(Objects.requireNonNullElse(maxDepth, usual.maxDepth()))
                .withMaxAliasNodes(Objects.requireNonNullElse(maxAliasNodes, usual.maxAliasNodes()))
                .withMaxPatternSteps(Objects.requireNonNullElse(maxPatternSteps, usual.maxPatternSteps()))
                .withMaxCheckSteps(Objects.requireNonNullElse(maxCheckSteps, usual.maxCheckSteps()));
    }

    /** Prints the findings, and returns the value unless there are errors. */
    public final <T> T required(Checked<T> result, String subject) throws BuildFailure {
        result.report().findings().forEach(tool::print);
        return result.value()
                .orElseThrow(() -> new BuildFailure(
                        subject + " " + Words.count(result.report().errors(), "error")));
    }

    /** Returns the constant that an option's value names, in any letter case. */
    public final <E extends Enum<E>> E choice(String option, String value, E[] choices) throws BuildFailure {
        for (E choice : choices) {
            if (choice.name().equalsIgnoreCase(value.strip())) {
                return choice;
            }
        }
        List<String> names = Stream.of(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        throw new BuildFailure(tool.spell(option) + " takes " + Words.anyOf(names) + ", not " + Words.quote(value));
    }

    final boolean fails(Report report) {
        return report.hasErrors() || (strict && report.warnings() > 0);
    }

    /** Returns a failure whose message has the name of an option at each {@code %s}. */
    final BuildFailure refusal(String message, String... options) {
        return new BuildFailure(
                message.formatted(Stream.of(options).map(tool::spell).toArray()));
    }
}
