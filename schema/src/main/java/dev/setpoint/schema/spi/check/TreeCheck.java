package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.internal.eval.Evaluation;
import dev.setpoint.schema.internal.eval.Failure;
import dev.setpoint.schema.internal.eval.OverBudgetException;
import dev.setpoint.schema.internal.eval.Remark;
import dev.setpoint.schema.internal.eval.TooManyStepsException;
import dev.setpoint.schema.spi.model.Layout;
import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.pattern.Patterns;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One check of one tree: evaluate, conceal, then turn what failed into one violation for each mistake. */
final class TreeCheck {
    private static final RuleId CHECK_STEPS = RuleId.of("limit.check-steps");
    private static final RuleId FINDINGS = RuleId.of("limit.findings");

    private final Prepared schema;
    private final String root;
    private final Node tree;
    private final boolean itemByItem;
    private final Findings findings;

    TreeCheck(Prepared schema, String root, Node tree, boolean itemByItem, Findings findings) {
        this.schema = schema;
        this.root = root;
        this.tree = tree;
        this.itemByItem = itemByItem;
        this.findings = findings;
    }

    List<Violation> violations() {
        try {
            return tree.exists() ? inspect() : List.of();
        } catch (OverBudgetException e) {
            new SensitiveFields(schema.sensitiveFields(), findings).concealIn(tree);
            Node at = find(tree, e.text()).orElse(tree);
            return List.of(
                    Violation.of(Violation.Kind.LIMIT, at, Patterns.overBudget(e.pattern(), at, schema.limits())));
        } catch (TooManyStepsException e) {
            findings.conceal(tree);
            String message = "checking this against its schema takes more than the limit of "
                    + Words.count(schema.limits().maxCheckSteps(), "step");
            String hint = "split the document, or raise the limit with " + OptionName.MAX_CHECK_STEPS.quoted()
                    + " or `Limits.withMaxCheckSteps`";
            return List.of(Violation.of(Violation.Kind.LIMIT, tree, Problem.error(CHECK_STEPS, tree, message, hint)));
        } catch (StackOverflowError e) {
            findings.conceal(tree);
            return List.of(Violation.of(Violation.Kind.LIMIT, tree, Binder.tooDeepForStack(tree)));
        }
    }

    private List<Violation> inspect() {
        Set<Node> ambiguous = AmbiguousScalars.in(tree);
        Evaluation evaluation = schema.evaluator().evaluate(root, tree, itemByItem, ambiguous);
        for (Node secret : evaluation.sensitive()) {
            findings.conceal(secret);
        }
        if (evaluation.remarks().isEmpty() && ambiguous.isEmpty()) {
            return List.of();
        }
        List<Failure> failures = only(Failure.class, evaluation);
        Violations found = new Violations(findings);
        Layout layout = new Layout(schema.model(), root, tree, itemByItem);
        if (!failures.isEmpty()) {
            concealUnreached(failures);
            new Explanation(schema.evaluator(), layout, found).explain(failures);
        }
        tellOfOmitted(only(Remark.Omitted.class, evaluation), found);
        new DeferredKeywords(found).judge(only(Remark.Deferred.class, evaluation));
        if (!ambiguous.isEmpty()) {
            new AmbiguousScalars(schema.evaluator(), layout, found)
                    .judge(ambiguous, only(Remark.Slot.class, evaluation));
        }
        return found.list();
    }

    private void tellOfOmitted(List<Remark.Omitted> omitted, Violations found) {
        if (!omitted.isEmpty()) {
            // A failure that was left out cannot say what it kept the check from reaching.
            new SensitiveFields(schema.sensitiveFields(), findings).concealIn(tree);
            String message = "there are so many mistakes that only the first is reported for "
                    + Words.count(omitted.size(), "value");
            Problem problem = Problem.warning(FINDINGS, tree, message, "mend these, and check again");
            found.add(Violation.of(Violation.Kind.LIMIT, tree, problem));
        }
    }

    private void concealUnreached(List<Failure> failures) {
        SensitiveFields sensitive = new SensitiveFields(schema.sensitiveFields(), findings);
        for (Failure failure : failures) {
            if (failure.isUnknownField()) {
                sensitive.concealUnknown(failure.node().get(failure.field()));
            } else if (failure.is("enum") || failure.is("const")) {
                // It may be a designator, whose subtype's fields were then never looked at.
                sensitive.concealIn(failure.node().parent());
            } else if (failure.is("type") || failure.isMissingField()) {
                sensitive.concealIn(failure.node());
            }
        }
    }

    private static <T> List<T> only(Class<T> type, Evaluation evaluation) {
        List<T> remarks = new ArrayList<>();
        for (Remark remark : evaluation.remarks()) {
            if (type.isInstance(remark)) {
                remarks.add(type.cast(remark));
            }
        }
        return remarks;
    }

    private static Optional<Node> find(Node node, String text) {
        if (node.isScalar() && node.text().equals(text)) {
            return Optional.of(node);
        }
        for (Node child : node.children()) {
            Optional<Node> found = child.name().equals(text) ? Optional.of(child.key()) : find(child, text);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }
}
