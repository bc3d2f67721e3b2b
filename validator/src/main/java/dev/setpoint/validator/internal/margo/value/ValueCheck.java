package dev.setpoint.validator.internal.margo.value;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.pattern.Match;
import dev.setpoint.schema.spi.pattern.Patterns;
import dev.setpoint.schema.spi.pattern.Regex;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Holds the parameter values of one document to their validation schemas. A value gets one finding at most. */
public final class ValueCheck {
    private static final RuleId EMPTY = RuleId.of("parameter.empty");
    private static final RuleId TYPE = RuleId.of("parameter.type");
    private static final RuleId OPTION = RuleId.of("parameter.option");
    private static final RuleId LENGTH = RuleId.of("parameter.length");
    private static final RuleId RANGE = RuleId.of("parameter.range");
    private static final RuleId PRECISION = RuleId.of("parameter.precision");
    private static final RuleId PATTERN = RuleId.of("parameter.pattern");

    private final Predicate<String> isSecret;
    private final Limits limits;
    private final Findings findings;
    /** Patterns that ran out of steps. The document has failed by then, so they get no second budget. */
    private final Set<Regex> stalled = new HashSet<>();

    public ValueCheck(Predicate<String> isSecret, Limits limits, Findings findings) {
        this.isSecret = isSecret;
        this.limits = limits;
        this.findings = findings;
    }

    /** Checks a scalar or a list, which may come from anywhere: a deployment, a default, or a file of values. */
    public void check(String parameter, Node value, Collection<ValueSchema> schemas) {
        for (ValueSchema schema : schemas) {
            if (Soundness.isSound(value, findings)) {
                new Trial(parameter, schema).checkWhole(value);
            }
        }
    }

    /** One parameter against one schema. */
    private final class Trial {
        private final String parameter;
        private final ValueSchema schema;

        Trial(String parameter, ValueSchema schema) {
            this.parameter = parameter;
            this.schema = schema;
        }

        void checkWhole(Node value) {
            if (!value.hasValue() || (value.text().isEmpty() && value.children().isEmpty())) {
                checkEmpty(value);
            } else if (!schema.takesList()) {
                checkScalar(value);
            } else if (value.isList()) {
                value.items().forEach(this::checkScalar);
            } else {
                fail(TYPE, value, "is not a list", "write even one element in `[` and `]`");
            }
        }

        private void checkEmpty(Node value) {
            if (!schema.allowsEmpty()) {
                findings.error(
                        EMPTY, value, "parameter " + Words.quote(parameter) + " is empty", advice("give it a value"));
            }
        }

        private void checkScalar(Node value) {
            if (schema.settlesReadingOf(value)) {
                findings.dismissWarnings(value);
            }

            if (value.isString() && value.text().isEmpty()) {
                checkEmpty(value);
            } else if (schema.type().read(value).isEmpty()) {
                fail(
                        TYPE,
                        value,
                        "is not " + schema.type().phrase(),
                        "write " + schema.type().phrase());
            } else if (!schema.offers(value)) {
                fail(OPTION, value, "is not one of its options", "choose " + schema.choices());
            } else if (isWithinBounds(value)) {
                schema.pattern().ifPresent(pattern -> checkPattern(value, pattern));
            }
        }

        private boolean isWithinBounds(Node value) {
            for (Measure measure : Measure.values()) {
                Optional<BigDecimal> size = measure.of(value, schema.type());
                if (size.isPresent()
                        && (exceeds(value, measure, size.get(), false) || exceeds(value, measure, size.get(), true))) {
                    return false;
                }
            }
            return true;
        }

        private boolean exceeds(Node value, Measure measure, BigDecimal size, boolean upper) {
            Optional<BigDecimal> bound = schema.bound(measure, upper);
            if (bound.isEmpty() || size.compareTo(bound.get()) != (upper ? 1 : -1)) {
                return false;
            }
            String limit = (upper ? "at most " : "at least ") + bound.get();
            String beyond = (upper ? "above the maximum of " : "below the minimum of ") + bound.get();
            switch (measure) {
                case VALUE -> fail(RANGE, value, "is " + beyond, "give a value of " + limit);
                case LENGTH -> fail(LENGTH, value, "has a length " + beyond, "give a value whose length is " + limit);
                case PRECISION ->
                    fail(
                            PRECISION,
                            value,
                            "has a precision " + beyond,
                            "make the count of digits after the point " + limit);
            }
            return true;
        }

        private void checkPattern(Node value, Regex pattern) {
            Match match = stalled.contains(pattern) ? Match.YES : pattern.matches(value.text(), limits);
            if (match == Match.OVER_BUDGET) {
                stalled.add(pattern);
                hideIfSecret(value);
                findings.add(Patterns.overBudget(pattern.source(), value, limits));
            } else if (match == Match.NO) {
                fail(PATTERN, value, "does not match " + Words.quote(pattern.source()), "make the whole value match");
            }
        }

        private void fail(RuleId rule, Node value, String fault, String remedy) {
            hideIfSecret(value);
            findings.dismissWarnings(value);
            findings.error(
                    rule,
                    value,
                    findings.quote(value) + " for parameter " + Words.quote(parameter) + " " + fault,
                    advice(remedy));
        }

        private void hideIfSecret(Node value) {
            if (isSecret.test(parameter)) {
                findings.conceal(value);
            }
        }

        private String advice(String remedy) {
            return remedy + ", as schema " + Words.quote(schema.name()) + " at " + NodeValues.where(schema.node())
                    + " asks";
        }
    }
}
