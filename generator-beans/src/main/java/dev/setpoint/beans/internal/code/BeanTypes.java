package dev.setpoint.beans.internal.code;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.codemodel.JClass;
import com.sun.codemodel.JClassAlreadyExistsException;
import com.sun.codemodel.JClassContainer;
import com.sun.codemodel.JCodeModel;
import com.sun.codemodel.JDefinedClass;
import com.sun.codemodel.JExpr;
import com.sun.codemodel.JMod;
import com.sun.codemodel.JPackage;
import com.sun.codemodel.JType;
import dev.setpoint.beans.internal.plan.Bean;
import dev.setpoint.beans.internal.plan.BeanCatalogue;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jsonschema2pojo.GenerationConfig;
import org.jsonschema2pojo.Schema;

/** The Java type of each planned value. A bean is written when it is first asked for. */
final class BeanTypes {
    final JCodeModel code = new JCodeModel();

    private final BeanCatalogue beans;
    private final Libraries libraries;
    private final BeanRules rules;
    private final Map<String, Schema> written = new HashMap<>();
    private final Deque<Bean> underWay = new ArrayDeque<>();
    private final Map<Bean, Runnable> postponed = new LinkedHashMap<>();

    BeanTypes(BeanCatalogue beans, Libraries libraries, Function<BeanTypes, BeanRules> rules) {
        this.beans = beans;
        this.libraries = libraries;
        this.rules = rules.apply(this);
    }

    BeanRules rules() {
        return rules;
    }

    /** Returns the bean that was being written when something failed. */
    Optional<Bean> underWay() {
        return Optional.ofNullable(underWay.peek());
    }

    /** Leaves the last step of the bean that is being written for {@link #finish}. */
    void postpone(Runnable step) {
        postponed.put(underWay.element(), step);
    }

    /** Takes the steps that need every bean to have its fields. */
    void finish() {
        postponed.forEach((bean, step) -> {
            underWay.push(bean);
            step.run();
            underWay.pop();
        });
    }

    JsonNode contentOf(JsonNode value) {
        return beans.of(value).<JsonNode>map(bean -> bean.schema).orElse(value);
    }

    JType typeOf(JsonNode value, JPackage home) {
        Optional<Bean> bean = beans.of(value);
        if (bean.isPresent()) {
            return typeOf(bean.get());
        } else if (value.has("items")) {
            return code.ref(List.class).narrow(typeOf(value.get("items"), home).boxify());
        } else if (value.has(Bean.MAP_VALUES)) {
            return code.ref(Map.class).narrow(code.ref(String.class), mapValue(value.get(Bean.MAP_VALUES), home));
        }
        return scalar(value.deepCopy(), home);
    }

    JClass typeOf(Bean bean) {
        String key = bean.container == null ? bean.qualifiedName() : String.valueOf(bean.id);
        // Writing the class that an enum lies in may well write the enum.
        JClassContainer container =
                bean.container == null ? code._package(bean.packageName) : (JDefinedClass) typeOf(bean.container);
        if (bean.parent != null) {
            typeOf(bean.parent);
        }
        Schema schema = written.get(key);
        if (schema == null) {
            schema = new Schema(BeanRules.ADDRESS, bean.schema, null);
            written.put(key, schema);
            underWay.push(bean);
            write(bean, container, schema);
            underWay.pop();
        }
        return schema.getJavaType().boxify();
    }

    /** Yasson ignores the adapter of a map's values, so under JSON-B those that would need one are plain. */
    private JClass mapValue(JsonNode value, JPackage home) {
        return beans.of(value)
                .filter(bean -> libraries.hasJsonb() && bean.sort != Bean.Sort.CLASS)
                .map(bean -> code.ref(bean.sort == Bean.Sort.ENUM ? String.class : Object.class))
                .orElseGet(() -> typeOf(value, home).boxify());
    }

    private void write(Bean bean, JClassContainer container, Schema schema) {
        JPackage home = container.getPackage();
        switch (bean.sort) {
            case CLASS ->
                schema.setJavaTypeIfEmpty(rules.getObjectRule().apply(bean.name, bean.schema, null, home, schema));
            case ENUM -> {
                JType type = rules.getEnumRule().apply(bean.name, bean.schema, null, container, schema);
                if (libraries.hasJsonb()) {
                    JsonbAdapters.addToEnum((JDefinedClass) type);
                }
            }
            case UNION -> {
                JDefinedClass type = declare(bean, home, schema);
                Map<String, JClass> branches = new LinkedHashMap<>();
                bean.schema.forEachEntry((kind, branch) ->
                        branches.put(kind, typeOf(branch, home).boxify()));
                new UnionHolder(type, branches, libraries).write();
            }
            case COLLECTION -> {
                JDefinedClass type = declare(bean, home, schema);
                Class<?> parent = bean.schema.has("items") ? ArrayList.class : LinkedHashMap.class;
                type._extends(code.ref(parent)
                        .narrow(typeOf(bean.schema, home).boxify().getTypeParameters()));
                type.field(JMod.PRIVATE | JMod.STATIC | JMod.FINAL, long.class, "serialVersionUID", JExpr.lit(1L));
            }
        }
    }

    private static JDefinedClass declare(Bean bean, JPackage home, Schema schema) {
        try {
            JDefinedClass type = home._class(bean.name);
            schema.setJavaType(type);
            return type;
        } catch (JClassAlreadyExistsException e) {
            throw new IllegalStateException("two types are called " + bean.name, e);
        }
    }

    /** The stock rule takes an {@code Integer} for a bound beyond a {@code long}, and a format's type for any value. */
    private JType scalar(ObjectNode value, JPackage home) {
        GenerationConfig config = rules.getGenerationConfig();
        String type = value.path("type").asText();
        boolean isMapped =
                config.getFormatTypeMapping().containsKey(value.path("format").asText());
        if (!type.equals("string") && !isMapped) {
            value.remove("format");
        }
        int bits = value.path(Bean.BITS).asInt();
        if (type.equals("integer") && bits > Integer.SIZE && !isMapped && !config.isUseBigIntegers()) {
            JClass wide = code.ref(bits > Long.SIZE ? BigInteger.class : Long.class);
            return config.isUsePrimitives() ? wide.unboxify() : wide;
        }
        return rules.getTypeRule().apply("", value, null, home, new Schema(BeanRules.ADDRESS, value, null));
    }
}
