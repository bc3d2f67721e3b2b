package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A path of an update. It takes what the update has there, or deletes what the state has if the update has nothing. */
record Mask(List<String> segments, Place place) {
    static final String ROOT = "desiredState";

    private static final RuleId NOT_FOUND = RuleId.of("mask.no-such-field");
    private static final RuleId NO_EFFECT = RuleId.of("mask.no-effect");
    private static final RuleId WILDCARD = RuleId.of("mask.wildcard");

    private static final Set<String> STATE_MAPS = Set.of("workloads", "configs");
    private static final Set<String> WORKLOAD_MAPS =
            Set.of("tags", "dependencies", "configs", "controlInterfaceAccess");

    /** A mask is in no file, so its findings point into its own text. */
    static Mask parse(String text) {
        return new Mask(List.of(text.split("\\.", -1)), new Place(new Source("--mask", text), 0, text.length(), null));
    }

    /** Returns the mask of one entry of {@code workloads} or {@code configs}. */
    static Mask of(Node entry) {
        return new Mask(
                List.of(ROOT, entry.parent().name(), entry.name()), entry.key().place());
    }

    /** Changes {@code state}. Both it and {@code update} are mappings that hold a {@code desiredState}. */
    void apply(Draft state, Draft update, Findings findings) {
        if (segments.equals(List.of(""))) {
            notFound("it is empty", "write a path such as `desiredState.workloads.web`", findings);
            return;
        }
        List<Draft> wanted = follow(update);
        if (runsIntoLeaf(wanted, findings) || runsIntoLeaf(follow(state), findings)) {
            return;
        }
        if (wanted.size() > segments.size()) {
            set(state, wanted);
        } else {
            delete(state, findings);
        }
    }

    /** Returns the root and each value along the path, as far as it leads. */
    private List<Draft> follow(Draft root) {
        List<Draft> path = new ArrayList<>(List.of(root));
        for (String segment : segments) {
            Optional<Draft> next = path.get(path.size() - 1).get(segment);
            if (next.isEmpty()) {
                break;
            }
            path.add(next.get());
        }
        return path;
    }

    private boolean runsIntoLeaf(List<Draft> path, Findings findings) {
        int reached = path.size() - 1;
        Draft last = path.get(reached);
        if (reached == segments.size() || last.isMapping() || last.isNull()) {
            return false;
        }
        notFound(
                prefix(reached) + " is " + (last.origin().isList() ? "a list" : "text"),
                "it can only be replaced whole, with the mask " + prefix(reached),
                findings);
        return true;
    }

    private void set(Draft state, List<Draft> wanted) {
        Draft parent = state;
        for (int i = 0; i < segments.size() - 1; i++) {
            Optional<Draft> existing = parent.get(segments.get(i)).filter(Draft::isMapping);
            parent = existing.isPresent()
                    ? existing.get()
                    : parent.put(
                            segments.get(i), Draft.mappingAt(wanted.get(i + 1).origin()));
        }
        parent.put(segments.get(segments.size() - 1), wanted.get(segments.size()));
    }

    private void delete(Draft state, Findings findings) {
        List<Draft> path = follow(state);
        int reached = path.size() - 1;
        int last = segments.size() - 1;
        if (reached > last) {
            path.get(last).remove(segments.get(last));
        } else if (reached < last && !(reached == last - 1 && isEmptyByDefault(reached))) {
            notFound("there is no " + prefix(reached + 1), hint(path.get(reached), reached), findings);
        } else if (segments.get(last).equals("*")) {
            findings.warning(
                    WILDCARD,
                    place,
                    "the mask " + prefix(last + 1) + " changes nothing: `*` is no wildcard in an update",
                    hint(path.get(reached), last));
        } else {
            findings.warning(
                    NO_EFFECT,
                    place,
                    "the mask " + prefix(last + 1) + " matches nothing in the state or in the update",
                    hint(path.get(reached), reached));
        }
    }

    /** Whether a segment names a map that a server holds even if the manifest leaves it out. */
    private boolean isEmptyByDefault(int index) {
        return index == 1
                ? STATE_MAPS.contains(segments.get(1))
                : index == 3 && segments.get(1).equals("workloads") && WORKLOAD_MAPS.contains(segments.get(3));
    }

    private String hint(Draft parent, int index) {
        String segment = segments.get(index);
        if (segment.equals("*")) {
            return "give a mask for each key, or replace all of them with "
                    + (index == 0 ? "`" + ROOT + "`" : prefix(index));
        }
        if (index == 0) {
            return "a mask starts with `" + ROOT + "`";
        }
        return Spelling.closest(
                        segment,
                        parent.children().map(child -> child.origin().name()).toList())
                .map(closest -> "the closest key to " + Words.quote(segment) + " is " + Words.quote(closest))
                .orElse("check the path, or leave the mask out");
    }

    private void notFound(String reason, String hint, Findings findings) {
        findings.error(
                NOT_FOUND,
                place,
                "could not find the field of the mask " + prefix(segments.size()) + ": " + reason,
                hint);
    }

    private String prefix(int length) {
        return Words.quote(String.join(".", segments.subList(0, length)));
    }
}
