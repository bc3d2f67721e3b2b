package dev.setpoint.validator.internal.margo.rules;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The places of one component that parameters write, as a tree, in which two that overlap meet on the way down. */
final class WrittenPlaces {
    private static final RuleId CLASH = RuleId.of("pointer.clash");

    private final String component;
    private final Branch root = new Branch(null);

    private record Writer(Parameter parameter, Node pointer) {}

    private static final class Branch {
        /** The first to come this way. It wrote this very place if nothing is below. */
        final @Nullable Writer writer;

        /** Most branches have one below them or none, so only the further ones go into a map. */
        @Nullable
        Step firstStep;

        @Nullable
        Branch firstBelow;

        @Nullable
        Map<Step, Branch> othersBelow;

        boolean isList;

        Branch(@Nullable Writer writer) {
            this.writer = writer;
        }

        /** Returns the branch that a step leads to, or null after making it lead to the given one. */
        @Nullable
        Branch putIfAbsent(Step step, Branch below) {
            if (firstBelow == null) {
                firstStep = step;
                firstBelow = below;
                return null;
            }
            if (step.equals(firstStep)) {
                return firstBelow;
            }
            if (othersBelow == null) {
                othersBelow = new HashMap<>();
            }
            return othersBelow.putIfAbsent(step, below);
        }
    }

    WrittenPlaces(String component) {
        this.component = component;
    }

    void write(List<Step> steps, Parameter parameter, Node pointer, Findings findings) {
        Writer writer = new Writer(parameter, pointer);
        Branch branch = root;
        boolean fresh = true;
        for (Step step : steps) {
            boolean index = step instanceof Step.Index;
            if (!fresh && branch.firstBelow == null) {
                clash(writer, "lies inside", branch, findings);
                return;
            }
            if (!fresh && branch.isList != index) {
                clash(
                        writer,
                        index ? "makes a list of a mapping in" : "makes a mapping of a list in",
                        branch,
                        findings);
                return;
            }
            branch.isList = index;
            Branch next = new Branch(writer);
            Branch known = branch.putIfAbsent(step, next);
            fresh = known == null;
            branch = known == null ? next : known;
        }
        if (!fresh && branch.firstBelow != null) {
            clash(writer, "would replace", branch, findings);
        } else if (!fresh && !Objects.requireNonNull(branch.writer).parameter.equals(parameter)) {
            clash(writer, "is the same place as", branch, findings);
        }
    }

    private void clash(Writer writer, String relation, Branch branch, Findings findings) {
        Writer first = Objects.requireNonNull(branch.writer);
        findings.error(
                CLASH,
                writer.pointer,
                findings.quote(writer.pointer) + " " + relation + " " + findings.quote(first.pointer)
                        + ", which parameter " + Words.quote(first.parameter.name()) + " writes in component "
                        + Words.quote(component),
                "point this or the one on line " + first.pointer.place().line()
                        + " elsewhere, or only one takes effect");
    }
}
