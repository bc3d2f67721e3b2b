package dev.setpoint.planner.internal.unit;

import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.tree.JsonPointers;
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
        walk.compare("", walk.enter(before), walk.enter(after), false, false);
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

        JsonNode enter(@Nullable UnitTree unit) {
            if (unit == null) {
                return MissingNode.getInstance();
            }
            secrets.addAll(unit.secrets());
            return unit.content();
        }

        void compare(String pointer, JsonNode before, JsonNode after, boolean inSecret, boolean namedSecret) {
            boolean marked = inSecret || secrets.contains(pointer);
            boolean leaves = before.isEmpty() && after.isEmpty();
            if (leaves ? !same(before, after) : !alike(before, after)) {
                boolean secret = marked
                        || (namedSecret && (canBeSecret(before) || canBeSecret(after)))
                        || holdsSecret(pointer, before)
                        || holdsSecret(pointer, after);
                found.add(new Difference(pointer, before, after, secret));
            } else if (before.isObject() || after.isObject()) {
                Set<String> keys = new LinkedHashSet<>(after.propertyNames());
                keys.addAll(before.propertyNames());
                for (String key : keys) {
                    boolean named = looksSecret(before, key) || looksSecret(after, key);
                    compare(JsonPointers.child(pointer, key), before.path(key), after.path(key), marked, named);
                }
            } else {
                for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
                    compare(JsonPointers.child(pointer, i), before.path(i), after.path(i), marked, namedSecret);
                }
            }
        }

        /** Whether a mapping or list, which is shown whole where it replaces another kind of value, has a secret. */
        private boolean holdsSecret(String pointer, JsonNode value) {
            if (value.isEmpty()) {
                return false;
            }
            Walk inside = new Walk();
            inside.secrets.addAll(secrets);
            inside.compare(pointer, MissingNode.getInstance(), value, false, false);
            return inside.found.stream().anyMatch(Difference::secret);
        }

        private static boolean alike(JsonNode before, JsonNode after) {
            return before.isMissingNode() || after.isMissingNode() || before.getNodeType() == after.getNodeType();
        }

        private static boolean same(JsonNode before, JsonNode after) {
            return (before.isNumber() && after.isNumber())
                    ? before.decimalValue().compareTo(after.decimalValue()) == 0
                    : before.equals(after);
        }

        private static boolean canBeSecret(JsonNode value) {
            return value.isString() || value.isNumber() || value.isArray();
        }

        private static boolean looksSecret(JsonNode owner, String key) {
            JsonNode name = owner.path("name");
            return Secrets.looksSecret(key.equals("value") && name.isString() ? name.stringValue() : key);
        }
    }
}
