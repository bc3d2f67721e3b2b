package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.internal.eval.Failure;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Located;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** What a schema's {@code x-linkml-finding} says about a failure. */
record Advice(Optional<String> rule, Optional<String> hint, Optional<String> expected) {
    static final Advice NONE = new Advice(Optional.empty(), Optional.empty(), Optional.empty());

    static Advice in(JsonNode schema) {
        return read(schema.path("x-linkml-finding"));
    }

    static Advice read(JsonNode finding) {
        return new Advice(
                finding.path("rule").stringValueOpt(),
                finding.path("hint").stringValueOpt(),
                finding.path("expected").stringValueOpt());
    }

    /** A slot's advice overrides that of its enum or its branches, and a rule's overrides both. */
    static Advice of(Failure failure) {
        Advice advice = NONE;
        if (!failure.is("type") && !failure.isMissingField() && !failure.isUnknownField()) {
            for (JsonNode schema : failure.schemas()) {
                boolean leadsHere = schema.has("$ref") || schema.has("anyOf") || schema.has("oneOf");
                if (!leadsHere && !isSame(schema, failure.schema())) {
                    break;
                }
                advice = in(schema).over(advice);
            }
        }
        return in(failure.rule()).over(advice);
    }

    @SuppressWarnings("ReferenceEquality") // Two equal schemas may stand in different places.
    static boolean isSame(JsonNode one, JsonNode other) {
        return one == other;
    }

    /** Words a failure, with the schema's rule id and hint in place of the general ones. */
    static Problem problem(Failure failure, RuleId rule, Located at, String message, String hint) {
        return of(failure)
                .error(rule, at, message, hint)
                .withSeverity(failure.isWarning() ? Severity.WARNING : Severity.ERROR);
    }

    Problem error(RuleId general, Located at, String message, String generalHint) {
        return Problem.error(rule.map(RuleId::of).orElse(general), at, message, hint.orElse(generalHint));
    }

    boolean isEmpty() {
        return rule.isEmpty() && hint.isEmpty() && expected.isEmpty();
    }

    private Advice over(Advice other) {
        return new Advice(rule.or(other::rule), hint.or(other::hint), expected.or(other::expected));
    }
}
