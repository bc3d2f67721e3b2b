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

/** One place where the contents of two units differ. A side that has nothing there is a missing node. */
public record Difference(String pointer, JsonNode before, JsonNode after, boolean secret) {

    /** Compares two units down to their leaves. Against no unit, every leaf is a difference. */
    public static List<Difference> between(@Nullable UnitTree before, @Nullable UnitTree after) {
        Walk walk = new Walk();
        walk.compare("", walk.enter(before), walk.enter(after), false);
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
                return Trees.fromJson(MissingNode.getInstance());
            }
            secrets.addAll(unit.secrets());
            return Trees.fromJson(unit.content());
        }

        void compare(String pointer, Node before, Node after, boolean inSecret) {
            boolean marked = inSecret || secrets.contains(pointer);
            boolean leaves = before.children().isEmpty() && after.children().isEmpty();
            if (leaves ? !same(before, after) : !alike(before, after)) {
                boolean secret = marked || holdsSecret(pointer, before) || holdsSecret(pointer, after);
                found.add(new Difference(pointer, Trees.toJson(before), Trees.toJson(after), secret));
            } else if (before.isMapping() || after.isMapping()) {
                Set<String> keys = new LinkedHashSet<>();
                after.members().forEach(member -> keys.add(member.name()));
                before.members().forEach(member -> keys.add(member.name()));
                for (String key : keys) {
                    compare(JsonPointers.child(pointer, key), before.get(key), after.get(key), marked);
                }
            } else {
                for (int i = 0;
                        i < Math.max(before.items().size(), after.items().size());
                        i++) {
                    compare(JsonPointers.child(pointer, i), before.get(i), after.get(i), marked);
                }
            }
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
