package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.validator.internal.ankaios.template.Expression.Origin;
import dev.setpoint.validator.internal.ankaios.template.Expression.Reference;
import dev.setpoint.validator.internal.ankaios.template.Fault.Extent;
import dev.setpoint.validator.internal.ankaios.template.Fault.Kind;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * What paths can see at one place in a template.
 *
 * @param root the aliases
 * @param item what {@code this} is
 * @param loop the variables of the loop that made this scope, without their {@code @}
 * @param parameters the names that the block gave with {@code as}
 */
record PathScope(
        JsonNode root,
        @Nullable PathScope outer,
        JsonNode item,
        Map<String, JsonNode> loop,
        Map<String, JsonNode> parameters) {
    private static final Pattern INDEX = Pattern.compile("\\+?[0-9]{1,18}");

    /** How far a path leads: to {@code value}, after the first {@code segments} of its segments. */
    private record Reach(JsonNode value, int segments) {}

    /** Returns a scope with nothing around it, as a template and a partial start with. */
    static PathScope of(JsonNode root, JsonNode item) {
        return new PathScope(root, null, item, Map.of(), Map.of());
    }

    PathScope enter(JsonNode inner, Map<String, JsonNode> variables, Map<String, JsonNode> names) {
        return new PathScope(root, this, inner, variables, names);
    }

    /** Returns the value at a path, or a missing node. Only a name in place of a list's index fails at once. */
    JsonNode resolve(Reference path, Extent at) {
        if (path.origin() == Origin.LOOP) {
            PathScope scope = above(path.up());
            JsonNode value = scope == null || path.segments().isEmpty()
                    ? null
                    : scope.loop.get(path.segments().get(0));
            return value != null ? value : MissingNode.getInstance();
        }
        Reach reach = follow(path);
        if (Template.UNKNOWN.equals(reach.value())) {
            throw TagFailure.silent();
        }
        if (reach.segments() == path.segments().size()) {
            return reach.value();
        }
        if (reach.value().isArray()
                && !INDEX.matcher(path.segments().get(reach.segments())).matches()) {
            throw unresolved(path, at);
        }
        return MissingNode.getInstance();
    }

    /** Explains a path that leads nowhere. */
    TagFailure unresolved(Reference path, Extent at) {
        String problem = Words.quote(path.written()) + " does not resolve: ";
        if (path.origin() == Origin.LOOP) {
            return new TagFailure(
                    Kind.UNRESOLVED,
                    at,
                    problem + "there is no such variable here",
                    "`@index`, `@first`, `@last` and, over a map, `@key` exist directly inside `each`; `@../index` reaches one block out");
        }
        Reach reach = follow(path);
        JsonNode holder = reach.value();
        String name = path.segments().get(reach.segments());
        boolean isAlias = holder.equals(root);
        String subject = reach.segments() == 0
                ? "the current item"
                : Words.quote(path.segments().get(reach.segments() - 1));
        String reason;
        if (isAlias) {
            reason = "the workload has no alias " + Words.quote(name);
        } else if (holder.isObject()) {
            reason = subject + " has no key " + Words.quote(name);
        } else {
            reason = subject + " is "
                    + (holder.isArray() ? "a list of " + Words.count(holder.size(), "item") : Values.kindOf(holder));
        }
        boolean outside = !isAlias && reach.segments() == 0 && root.has(name);
        String hint = outside
                ? "inside a block, reach the alias as " + Words.quote("@root." + String.join(".", path.segments()))
                : hintFor(holder, name, isAlias);
        return new TagFailure(new Fault(
                Kind.UNRESOLVED, at, problem + reason, hint, name, outside ? List.of() : holder.propertyNames()));
    }

    private static String hintFor(JsonNode holder, String name, boolean isAlias) {
        if (holder.isArray()) {
            return "items count from 0; `len` gives their number, and `each` goes through them";
        }
        if (holder.isEmpty()) {
            return "end the path before " + Words.quote(name) + ", or add that key to the config";
        }
        Collection<String> keys = holder.propertyNames();
        return Spelling.closest(name, keys)
                .map(closest -> "the closest name is " + Words.quote(closest))
                .orElseGet(() -> isAlias
                        ? "add it to the workload's `configs`, or use " + Words.anyOf(keys)
                        : "add it to the config, or use " + Words.anyOf(keys));
    }

    private Reach follow(Reference path) {
        List<String> segments = path.segments();
        JsonNode parameter = path.origin() == Origin.ROOT || segments.isEmpty() ? null : parameter(segments.get(0));
        // One `../` too many is no error there: it leads back to the current item.
        PathScope start = Objects.requireNonNullElse(above(path.up()), this);
        JsonNode value = parameter != null ? parameter : path.origin() == Origin.ROOT ? root : start.item;
        for (int i = parameter != null ? 1 : 0; i < segments.size(); i++) {
            JsonNode child = child(value, segments.get(i));
            if (child == null) {
                return new Reach(value, i);
            }
            value = child;
        }
        return new Reach(value, segments.size());
    }

    private static @Nullable JsonNode child(JsonNode holder, String segment) {
        if (holder.isArray() && INDEX.matcher(segment).matches()) {
            return holder.get((int) Math.min(Integer.MAX_VALUE, Long.parseLong(segment)));
        }
        return holder.get(segment);
    }

    private @Nullable JsonNode parameter(String name) {
        JsonNode value = parameters.get(name);
        return value != null || outer == null ? value : outer.parameter(name);
    }

    private @Nullable PathScope above(int levels) {
        return levels == 0 ? this : outer == null ? null : outer.above(levels - 1);
    }
}
