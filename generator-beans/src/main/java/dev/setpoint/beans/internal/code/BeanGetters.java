package dev.setpoint.beans.internal.code;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.codemodel.JBlock;
import com.sun.codemodel.JDefinedClass;
import com.sun.codemodel.JExpr;
import com.sun.codemodel.JExpression;
import com.sun.codemodel.JFieldVar;
import com.sun.codemodel.JMethod;
import com.sun.codemodel.JMod;
import com.sun.codemodel.JType;
import dev.setpoint.beans.internal.plan.Bean;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Completes a property that jsonschema2pojo has written: its getter gives the default, and its field has the constraints. */
record BeanGetters(BeanSupport support, BeanConstraints constraints) {
    /** For any other type, the stock rule has no way to write a default, or fails on one that is malformed. */
    private static final Set<String> CONSTANT_TYPES =
            Set.of("String", "Integer", "Long", "BigInteger", "Double", "Float", "BigDecimal", "Boolean");

    void complete(JDefinedClass type, String key, JsonNode schema, BeanRules rules) {
        JFieldVar field =
                Objects.requireNonNull(type.fields().get(rules.getNameHelper().getPropertyName(key, schema)));
        JMethod getter = type.getMethod(rules.getNameHelper().getGetterName(key, field.type(), schema), new JType[0]);
        JsonNode value = schema.get(Bean.DEFAULT);
        boolean isList = schema.has("items");
        boolean hasDefault = value != null
                && isConstant(isList ? field.type().boxify().getTypeParameters().get(0) : field.type(), value);
        if (hasDefault && (field.type().isPrimitive() || getter == null)) {
            rules.stockDefaultRule().apply(key, value, schema, field, null);
        } else if (getter != null
                && (hasDefault || (isList && rules.getGenerationConfig().isInitializeCollections()))) {
            JExpression fallback = type.owner().ref(Collections.class).staticInvoke("emptyList");
            if (hasDefault) {
                JFieldVar constant =
                        type.field(JMod.PRIVATE | JMod.STATIC | JMod.FINAL, field.type(), constantName(type, field));
                rules.stockDefaultRule().apply(key, value, schema, constant, null);
                fallback = constant;
            }
            if (isList) {
                JExpression adopt = JExpr.direct("items -> this." + field.name() + " = items");
                fallback = JExpr._new(type.owner()
                                .directClass(support.use("AbsentList", type).fullName() + "<>"))
                        .arg(fallback)
                        .arg(adopt);
            }
            boolean isOptional = !getter.type().equals(field.type());
            JBlock body = getter.body();
            body.pos(0);
            body._if(JExpr._this().ref(field).eq(JExpr._null()))
                    ._then()
                    ._return(
                            isOptional
                                    ? type.owner()
                                            .ref(Optional.class)
                                            .staticInvoke("of")
                                            .arg(fallback)
                                    : fallback);
        }
        constraints.addTo(field, schema);
    }

    private static boolean isConstant(JType type, JsonNode value) {
        if (type.fullName().equals(URI.class.getName())) {
            return (value.isArray() ? value.valueStream().toList() : List.of(value))
                    .stream().allMatch(BeanGetters::isUri);
        }
        return type instanceof JDefinedClass
                || (type.boxify().fullName().startsWith("java.")
                        && CONSTANT_TYPES.contains(type.boxify().name()));
    }

    private static boolean isUri(JsonNode text) {
        try {
            return !URI.create(text.asText()).toString().isEmpty();
        } catch (IllegalArgumentException malformed) {
            return false;
        }
    }

    private static String constantName(JDefinedClass type, JFieldVar field) {
        String name = "DEFAULT_"
                + field.name().replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
        while (type.fields().containsKey(name)) {
            name += "_";
        }
        return name;
    }
}
