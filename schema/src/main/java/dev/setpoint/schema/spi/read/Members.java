package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Style;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes mappings of members as they were written: refuses a repeated key, and carries out a merge key. */
final class Members {
    private static final RuleId REPEATED = RuleId.of("key.repeated");
    private static final RuleId BAD_MERGE = RuleId.of("key.bad-merge");

    private static final String MERGE_KEY = "<<";

    /** So many keys are compared in pairs faster than they are hashed. */
    private static final int FEW = 8;

    private final Source source;
    private final Faults faults;
    private final boolean merging;
    private boolean merged;

    Members(Source source, Faults faults, boolean merging) {
        this.source = source;
        this.faults = faults;
        this.merging = merging;
    }

    boolean hasMerged() {
        return merged;
    }

    /** Of two members with one key, the first stays. */
    Node mapping(Node[] written, int start, int end) {
        if (written.length <= FEW && areOrdinaryAndDistinct(written)) {
            return Node.container(Node.Kind.MAPPING, written, source, start, end);
        }
        Map<String, Node> byName = new HashMap<>();
        List<Node> members = new ArrayList<>(written.length);
        List<Node> leftOut = new ArrayList<>(0);
        int merge = -1;
        for (Node member : written) {
            Node first = byName.putIfAbsent(member.name(), member);
            if (first != null) {
                faults.add(repeated(member.key(), first.key()));
                leftOut.add(member);
            } else {
                merge = merging && isMergeKey(member.key()) ? members.size() : merge;
                members.add(member);
            }
        }
        List<Node> unmerged = new ArrayList<>(0);
        if (merge >= 0) {
            merged = true;
            Node value = members.remove(merge);
            leftOut.add(value);
            members.addAll(merge, inherited(value, byName, unmerged));
        }
        Node mapping = Node.mapping(members, source, start, end);
        leftOut.forEach(member -> member.leftOutOf(mapping));
        // What the merge should have brought is now missing, which is no second mistake.
        unmerged.forEach(donor -> faults.move(donor, mapping));
        return mapping;
    }

    /** A mapping's own keys win wherever they stand, and an earlier donor wins over a later one. */
    private List<Node> inherited(Node value, Map<String, Node> byName, List<Node> unmerged) {
        List<Node> inherited = new ArrayList<>();
        for (Node donor : value.isList() ? value.items() : List.of(value)) {
            if (!donor.isMapping()) {
                unmerged.add(donor);
                if (!faults.hasErrorAt(donor)) {
                    faults.add(Problem.error(
                            BAD_MERGE,
                            donor,
                            "the merge key `<<` takes a mapping or a list of mappings",
                            "give it an alias of a mapping, or quote `<<` if it is an ordinary key"));
                }
            }
            for (Node member : donor.members()) {
                if (byName.putIfAbsent(member.name(), member) == null) {
                    inherited.add(member);
                }
            }
        }
        return inherited;
    }

    private static boolean areOrdinaryAndDistinct(Node[] members) {
        for (int i = 0; i < members.length; i++) {
            String name = members[i].name();
            int length = name.length();
            if (length == MERGE_KEY.length() && isMergeKey(members[i].key())) {
                return false;
            }
            for (int earlier = 0; earlier < i; earlier++) {
                if (members[earlier].name().length() == length
                        && members[earlier].name().equals(name)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isMergeKey(Node key) {
        return key.style() == Style.PLAIN && key.text().equals(MERGE_KEY);
    }

    private static Problem repeated(Node key, Node first) {
        return Problem.error(
                REPEATED,
                key,
                "the key " + Words.quote(key.text()) + " on line " + key.place().line() + " is already on line "
                        + first.place().line(),
                isMergeKey(key)
                        ? "merge several mappings as a list: `<<: [*a, *b]`"
                        : "remove or rename one of the two");
    }
}
