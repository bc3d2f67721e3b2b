package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gathers why the API server would refuse one object, leaving out what only follows from an earlier error. */
final class Refusals {
    static final RuleId CONFLICT = RuleId.of("field.conflict");

    private final Findings earlier;
    private final Findings own = new Findings();
    private final List<Problem> problems = new ArrayList<>();

    Refusals(Findings earlier) {
        this.earlier = earlier;
    }

    /** Returns the problems at the nodes of the decoded tree, whose parents tell what a merge put where. */
    List<Problem> problems() {
        return problems;
    }

    void add(Problem problem) {
        problems.add(problem);
        own.add(problem);
    }

    void error(RuleId rule, Node at, String message, String hint) {
        if (!isInDoubt(at)) {
            add(Problem.error(rule, at, message, hint));
        }
    }

    /** Reports each value that has the key of one before it. An empty key is no key. */
    void requireDistinct(List<Node> values, Function<Node, String> keyOf, String taken, String hint) {
        Set<String> keys = new HashSet<>();
        for (Node value : values) {
            String key = value.exists() ? keyOf.apply(value) : "";
            if (!key.isEmpty() && !keys.add(key)) {
                error(CommonRules.VALUE_DUPLICATE, value, quote(value) + " is already " + taken, hint);
            }
        }
    }

    boolean isInDoubt(Node value) {
        return Soundness.isInDoubt(value, earlier) || Soundness.isInDoubt(value, own);
    }

    /** Whether a rule can rely on these values, or on their absence. */
    boolean areSound(Node... values) {
        return Stream.of(values)
                .allMatch(value ->
                        !isInDoubt(value) && Soundness.isSound(value, earlier) && Soundness.isSound(value, own));
    }

    String quote(Node value) {
        return earlier.quote(value);
    }
}
