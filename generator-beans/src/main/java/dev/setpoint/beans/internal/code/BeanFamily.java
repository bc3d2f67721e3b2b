package dev.setpoint.beans.internal.code;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.codemodel.ClassType;
import com.sun.codemodel.JAnnotationArrayMember;
import com.sun.codemodel.JAnnotationUse;
import com.sun.codemodel.JClass;
import com.sun.codemodel.JDefinedClass;
import com.sun.codemodel.JExpr;
import com.sun.codemodel.JMethod;
import com.sun.codemodel.JMod;
import com.sun.codemodel.JType;
import dev.setpoint.beans.internal.plan.Bean;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Completes the classes of a LinkML hierarchy, once all of them are written. */
final class BeanFamily {
    private final BeanTypes types;
    private final Libraries libraries;
    /** The class that a library makes when the designator names a bean. */
    private final Map<Bean, JDefinedClass> instantiated = new HashMap<>();

    BeanFamily(BeanTypes types, Libraries libraries) {
        this.types = types;
        this.libraries = libraries;
    }

    void complete(Bean bean) {
        if (bean.choosesSubclass()) {
            writeChoice(bean);
        }
        if (bean.isAbstract) {
            bean.leftToSubclasses.forEach(key -> writeSharedGetter(bean, key));
        }
        if (bean.parent != null && !bean.designatorValues.isEmpty() && !bean.isAbstract) {
            presetDesignator(bean);
        }
        if (libraries.config().isIncludeJsr303Annotations()) {
            bean.refined.forEach((key, schema) -> writeRefinedGetter(bean, key, schema));
        }
    }

    private void writeChoice(Bean base) {
        Map<String, JClass> classes = new LinkedHashMap<>();
        base.family()
                .filter(bean -> !bean.isAbstract)
                .forEach(
                        bean -> bean.designatorValues.forEach(value -> classes.putIfAbsent(value, instantiated(bean))));
        if (libraries.hasJackson()) {
            writeJacksonChoice(base, classes);
        }
        if (libraries.hasGson()) {
            if (!base.isAbstract) {
                classes.put("", instantiated(base));
            }
            GsonAdapters.addToBase(typeOf(base), base.designator, classes);
        }
    }

    /** On the class itself, the annotations would make Jackson write a YAML tag. So they stand on an interface that only reading meets. */
    private void writeJacksonChoice(Bean base, Map<String, JClass> classes) {
        JDefinedClass type = typeOf(base);
        JDefinedClass choice = NestedTypes.add(type, "Designated", ClassType.INTERFACE);
        choice.javadoc().add("Lets Jackson choose the subclass. It has no other use.");
        JAnnotationUse info = choice.annotate(JsonTypeInfo.class)
                .param("use", JsonTypeInfo.Id.NAME)
                .param("include", JsonTypeInfo.As.EXISTING_PROPERTY)
                .param("property", base.designator)
                .param("visible", true);
        if (!base.isAbstract) {
            info.param("defaultImpl", instantiated(base));
        }
        JAnnotationArrayMember subtypes = choice.annotate(JsonSubTypes.class).paramArray("value");
        classes.forEach((value, subtype) -> subtypes.annotate(JsonSubTypes.Type.class)
                .param("value", subtype)
                .param("name", value));
        base.family()
                .filter(bean -> !bean.isAbstract)
                .forEach(bean -> instantiated(bean)._implements(choice));

        JMethod creator = type.method(JMod.PRIVATE | JMod.STATIC, type, "read");
        creator.annotate(JsonCreator.class).param("mode", JsonCreator.Mode.DELEGATING);
        creator.body()._return(JExpr.cast(type, creator.param(choice, "chosen")));
    }

    /** Reading a class that has subclasses starts the choice, so the choice ends in a plain subclass of it. */
    private JDefinedClass instantiated(Bean bean) {
        return instantiated.computeIfAbsent(bean, unused -> {
            JDefinedClass type = typeOf(bean);
            JDefinedClass made = bean.choosesSubclass()
                    ? NestedTypes.add(type, "Itself", ClassType.CLASS)._extends(type)
                    : type;
            if (libraries.hasJackson()) {
                made.annotate(JsonTypeInfo.class).param("use", JsonTypeInfo.Id.NONE);
            }
            return made;
        });
    }

    /** Declares a getter for what all subclasses have in their own way: a subclass of one class, or a list of such. */
    private void writeSharedGetter(Bean base, String key) {
        List<Bean> holders =
                base.family().filter(bean -> bean.properties().has(key)).toList();
        List<JMethod> getters = holders.stream()
                .flatMap(bean -> accessor(bean, key, true).stream())
                .toList();
        boolean allHaveIt = base.family()
                .allMatch(bean -> bean.isAbstract
                        || holders.contains(bean)
                        || bean.ancestors().anyMatch(holders::contains));
        if (!allHaveIt
                || getters.isEmpty()
                || getters.stream().map(JMethod::name).distinct().count() > 1) {
            return;
        }
        JClass list = types.code.ref(List.class);
        boolean areLists = getters.stream()
                .allMatch(getter -> getter.type().boxify().erasure().equals(list));
        List<JClass> held = getters.stream()
                .map(getter -> getter.type().boxify())
                .map(type -> areLists ? type.getTypeParameters().get(0) : type)
                .toList();
        Stream.iterate(held.get(0), JDefinedClass.class::isInstance, JClass::_extends)
                .filter(common -> held.stream().allMatch(common::isAssignableFrom))
                .findFirst()
                .ifPresent(common -> typeOf(base)
                        .method(
                                JMod.PUBLIC | JMod.ABSTRACT,
                                areLists ? list.narrow(common.wildcard()) : common,
                                getters.get(0).name()));
    }

    private void presetDesignator(Bean bean) {
        accessor(bean, bean.designator, false).ifPresent(setter -> {
            JType held = setter.params().get(0).type();
            var value = JExpr.lit(bean.designatorValues.get(0));
            JDefinedClass type = typeOf(bean);
            JMethod constructor = Objects.requireNonNullElseGet(
                    type.getConstructor(new JType[0]), () -> type.constructor(JMod.PUBLIC));
            if (held.fullName().equals(String.class.getName())) {
                constructor.body().invoke(JExpr._super(), setter).arg(value);
            } else if (held instanceof JDefinedClass choices && choices.getClassType() == ClassType.ENUM) {
                constructor
                        .body()
                        .invoke(JExpr._super(), setter)
                        .arg(choices.staticInvoke("fromValue").arg(value));
            }
        });
    }

    private void writeRefinedGetter(Bean bean, String key, JsonNode schema) {
        accessor(bean, key, true)
                .filter(inherited -> !inherited.type().fullName().startsWith(Optional.class.getName()))
                .ifPresent(inherited -> {
                    JMethod getter = NestedTypes.override(typeOf(bean), inherited.type(), inherited.name());
                    getter.body()._return(JExpr._super().invoke(inherited));
                    new BeanConstraints(libraries.config()).addTo(getter, schema);
                });
    }

    /** Returns the getter or the setter of a property, in whichever class declares it. */
    private Optional<JMethod> accessor(Bean bean, String key, boolean getter) {
        return Stream.concat(Stream.of(bean), bean.ancestors())
                .filter(each -> each.properties().has(key))
                .findFirst()
                .flatMap(owner -> {
                    String setter = types.rules()
                            .getNameHelper()
                            .getSetterName(key, owner.properties().get(key));
                    String name = getter
                            ? "(get|is)" + Pattern.quote(setter.substring("set".length()))
                            : Pattern.quote(setter);
                    return typeOf(owner).methods().stream()
                            .filter(method -> method.name().matches(name))
                            .findFirst();
                });
    }

    private JDefinedClass typeOf(Bean bean) {
        return (JDefinedClass) types.typeOf(bean);
    }
}
