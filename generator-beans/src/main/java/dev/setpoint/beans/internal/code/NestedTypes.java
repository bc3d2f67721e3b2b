package dev.setpoint.beans.internal.code;

import com.sun.codemodel.ClassType;
import com.sun.codemodel.JClassAlreadyExistsException;
import com.sun.codemodel.JDefinedClass;
import com.sun.codemodel.JMethod;
import com.sun.codemodel.JMod;
import com.sun.codemodel.JType;

/** Adds the small types that a JSON library needs inside a bean. */
final class NestedTypes {
    private NestedTypes() {}

    static JDefinedClass add(JDefinedClass outer, String name, ClassType kind) {
        try {
            return outer._class(
                    JMod.PUBLIC | (kind == ClassType.CLASS ? JMod.STATIC | JMod.FINAL : 0),
                    name.equals(outer.name()) ? name + "_" : name,
                    kind);
        } catch (JClassAlreadyExistsException taken) {
            return add(outer, name + "_", kind);
        }
    }

    static JMethod override(JDefinedClass type, JType result, String name) {
        JMethod method = type.method(JMod.PUBLIC, result, name);
        method.annotate(Override.class);
        return method;
    }
}
