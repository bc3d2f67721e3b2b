package dev.setpoint.generator.internal.java;

import java.util.EnumSet;
import java.util.Set;

/** A package that is being written: the types in it, and the support classes that they have asked for. */
final class JavaPackage {
    private final String name;
    private final Set<String> typeNames;
    private final Set<SupportClass> used = EnumSet.noneOf(SupportClass.class);

    JavaPackage(String name, Set<String> typeNames) {
        this.name = name;
        this.typeNames = Set.copyOf(typeNames);
    }

    String name() {
        return name;
    }

    boolean has(String simpleName) {
        return typeNames.contains(simpleName);
    }

    /** Returns the name of a support class, which will then be written. */
    String use(SupportClass support) {
        // The reader leans on the other one.
        used.addAll(EnumSet.of(support, SupportClass.VALUES));
        String simpleName = support.wantedName();
        while (has(simpleName)) {
            simpleName += "_";
        }
        return simpleName;
    }

    Set<SupportClass> used() {
        return Set.copyOf(used);
    }

    String pathOf(String fileName) {
        return name.replace('.', '/') + "/" + fileName;
    }
}
