package dev.setpoint.beans.internal.code;

import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonSerializationContext;
import com.google.gson.JsonSerializer;
import com.google.gson.annotations.JsonAdapter;
import com.google.gson.reflect.TypeToken;
import com.sun.codemodel.ClassType;
import com.sun.codemodel.JBlock;
import com.sun.codemodel.JClass;
import com.sun.codemodel.JCodeModel;
import com.sun.codemodel.JDefinedClass;
import com.sun.codemodel.JExpr;
import com.sun.codemodel.JExpression;
import com.sun.codemodel.JMethod;
import com.sun.codemodel.JVar;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Teaches Gson the classes that it cannot bind by their fields. Each carries its adapter, so a plain {@code Gson} will do. */
final class GsonAdapters {
    private static final JExpression JSON = JExpr.ref("json");
    private static final JExpression CONTEXT = JExpr.ref("context");

    private GsonAdapters() {}

    static void addToUnion(JDefinedClass union, Map<String, JClass> branches) {
        JCodeModel code = union.owner();
        JBlock read = addAdapter(union, holder -> holder.invoke("value"));
        for (String kind : List.of("Array", "Object")) {
            JClass branch = branches.get(kind.equals("Array") ? "array" : "object");
            if (branch != null) {
                JExpression type = branch.getTypeParameters().isEmpty()
                        ? branch.dotclass()
                        : JExpr._new(code.anonymousClass(
                                        code.ref(TypeToken.class).narrow(branch)))
                                .invoke("getType");
                JBlock block = read._if(JSON.invoke("isJson" + kind))._then();
                block._return(JExpr._new(union)
                        .arg(block.decl(
                                branch,
                                "value",
                                CONTEXT.invoke("deserialize").arg(JSON).arg(type))));
            }
        }
        for (String kind : List.of("Boolean", "Number")) {
            read._if(JSON.invoke("getAsJsonPrimitive").invoke("is" + kind))
                    ._then()
                    ._return(JExpr._new(union)
                            .arg(JSON.invoke(kind.equals("Number") ? "getAsBigDecimal" : "getAsBoolean")));
        }
        read._return(JExpr._new(union).arg(JSON.invoke("getAsString")));
    }

    /** The class under the empty text, if there is one, takes an object without a designator. */
    static void addToBase(JDefinedClass base, String designator, Map<String, JClass> classes) {
        JCodeModel code = base.owner();
        JBlock read = addAdapter(base, UnaryOperator.identity());
        JVar tag = read.decl(
                code.ref(JsonElement.class),
                "tag",
                JSON.invoke("getAsJsonObject").invoke("get").arg(designator));
        JVar name = read.decl(
                code.ref(String.class),
                "name",
                JExpr.direct("tag == null || tag.isJsonNull() ? \"\" : tag.getAsString()"));
        classes.forEach((value, type) -> read._if(name.invoke("equals").arg(value))
                ._then()
                ._return(CONTEXT.invoke("deserialize").arg(JSON).arg(type.dotclass())));
        read._throw(JExpr._new(code.ref(JsonParseException.class))
                .arg(tag.invoke("toString").plus(JExpr.lit(" names no kind of " + base.name()))));
    }

    /** Returns the body of the method that reads. */
    private static JBlock addAdapter(JDefinedClass type, UnaryOperator<JExpression> written) {
        JCodeModel code = type.owner();
        JDefinedClass adapter = NestedTypes.add(type, "GsonAdapter", ClassType.CLASS);
        adapter._implements(code.ref(JsonSerializer.class).narrow(type))
                ._implements(code.ref(JsonDeserializer.class).narrow(type));
        type.annotate(JsonAdapter.class).param("value", adapter);

        JMethod write = NestedTypes.override(adapter, code.ref(JsonElement.class), "serialize");
        JVar source = write.param(type, "source");
        write.param(Type.class, "type");
        write.param(JsonSerializationContext.class, "context");
        write.body()._return(CONTEXT.invoke("serialize").arg(written.apply(source)));

        JMethod read = NestedTypes.override(adapter, type, "deserialize");
        read.param(JsonElement.class, "json");
        read.param(Type.class, "type");
        read.param(JsonDeserializationContext.class, "context");
        return read.body();
    }
}
