package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.names.ankaios.CompleteStateFields;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A path of an update. It takes what the update has there, or deletes what the state has if the update has nothing. */
record Mask(List<String> segments, Place place) {
    static final String ROOT = CompleteStateFields.DESIRED_STATE;

    private static final RuleId NOT_FOUND = RuleId.of("mask.no-such-field");
    private static final RuleId NO_EFFECT = RuleId.of("mask.no-effect");
    private static final RuleId WILDCARD = RuleId.of("mask.wildcard");

    static final List<String> STATE_MAPS = List.of(ManifestFields.WORKLOADS, ManifestFields.CONFIGS);
    private static final Set<String> WORKLOAD_MAPS = Set.of(
            WorkloadFields.TAGS,
            WorkloadFields.DEPENDENCIES,
            WorkloadFields.CONFIGS,
            WorkloadFields.CONTROL_INTERFACE_ACCESS);

    /** A mask is in no file, so its findings point into its own text. */
    static Mask parse(String text) {
        return new Mask(List.of(text.split("\\.", -1)), new Place(new Source("--mask", text), 0, text.length(), null));
    }

    /** Returns the changed state. Both it and the update are mappings that hold a {@code desiredState}. */
    Node apply(Node state, Node update, Findings findings) {
        if (segments.equals(List.of(""))) {
            notFound("it is empty", "write a path such as `desiredState.workloads.web`", findings);
            return state;
        }
        List<Node> wanted = follow(update);
        if (runsIntoLeaf(wanted, findings) || runsIntoLeaf(follow(state), findings)) {
            return state;
        }
        return wanted.size() > segments.size() ? set(state, wanted.subList(1, wanted.size())) : delete(state, findings);
    }

    /** Returns the root and each value along the path, as far as it leads. */
    private List<Node> follow(Node root) {
        List<Node> path = new ArrayList<>(List.of(root));
        for (String segment : segments) {
            Node next = path.get(path.size() - 1).get(segment);
            if (!next.exists()) {
                break;
            }
            path.add(next);
        }
        return path;
    }

    private boolean runsIntoLeaf(List<Node> path, Findings findings) {
        int reached = path.size() - 1;
        Node last = path.get(reached);
        if (reached == segments.size() || last.isMapping() || !last.hasValue()) {
            return false;
        }
        notFound(
                prefix(reached) + " is " + (last.isList() ? "a list" : "text"),
                "it can only be replaced whole, with the mask " + prefix(reached),
                findings);
        return true;
    }

    /** Puts the last value of a path below a mapping, with those mappings on the way that it lacks. */
    private static Node set(Node mapping, List<Node> path) {
        Node wanted = path.get(0);
        Node value = wanted;
        Node existing = mapping.get(wanted.name());
        if (path.size() > 1) {
            value = existing.isMapping()
                    ? Derive.member(existing, set(existing, path.subList(1, path.size())))
                    : Derive.member(wanted, set(Derive.mapping(List.of(), wanted), path.subList(1, path.size())));
        }
        return Derive.with(mapping, List.of(value));
    }

    private Node delete(Node state, Findings findings) {
        List<Node> path = follow(state);
        int reached = path.size() - 1;
        int last = segments.size() - 1;
        if (reached > last) {
            return new TreeEdit(state).remove(path.get(reached)).result();
        }
        if (reached < last && !(reached == last - 1 && isEmptyByDefault(reached))) {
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
        return state;
    }

    /** Whether a segment names a map that a server holds even if the manifest leaves it out. */
    private boolean isEmptyByDefault(int index) {
        return index == 1
                ? STATE_MAPS.contains(segments.get(1))
                : index == 3
                        && segments.get(1).equals(ManifestFields.WORKLOADS)
                        && WORKLOAD_MAPS.contains(segments.get(3));
    }

    private String hint(Node parent, int index) {
        String segment = segments.get(index);
        if (segment.equals("*")) {
            return "give a mask for each key, or replace all of them with "
                    + (index == 0 ? "`" + ROOT + "`" : prefix(index));
        }
        if (index == 0) {
            return "a mask starts with `" + ROOT + "`";
        }
        return Spelling.closest(
                        segment, parent.children().stream().map(Node::name).toList())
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
