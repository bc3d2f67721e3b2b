package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.tree.Located;
import dev.setpoint.schema.spi.tree.Place;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finding in the making: still tied to its source, and not yet cleared of secrets.
 *
 * @param ifSecret the words to use if the value that it points at turns out to be a secret
 */
public record Problem(
        RuleId rule,
        Severity severity,
        Place place,
        String message,
        @Nullable String hint,
        List<Repair> repairs,
        @Nullable Wording ifSecret) {

    /** A message and its hint. */
    public record Wording(String message, @Nullable String hint) {}

    public Problem(RuleId rule, Severity severity, Place place, String message, @Nullable String hint) {
        this(rule, severity, place, message, hint, List.of(), null);
    }

    public static Problem error(RuleId rule, Located at, String message, @Nullable String hint) {
        return new Problem(rule, Severity.ERROR, at.place(), message, hint);
    }

    public static Problem warning(RuleId rule, Located at, String message, @Nullable String hint) {
        return new Problem(rule, Severity.WARNING, at.place(), message, hint);
    }

    public Problem at(Located other) {
        return new Problem(rule, severity, other.place(), message, hint, repairs, ifSecret);
    }

    public Problem withSeverity(Severity other) {
        return new Problem(rule, other, place, message, hint, repairs, ifSecret);
    }

    public Problem fixedBy(Repair repair) {
        return fixedBy(List.of(repair));
    }

    /** Offers some ways to mend the problem. Where there are several, none is taken without asking. */
    public Problem fixedBy(List<Repair> ways) {
        List<Repair> offered =
                ways.size() > 1 ? ways.stream().map(Repair::onRequest).toList() : ways;
        return new Problem(rule, severity, place, message, hint, offered, ifSecret);
    }

    /** Offers to correct the key or scalar that the problem points at to the closest of some names. */
    public Problem respeltAs(Collection<String> candidates) {
        return place.node() == null ? this : fixedBy(Repair.closest(place.node(), candidates));
    }

    /** Leaves the choice of its fixes to a person, as for a name whose document may simply not have been given. */
    public Problem onRequest() {
        return fixedBy(repairs.stream().map(Repair::onRequest).toList());
    }

    /** Gives a second wording to a problem that names its value before anyone knows whether that is a secret. */
    public Problem orIfSecret(String discreetMessage, @Nullable String discreetHint) {
        return new Problem(rule, severity, place, message, hint, repairs, new Wording(discreetMessage, discreetHint));
    }

    public Problem worded(String otherMessage, @Nullable String otherHint) {
        return new Problem(rule, severity, place, otherMessage, otherHint, repairs, null);
    }

    Problem discreetly() {
        return ifSecret == null ? this : worded(ifSecret.message(), ifSecret.hint());
    }
}
