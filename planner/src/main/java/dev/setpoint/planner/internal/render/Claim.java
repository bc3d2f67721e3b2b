package dev.setpoint.planner.internal.render;

import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.Span;
import dev.setpoint.schema.internal.report.RuleId;
import dev.setpoint.schema.internal.report.Words;
import dev.setpoint.schema.internal.tree.Place;

/** A name that one document of a state has taken. It keeps the position, and lets go of the document. */
record Claim(Name name, String file, Span span, String pointer) {
    private static final RuleId DUPLICATE = RuleId.of("unit.duplicate");

    record Name(String kind, String text) {}

    static Claim of(String kind, String name, Place place) {
        return new Claim(new Name(kind, name), place.source().name(), place.span(), place.pointer());
    }

    Finding clashWith(Claim first) {
        return new Finding(
                DUPLICATE.name(),
                Severity.ERROR,
                "the state already has the " + name.kind + " " + Words.quote(name.text) + ", from " + first.file + ":"
                        + first.span.line(),
                "remove one of the two, or give it a name of its own",
                file,
                span,
                pointer,
                null);
    }
}
