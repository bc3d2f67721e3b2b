package dev.setpoint.beans.internal.code;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.sun.codemodel.JClass;
import com.sun.codemodel.JCodeModel;
import com.sun.codemodel.JDefinedClass;
import com.sun.codemodel.JExpr;
import com.sun.codemodel.JExpression;
import com.sun.codemodel.JFieldVar;
import com.sun.codemodel.JMethod;
import com.sun.codemodel.JMod;
import com.sun.codemodel.JOp;
import com.sun.codemodel.JType;
import com.sun.codemodel.JVar;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Writes the class of a value that may be of several JSON types, for which jsonschema2pojo has only {@code Object}. It
 * keeps {@code "120"} apart from {@code 120}.
 */
final class UnionHolder {
    private final JDefinedClass type;
    private final JCodeModel code;
    private final Libraries libraries;
    /** The Java type of each branch, by its JSON type. */
    private final Map<String, JClass> branches = new LinkedHashMap<>();

    private final JFieldVar value;

    UnionHolder(JDefinedClass type, Map<String, JClass> planned, Libraries libraries) {
        this.type = type;
        this.libraries = libraries;
        code = type.owner();
        planned.forEach((kind, container) -> branches.put(
                kind,
                switch (kind) {
                    case "string" -> code.ref(String.class);
                    case "integer", "number" -> code.ref(Number.class);
                    case "boolean" -> code.ref(Boolean.class);
                    default -> container;
                }));
        value = type.field(JMod.PRIVATE | JMod.FINAL, Object.class, "value");
    }

    void write() {
        type.javadoc().add("One value of several types. The accessors of the other types give null.");
        if (libraries.config().isSerializable()) {
            type._implements(Serializable.class);
            type.field(JMod.PRIVATE | JMod.STATIC | JMod.FINAL, long.class, "serialVersionUID", JExpr.lit(1L));
        }
        JMethod constructor = type.constructor(JMod.PRIVATE);
        constructor.body().assign(JExpr._this().ref(value), constructor.param(Object.class, "value"));
        branches.forEach(this::writeBranch);

        JMethod plain = type.method(JMod.PUBLIC, Object.class, "value");
        plain.body()._return(value);
        if (libraries.hasJackson()) {
            plain.annotate(JsonValue.class);
            writeCreators();
        }
        if (libraries.hasGson()) {
            GsonAdapters.addToUnion(type, branches);
        }
        if (libraries.hasJsonb()) {
            JsonbAdapters.addToUnion(type, branches);
        }
        writeObjectMethods();
    }

    private void writeBranch(String kind, JClass branch) {
        JMethod of = factory(JMod.PUBLIC, "of", branch);
        if (libraries.hasJackson() && (kind.equals("array") || kind.equals("object"))) {
            asCreator(of);
        }
        boolean isGeneric = !branch.getTypeParameters().isEmpty();
        String name = isGeneric || !kind.equals("object") ? branch.erasure().name() : "Object";
        JMethod as = type.method(JMod.PUBLIC, branch, "as" + name);
        if (isGeneric) {
            as.annotate(SuppressWarnings.class).param("value", "unchecked");
        }
        as.body()._return(JOp.cond(value._instanceof(branch.erasure()), JExpr.cast(branch, value), JExpr._null()));
    }

    /** Jackson has room for one creator of objects, and takes one of any exact number for that. */
    private void writeCreators() {
        if (!branches.containsKey("object")) {
            asCreator(factory(JMod.PRIVATE, "read", code.ref(Object.class)));
            return;
        }
        for (JType scalar : new JType[] {code.ref(String.class), code.LONG, code.DOUBLE, code.BOOLEAN}) {
            asCreator(factory(JMod.PRIVATE, "read", scalar));
        }
    }

    private JMethod factory(int visibility, String name, JType branch) {
        JMethod factory = type.method(visibility | JMod.STATIC, type, name);
        factory.body()._return(JExpr._new(type).arg(factory.param(branch, "value")));
        return factory;
    }

    private static void asCreator(JMethod factory) {
        factory.annotate(JsonCreator.class).param("mode", JsonCreator.Mode.DELEGATING);
    }

    private void writeObjectMethods() {
        // Libraries differ in the class that they give a number, so numbers compare by their text.
        JMethod key = type.method(JMod.PRIVATE, Object.class, "key");
        JExpression asText = code.ref(Map.class)
                .staticInvoke("entry")
                .arg(code.ref(Number.class).dotclass())
                .arg(value.invoke("toString"));
        key.body()._return(JOp.cond(value._instanceof(code.ref(Number.class)), asText, value));

        JMethod equals = NestedTypes.override(type, code.BOOLEAN, "equals");
        JVar other = equals.param(Object.class, "other");
        JExpression same = code.ref(Objects.class)
                .staticInvoke("equals")
                .arg(JExpr.invoke(key))
                .arg(JExpr.invoke(JExpr.cast(type, other), key));
        equals.body()._return(other._instanceof(type).cand(same));
        NestedTypes.override(type, code.INT, "hashCode")
                .body()
                ._return(code.ref(Objects.class).staticInvoke("hashCode").arg(JExpr.invoke(key)));
        NestedTypes.override(type, code.ref(String.class), "toString")
                .body()
                ._return(code.ref(String.class).staticInvoke("valueOf").arg(value));
    }
}
