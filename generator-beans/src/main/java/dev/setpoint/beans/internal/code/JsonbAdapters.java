package dev.setpoint.beans.internal.code;

import com.sun.codemodel.ClassType;
import com.sun.codemodel.JBlock;
import com.sun.codemodel.JClass;
import com.sun.codemodel.JCodeModel;
import com.sun.codemodel.JDefinedClass;
import com.sun.codemodel.JExpr;
import com.sun.codemodel.JExpression;
import com.sun.codemodel.JMethod;
import com.sun.codemodel.JMod;
import com.sun.codemodel.JVar;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import jakarta.json.bind.adapter.JsonbAdapter;
import jakarta.json.bind.annotation.JsonbTypeAdapter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Teaches JSON-B the classes that it cannot bind by their fields. Each carries its adapter. */
final class JsonbAdapters {
    private JsonbAdapters() {}

    /** JSON-B would write the name of a constant, and not its value. */
    static void addToEnum(JDefinedClass type) {
        JMethod read = addAdapter(type, type.owner().ref(String.class), UnaryOperator.identity());
        read.body()._return(type.staticInvoke("fromValue").arg(read.params().get(0)));
    }

    /** An adapter has one type on the side of JSON, so each branch is bound in a second step, through its text. */
    static void addToUnion(JDefinedClass union, Map<String, JClass> branches) {
        JCodeModel code = union.owner();
        JClass tree = code.ref("jakarta.json.JsonValue");
        JExpression jsonb = union.field(
                JMod.PRIVATE | JMod.STATIC | JMod.FINAL,
                Jsonb.class,
                "JSONB",
                code.ref(JsonbBuilder.class).staticInvoke("create"));
        JMethod read = addAdapter(
                union,
                tree,
                value -> jsonb.invoke("fromJson")
                        .arg(jsonb.invoke("toJson").arg(value))
                        .arg(tree.dotclass()));
        JVar text = read.body()
                .decl(code.ref(String.class), "text", read.params().get(0).invoke("toString"));
        branches.forEach((kind, branch) -> {
            if (kind.equals("array") || kind.equals("object")) {
                JBlock block = read.body()
                        ._if(text.invoke("startsWith").arg(kind.equals("array") ? "[" : "{"))
                        ._then();
                block._return(JExpr._new(union)
                        .arg(block.decl(
                                branch,
                                "value",
                                jsonb.invoke("fromJson").arg(text).arg(tokenOf(branch)))));
            }
        });
        read.body()
                ._return(JExpr._new(union)
                        .arg(jsonb.invoke("fromJson")
                                .arg(text)
                                .arg(code.ref(Object.class).dotclass())));
    }

    private static JExpression tokenOf(JClass type) {
        List<JClass> arguments = type.getTypeParameters();
        if (arguments.isEmpty()) {
            return type.dotclass();
        }
        JClass concrete = type.owner()
                .ref(arguments.size() == 1 ? ArrayList.class : LinkedHashMap.class)
                .narrow(arguments);
        return JExpr._new(type.owner().anonymousClass(concrete))
                .invoke("getClass")
                .invoke("getGenericSuperclass");
    }

    /** Returns the method that reads. */
    private static JMethod addAdapter(JDefinedClass type, JClass json, UnaryOperator<JExpression> toJson) {
        JDefinedClass adapter = NestedTypes.add(type, "Adapter", ClassType.CLASS);
        adapter._implements(type.owner().ref(JsonbAdapter.class).narrow(type, json));
        type.annotate(JsonbTypeAdapter.class).param("value", adapter);

        JMethod write = NestedTypes.override(adapter, json, "adaptToJson");
        write.body()._return(toJson.apply(write.param(type, "source").invoke("value")));
        JMethod read = NestedTypes.override(adapter, type, "adaptFromJson");
        read.param(json, "json");
        return read;
    }
}
