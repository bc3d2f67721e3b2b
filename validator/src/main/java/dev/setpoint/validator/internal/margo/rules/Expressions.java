package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.rc3.SelectorFields.MATCH_EXPRESSIONS;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.JsonPointers;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.names.margo.rc3.EligibilityRuleFields;
import dev.setpoint.validator.spi.names.margo.rc3.MatchExpressionFields;
import dev.setpoint.validator.spi.names.margo.rc3.OperatorValues;
import java.util.List;

/** What the schema cannot say of an eligibility expression: the form of its key, and values that go together. */
final class Expressions {
    private static final RuleId KEY = RuleId.of("expression.key");
    private static final RuleId OPERANDS = RuleId.of("expression.operands");

    private Expressions() {}

    static void check(Profile profile, Findings findings) {
        for (Node rule : profile.eligibilityRules().items()) {
            checkSelector(rule.get(EligibilityRuleFields.PROPERTY_SELECTOR), false, findings);
            checkSelector(rule.get(EligibilityRuleFields.LABEL_SELECTOR), true, findings);
        }
    }

    private static void checkSelector(Node selector, boolean ofLabels, Findings findings) {
        for (Node expression : selector.get(MATCH_EXPRESSIONS).items()) {
            Node operator = expression.get(MatchExpressionFields.OPERATOR);
            if (ofLabels && operator.text().startsWith("Contains") && !findings.hasErrorAt(operator)) {
                findings.error(
                        OPERANDS,
                        operator,
                        findings.quote(operator) + " tests a list of objects, which no label is",
                        "test a label with `In`, or move the expression to `propertySelector`");
                continue;
            }
            if (!ofLabels) {
                checkPointer(expression.get(MatchExpressionFields.KEY), findings);
            }
            if (Soundness.isSound(expression.get(MatchExpressionFields.VALUES), findings)) {
                checkValues(
                        operator.text(),
                        expression.get(MatchExpressionFields.VALUES).items(),
                        findings);
            }
            checkSelector(expression.get(MatchExpressionFields.ITEM_SELECTOR), false, findings);
        }
    }

    private static void checkPointer(Node key, Findings findings) {
        if (Soundness.isSoundText(key, findings) && !JsonPointers.isWellFormed(key.text())) {
            findings.error(
                    KEY,
                    key,
                    findings.quote(key) + " is not a JSON pointer",
                    "start it with `/`, like `/vendor`, and write `~` as `~0`; a label goes under `labelSelector`");
        }
    }

    private static void checkValues(String operator, List<Node> values, Findings findings) {
        boolean ordered = operator.equals(OperatorValues.GT) || operator.equals(OperatorValues.LT);
        for (int i = 0; i < values.size(); i++) {
            Node value = values.get(i);
            if (ordered && NodeValues.number(value).isEmpty()) {
                findings.error(
                        OPERANDS, value, findings.quote(value) + " is not a number", "`Gt` and `Lt` take one number");
                return;
            }
            if (i > 0 && (value.kind() != values.get(0).kind() || value.kind() == Node.Kind.BOOLEAN)) {
                findings.error(
                        OPERANDS,
                        value,
                        findings.quote(value) + " cannot be listed with " + findings.quote(values.get(0)),
                        "list only texts, only numbers, or one boolean");
                return;
            }
        }
    }
}
