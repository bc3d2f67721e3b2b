package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** The violations of one check so far. It sees to it that a scalar or a key is faulted once. */
final class Violations {
    private final Findings findings;
    private final List<Violation> list = new ArrayList<>();
    private final Set<Node> faulted = new HashSet<>();
    private final Set<Node> uninspected = new HashSet<>();
    private final Map<Node, Set<String>> explainedGaps = new HashMap<>();

    private final IdentityHashMap<JsonNode, Collection<String>> choices = new IdentityHashMap<>();

    private boolean hasErrors;

    Violations(Findings findings) {
        this.findings = findings;
    }

    List<Violation> list() {
        return list;
    }

    boolean hasErrors() {
        return hasErrors;
    }

    /** Names a value for a message; see {@link Findings#quote}. */
    String quote(Node value) {
        return findings.quote(value);
    }

    /** Whether a message may say anything that is derived from the scalar's text. */
    boolean mayShow(Node scalar) {
        return findings.quote(scalar).startsWith("`");
    }

    /** Returns the names or values that a part of a schema allows, which each mistake against it searches for the closest. */
    Collection<String> choicesOf(JsonNode part, Supplier<Collection<String>> names) {
        return choices.computeIfAbsent(part, same -> Spelling.prepared(names.get()));
    }

    /** Adds a violation, unless it points at a scalar or key that the reader or this check has found an error in. */
    void add(Violation violation) {
        Node at = violation.problem().place().node();
        if (at != null && !at.isMapping() && !at.isList()) {
            if (findings.hasErrorAt(at) || faulted.contains(at)) {
                return;
            }
            if (violation.problem().severity() == Severity.ERROR) {
                faulted.add(at);
            }
        }
        hasErrors |= violation.problem().severity() == Severity.ERROR;
        list.add(violation.problem().repairs().isEmpty() ? violation.fixedBy(Repairs.of(violation)) : violation);
    }

    /** Notes that the schema had nothing to say of what is in a node, so that nothing more is made of it. */
    void leaveUninspected(Node node) {
        uninspected.add(node);
    }

    boolean isInspected(Node node) {
        for (Node above = node; !uninspected.isEmpty() && above.exists(); above = above.parent()) {
            if (uninspected.contains(above)) {
                return false;
            }
        }
        return true;
    }

    /** Notes that a violation accounts for the absence of a field. Returns whether it is the first to do so. */
    boolean explainGap(Node object, String field) {
        return explainedGaps.computeIfAbsent(object, same -> new HashSet<>()).add(field);
    }

    /** Whether no absence of a field has been reported for this object. */
    boolean isSound(Node object) {
        return !explainedGaps.containsKey(object);
    }

    boolean isExplained(Node object, String field) {
        return explainedGaps.getOrDefault(object, Set.of()).contains(field);
    }
}
