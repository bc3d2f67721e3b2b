package dev.setpoint.planner.internal.render;

import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.Span;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A name that one document of a state has taken. It keeps the position, and lets go of the document.
 *
 * @param copyHint the hint for a clash with its original, if the document may be a copy, and otherwise empty
 */
public record TakenName(
        RuleId rule, String kind, String name, String file, Span span, String pointer, String copyHint) {
    private static final Finding.Excerpt NO_SOURCE_LINE = new Finding.Excerpt("", 0, 0);

    public static TakenName of(RuleId rule, String kind, String name, Place place) {
        return new TakenName(rule, kind, name, place.source().name(), place.span(), place.pointer(), "");
    }

    public TakenName asCopy(String hint) {
        return new TakenName(rule, kind, name, file, span, pointer, hint);
    }

    public boolean isCopy() {
        return !copyHint.isEmpty();
    }

    /** Returns an error for each claim to a name that an earlier one has. */
    public static Report clashes(List<TakenName> claims) {
        Map<List<String>, TakenName> taken = new HashMap<>();
        List<Finding> findings = new ArrayList<>();
        for (TakenName claim : claims) {
            TakenName first = taken.putIfAbsent(List.of(claim.kind, claim.name), claim);
            if (first != null) {
                findings.add(claim.clashWith(first));
            }
        }
        return new Report(0, 0, findings);
    }

    private Finding clashWith(TakenName first) {
        return new Finding(
                rule.name(),
                Severity.ERROR,
                "the state already has the " + kind + " " + Words.quote(name) + ", from " + first.file + ":"
                        + first.span.line(),
                isCopy() == first.isCopy()
                        ? "remove one of the two, or make this one unique"
                        : copyHint + first.copyHint,
                file,
                span,
                pointer,
                NO_SOURCE_LINE);
    }
}
