package dev.setpoint.beans.internal.plan;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Gives each property one class to declare it. A schema may give an inherited property any new type, but a setter's type
 * cannot change. So an abstract class leaves such a property to its subclasses, and any other takes a type that fits all.
 */
final class BeanInheritance {
    private static final List<String> TYPING = List.of("type", "format", Bean.BITS, "existingJavaType", Bean.REFERENCE);

    private final BeanPlan plan;

    BeanInheritance(BeanPlan plan) {
        this.plan = plan;
    }

    void fit() {
        List<Bean> classes = plan.beans.all().stream()
                .filter(bean -> bean.sort == Bean.Sort.CLASS)
                .toList();
        classes.forEach(this::link);
        plan.keyedByMaps.forEach((keyed, key) -> keyed.family().forEach(bean -> makeOptional(bean, key)));
        classes.stream().filter(bean -> bean.parent == null).forEach(top -> fit(top, Map.of(), false));
    }

    private void link(Bean bean) {
        Bean parent = bean.parent;
        Bean above = parent;
        for (int steps = 0;
                above != null && !above.equals(bean) && steps < plan.beans.all().size();
                steps++) {
            above = above.parent;
        }
        if (above != null) {
            plan.findings.error(
                    StockKeywords.INEXPRESSIBLE, bean.place, "this class extends itself", "remove one `extends`");
            bean.parent = null;
        } else if (parent != null) {
            parent.children.add(bean);
            bean.schema.set("extends", parent.reference());
        }
    }

    private static void makeOptional(Bean keyed, String key) {
        Stream.concat(Stream.of(keyed), keyed.ancestors()).forEach(bean -> {
            if (bean.properties().get(key) instanceof ObjectNode property) {
                property.remove(List.of(Bean.NOT_NULL, Bean.ALWAYS));
            }
        });
    }

    private void fit(Bean bean, Map<String, ObjectNode> inherited, boolean inheritsExtraKeys) {
        Map<String, ObjectNode> visible = new HashMap<>(inherited);
        for (Map.Entry<String, JsonNode> entry : List.copyOf(bean.properties().properties())) {
            String key = entry.getKey();
            ObjectNode property = (ObjectNode) entry.getValue();
            ObjectNode above = visible.put(key, property);
            if (above != null) {
                bean.properties().remove(key);
                if (!above.equals(property)) {
                    bean.refined.put(key, property);
                }
            } else if (bean.isAbstract && !holdsBelow(bean, key, this::isSameType)) {
                bean.properties().remove(key);
                bean.leftToSubclasses.add(key);
                visible.remove(key);
            } else if (!holdsBelow(bean, key, this::takes)) {
                property.remove(TYPING).remove(List.of("items", Bean.MAP_VALUES, Bean.DEFAULT));
            }
        }
        if (bean.standsForSubclasses) {
            bean.schema.putObject("additionalProperties");
        }
        boolean hasExtraKeys = bean.schema.path("additionalProperties").isObject();
        if (inheritsExtraKeys) {
            bean.schema.put("additionalProperties", false);
        } else if (hasExtraKeys && !bean.children.isEmpty()) {
            // The subclasses share this one field, whatever they say of their extra keys.
            boolean agree = bean.family()
                    .map(each -> each.schema.path("additionalProperties"))
                    .allMatch(extras -> !extras.isObject() || extras.equals(bean.schema.get("additionalProperties")));
            if (!agree) {
                bean.schema.putObject("additionalProperties");
            }
        }
        bean.isAbstract &= bean.choosesSubclass();
        bean.children.forEach(child -> fit(child, visible, inheritsExtraKeys || hasExtraKeys));
    }

    private static boolean holdsBelow(Bean bean, String key, BiPredicate<JsonNode, JsonNode> relation) {
        JsonNode own = bean.properties().get(key);
        return bean.family()
                .map(each -> each.properties().get(key))
                .allMatch(other -> other == null || relation.test(own, other));
    }

    private boolean isSameType(JsonNode one, JsonNode other) {
        return TYPING.stream().allMatch(keyword -> one.path(keyword).equals(other.path(keyword)))
                && contentsAgree(one, other, this::isSameType);
    }

    /** Whether a field of the wider type holds every value of the narrower one. */
    private boolean takes(JsonNode wide, JsonNode narrow) {
        Optional<Bean> wideBean = plan.beans.of(wide);
        Optional<Bean> narrowBean = plan.beans.of(narrow);
        if (wideBean.isPresent()
                && narrowBean
                        .filter(bean -> bean.ancestors().anyMatch(wideBean.get()::equals))
                        .isPresent()) {
            return wideBean.get().choosesSubclass() || wideBean.get().standsForSubclasses;
        }
        String narrowType = narrowBean
                .map(bean -> (JsonNode) bean.schema)
                .orElse(narrow)
                .path("type")
                .asText();
        return switch (wide.path("type").asText()) {
            case "string" -> narrowType.equals("string");
            case "number" -> narrowType.equals("number") || narrowType.equals("integer");
            default ->
                TYPING.stream().allMatch(keyword -> wide.path(keyword).equals(narrow.path(keyword)))
                        && contentsAgree(wide, narrow, this::takes);
        };
    }

    private static boolean contentsAgree(JsonNode one, JsonNode other, BiPredicate<JsonNode, JsonNode> relation) {
        return List.of("items", Bean.MAP_VALUES).stream()
                .allMatch(content -> one.has(content) == other.has(content)
                        && (!one.has(content) || relation.test(one.get(content), other.get(content))));
    }
}
