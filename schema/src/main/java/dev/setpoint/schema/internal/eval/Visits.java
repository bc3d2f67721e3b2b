package dev.setpoint.schema.internal.eval;

import com.networknt.schema.Schema;
import com.networknt.schema.annotation.Annotation;
import com.networknt.schema.path.NodePath;
import dev.setpoint.schema.spi.tree.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * What each definition made of each node, in one evaluation. Without references a schema is a tree, so only they can bring one
 * subschema to one node again. Recalling the outcome there keeps any schema from taking exponential time.
 */
final class Visits {
    private static final Outcome PASSED = new Outcome(true, List.of(), 0, List.of());

    /** A pass of so few steps costs less to repeat than to keep, and many values under many definitions would fill the memory. */
    private static final int CHEAP = 16;

    private final Run run;
    private final Map<Visit, Outcome> outcomes = new HashMap<>();
    private int recalledRemarks;

    /** Beside the definition and the node, it holds all else that changes what an evaluation reports. */
    private record Visit(
            Schema definition, Node node, Run.Mode mode, Identity rule, boolean tracksMembers, boolean tracksItems) {}

    /**
     * The result of a visit.
     *
     * @param outerSchemas how many of the schemas of a failure on the node itself lie outside the definition
     * @param evaluated the members and items that it evaluated, as networknt notes them
     */
    private record Outcome(boolean passed, List<Remark> remarks, int outerSchemas, List<Annotation> evaluated) {}

    Visits(Run run) {
        this.run = run;
    }

    void apply(Schema definition, JsonNode value, NodePath at) {
        Visit visit = new Visit(
                definition,
                run.nodeAt(at),
                run.mode,
                new Identity(run.rule()),
                run.isUnevaluatedPropertiesPresent(),
                run.isUnevaluatedItemsPresent());
        Outcome outcome = outcomes.get(visit);
        if (outcome == null) {
            long stepsBefore = run.stepsLeft();
            outcome = evaluate(definition, value, at);
            if (!outcome.equals(PASSED) || stepsBefore - run.stepsLeft() > CHEAP) {
                outcomes.put(visit, outcome);
            }
        } else {
            recall(outcome, visit.node(), at);
        }
        run.spend((long) Run.STEPS_OF_A_REMARK * outcome.remarks().size());
        if (!outcome.passed()) {
            run.failWithoutRemark();
        }
    }

    private Outcome evaluate(Schema definition, JsonNode value, NodePath at) {
        int remarksBefore = run.remarks.size();
        int annotationsBefore = annotationsAt(at).size();
        int recalledBefore = recalledRemarks;
        boolean passed = run.passes(definition, value, at, run.mode);
        List<Remark> remarks = run.remarks.subList(remarksBefore, run.remarks.size());
        List<Annotation> annotations = annotationsAt(at);
        if (passed && remarks.isEmpty() && annotations.size() == annotationsBefore) {
            return PASSED;
        }
        // What is recalled twice at each level would otherwise double at each level.
        Set<Object> seen = new HashSet<>();
        if (recalledRemarks != recalledBefore) {
            remarks.removeIf(remark -> !seen.add(essence(remark)));
        }
        List<Annotation> evaluated = annotations.subList(annotationsBefore, annotations.size()).stream()
                .filter(each -> each.isValid() && seen.add(List.of(each.getKeyword(), new Identity(each.getValue()))))
                .toList();
        return new Outcome(
                passed,
                List.copyOf(remarks),
                remarks.isEmpty() ? 0 : run.schemasOfValue().size(),
                evaluated);
    }

    /** A remark on the node itself names the schemas that led to it, which are others this time. */
    private void recall(Outcome outcome, Node node, NodePath at) {
        List<JsonNode> outer = outcome.remarks().isEmpty() ? List.of() : run.schemasOfValue();
        for (Remark remark : outcome.remarks()) {
            recalledRemarks++;
            if (remark instanceof Failure failure && failure.node().equals(node)) {
                Stream<JsonNode> inner =
                        failure.schemas().stream().limit(failure.schemas().size() - outcome.outerSchemas());
                run.remarks.add(
                        failure.reachedBy(Stream.concat(inner, outer.stream()).toList()));
            } else if (remark instanceof Remark.Slot && remark.node().equals(node)) {
                run.remarks.add(new Remark.Slot(outer.get(outer.size() - 1), node));
            } else {
                run.remarks.add(remark);
            }
        }
        for (Annotation each : outcome.evaluated()) {
            run.spend(Run.STEPS_OF_A_REMARK);
            run.getAnnotations()
                    .put(new Annotation(
                            each.getKeyword(), at, each.getSchemaLocation(), run.getEvaluationPath(), each.getValue()));
        }
    }

    private List<Annotation> annotationsAt(NodePath at) {
        return run.tracksEvaluated() ? run.getAnnotations().asMap().getOrDefault(at, List.of()) : List.of();
    }

    /** Returns what two remarks share if they say the same, whichever way led to them. */
    private static List<Object> essence(Remark remark) {
        if (remark instanceof Failure failure) {
            JsonNode adviser = failure.schemas().stream()
                    .filter(schema -> schema.has("x-linkml-finding"))
                    .reduce(failure.schema(), (inner, outer) -> outer);
            return List.of(
                    failure.node(),
                    failure.keyword(),
                    failure.field(),
                    failure.isWarning(),
                    new Identity(failure.schema()),
                    new Identity(failure.rule()),
                    new Identity(adviser));
        }
        if (remark instanceof Remark.Omitted) {
            return List.of(remark.node());
        }
        return List.of(
                remark.node(),
                new Identity(remark instanceof Remark.Slot slot ? slot.schema() : ((Remark.Deferred) remark).value()));
    }
}
