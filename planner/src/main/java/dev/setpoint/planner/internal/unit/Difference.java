package dev.setpoint.planner.internal.unit;

import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.tree.JsonPointers;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * One place where the contents of two units differ. A side that has nothing there is a missing node.
 *
 * @param pointer into the new content, or for a list item that was taken out into the old one
 */
public record Difference(String pointer, JsonNode before, JsonNode after, boolean secret) {

    /** Compares two units down to their leaves. Against no unit, every leaf is a difference. */
    public static List<Difference> between(@Nullable UnitTree before, @Nullable UnitTree after) {
        Walk walk = new Walk();
        walk.compare("", "", walk.enter(before), walk.enter(after), false);
        return walk.found;
    }

    @Override
    public String toString() {
        return pointer;
    }

    private static final class Walk {
        /** Those of both sides: a value that is secret in one state is no less so in the other. */
        private final Set<String> secrets = new HashSet<>();

        private final List<Difference> found = new ArrayList<>();

        Node enter(@Nullable UnitTree unit) {
            if (unit == null) {
                return nothing();
            }
            secrets.addAll(unit.secrets());
            return Trees.fromJson(unit.content());
        }

        /** An item that has moved in its list has another pointer in the old content, which is {@code earlier}. */
        void compare(String earlier, String pointer, Node before, Node after, boolean inSecret) {
            boolean marked = inSecret || secrets.contains(earlier) || secrets.contains(pointer);
            boolean leaves = before.children().isEmpty() && after.children().isEmpty();
            if (leaves ? !same(before, after) : !alike(before, after)) {
                add(earlier, pointer, before, after, marked);
            } else if (before.isMapping() || after.isMapping()) {
                Set<String> keys = new LinkedHashSet<>();
                after.members().forEach(member -> keys.add(member.name()));
                before.members().forEach(member -> keys.add(member.name()));
                for (String key : keys) {
                    compare(
                            JsonPointers.child(earlier, key),
                            JsonPointers.child(pointer, key),
                            before.get(key),
                            after.get(key),
                            marked);
                }
            } else if (!leaves) {
                compareItems(earlier, pointer, before, after, marked);
            }
        }

        private void compareItems(String earlier, String pointer, Node before, Node after, boolean marked) {
            for (ListAlignment.Pair pair : ListAlignment.of(before.items(), after.items())) {
                boolean added = pair.before() == ListAlignment.NONE;
                boolean removed = pair.after() == ListAlignment.NONE;
                Node old = added ? nothing() : before.get(pair.before());
                Node item = removed ? nothing() : after.get(pair.after());
                String from = JsonPointers.child(earlier, added ? pair.after() : pair.before());
                String to = removed ? from : JsonPointers.child(pointer, pair.after());
                // An item that shifts others is one change. One beyond the other list's end is told leaf by leaf.
                if (added
                        ? pair.after() < before.items().size()
                        : removed && pair.before() < after.items().size()) {
                    add(from, to, old, item, marked || secrets.contains(to));
                } else {
                    compare(from, to, old, item, marked);
                }
            }
        }

        private void add(String earlier, String pointer, Node before, Node after, boolean marked) {
            boolean secret = marked || holdsSecret(earlier, before) || holdsSecret(pointer, after);
            found.add(new Difference(pointer, Trees.toJson(before), Trees.toJson(after), secret));
        }

        private static Node nothing() {
            return Trees.fromJson(MissingNode.getInstance());
        }

        /** A mapping or list is shown whole where it replaces another kind of value, so all that is in it counts. */
        private boolean holdsSecret(String pointer, Node value) {
            for (Node child : value.children()) {
                String below = value.isList()
                        ? JsonPointers.child(pointer, child.index())
                        : JsonPointers.child(pointer, child.name());
                if (secrets.contains(below) || holdsSecret(below, child)) {
                    return true;
                }
            }
            return Secrets.hidesValue(value);
        }

        private static boolean alike(Node before, Node after) {
            return !before.exists() || !after.exists() || before.kind() == after.kind();
        }

        private static boolean same(Node before, Node after) {
            if (before.kind() != after.kind()) {
                return false;
            }
            return before.text().equals(after.text())
                    || (before.kind() == Node.Kind.NUMBER
                            && new BigDecimal(before.text()).compareTo(new BigDecimal(after.text())) == 0);
        }
    }
}
