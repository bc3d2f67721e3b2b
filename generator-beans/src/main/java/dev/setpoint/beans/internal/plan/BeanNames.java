package dev.setpoint.beans.internal.plan;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.setpoint.schema.spi.report.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javax.lang.model.SourceVersion;
import org.jsonschema2pojo.util.MakeUniqueClassName;
import org.jsonschema2pojo.util.NameHelper;

/** Names types and properties as jsonschema2pojo does, and settles the clashes on which it would fail. */
final class BeanNames {
    private static final int LONGEST_UNION_NAME = 80;

    private final BeanPlan plan;
    private final NameHelper stock;
    private final Set<String> taken = new HashSet<>();

    BeanNames(BeanPlan plan) {
        this.plan = plan;
        stock = new NameHelper(plan.config);
    }

    void assign() {
        List<Bean> beans = new ArrayList<>(plan.beans.all());
        beans.sort(Comparator.comparingInt(
                bean -> bean.schema.has("javaType") ? 0 : bean.isStock ? 1 : bean.wantedName.isEmpty() ? 3 : 2));
        beans.forEach(this::nameType);
        beans.stream()
                .filter(bean -> bean.sort == Bean.Sort.CLASS && bean.parent == null)
                .forEach(top ->
                        nameProperties(top, Set.of("additionalproperties", "additionalproperty", "serialversionuid")));
    }

    private void nameType(Bean bean) {
        JsonNode chosen = bean.schema.remove("javaType");
        if (chosen != null) {
            nameAsChosen(bean, chosen.textValue());
            return;
        }
        String wanted = bean.wantedName.isEmpty() ? nameOfBranches(bean) : bean.wantedName;
        ObjectNode naming = bean.sort == Bean.Sort.UNION ? StockKeywords.newSchema() : bean.schema;
        String name = usable(
                stock.getClassName(wanted, naming),
                "Type",
                bean.sort == Bean.Sort.ENUM
                        ? text -> stock.normalizeName(stock.replaceIllegalCharacters(capitalised(text)))
                        : text -> stock.getClassName(text, null, null));
        bean.name = bean.container != null ? name : firstFree(name, free -> claim(bean.packageName + "." + free));
    }

    private void nameAsChosen(Bean bean, String javaType) {
        int dot = javaType.lastIndexOf('.');
        String simpleName = javaType.substring(dot + 1);
        bean.packageName = dot < 0 ? bean.packageName : javaType.substring(0, dot);
        bean.name = bean.sort == Bean.Sort.ENUM
                ? simpleName
                : plan.config.getClassNamePrefix() + simpleName + plan.config.getClassNameSuffix();
        bean.container = null;
        // Schemas repeat a `javaType` to share one class, so the first of that name serves all.
        if (!claim(bean.qualifiedName())
                && plan.beans.all().stream()
                        .noneMatch(other -> !other.equals(bean)
                                && other.sort == bean.sort
                                && other.qualifiedName().equals(bean.qualifiedName()))) {
            plan.findings.error(
                    StockKeywords.INEXPRESSIBLE,
                    bean.place,
                    "another type is already called " + Words.quote(bean.qualifiedName()),
                    "give one of them another `javaType`");
        }
    }

    private String nameOfBranches(Bean union) {
        List<String> words = new ArrayList<>();
        union.schema.forEachEntry(
                (type, branch) -> words.add(branch.isEmpty() ? capitalised(type) : nameOfValue(branch)));
        String name = String.join("Or", words);
        return name.substring(0, Math.min(name.length(), LONGEST_UNION_NAME));
    }

    private String nameOfValue(JsonNode value) {
        if (value.has("items") || value.has(Bean.MAP_VALUES)) {
            return value.has("items")
                    ? nameOfValue(value.get("items")) + "List"
                    : nameOfValue(value.get(Bean.MAP_VALUES)) + "Map";
        }
        return plan.beans
                .of(value)
                .map(bean -> bean.name)
                .orElseGet(() -> capitalised(value.path("type").asText("any")));
    }

    /** Two keys clash if their fields or their accessors do, also with those that the class inherits. */
    private void nameProperties(Bean bean, Set<String> inherited) {
        Set<String> used = new HashSet<>(inherited);
        bean.properties().forEachEntry((key, property) -> {
            String wanted = stock.getFieldName(key, property);
            String name = isUsable(wanted, text -> stock.getPropertyName(text, null))
                            && isUsable(
                                    wanted,
                                    text -> stock.getSetterName(text, null).substring("set".length()) + "x")
                    ? wanted
                    : "property";
            String free = name;
            for (int copy = 2; used.contains(spelling(free)) || used.contains(accessor(free)); copy++) {
                free = name + copy;
            }
            used.addAll(List.of(spelling(free), accessor(free)));
            if (!free.equals(key)) {
                ((ObjectNode) property).put("javaName", free);
            }
        });
        bean.children.forEach(child -> nameProperties(child, used));
    }

    private String spelling(String name) {
        String field = stock.getPropertyName(name, null);
        return field.matches("(?i)additionalPropert(y|ies)|serialVersionUID") ? field.toLowerCase(Locale.ROOT) : field;
    }

    private String accessor(String name) {
        return stock.getSetterName(name, null) + "()";
    }

    /** File systems that ignore letter case would take {@code Url} and {@code URL} for one file. */
    private boolean claim(String qualifiedName) {
        return taken.add(qualifiedName.toLowerCase(Locale.ROOT));
    }

    private static String firstFree(String wanted, Predicate<String> claim) {
        String name = wanted;
        while (!claim.test(name)) {
            name = MakeUniqueClassName.makeUnique(name);
        }
        return name;
    }

    private static String usable(String wanted, String otherwise, UnaryOperator<String> naming) {
        return naming.apply(isUsable(wanted, naming) ? wanted : otherwise);
    }

    /** jsonschema2pojo fails on a name of which nothing is left once it has taken out the punctuation. */
    private static boolean isUsable(String wanted, UnaryOperator<String> naming) {
        try {
            return SourceVersion.isName(naming.apply(wanted));
        } catch (IndexOutOfBoundsException nothingLeft) {
            return false;
        }
    }

    private static String capitalised(String name) {
        return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
