package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.analysis.Packages;
import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The sources of some validators, and the compiled schemas that go beside their classes. */
public final class ValidatorFiles {
    private final String basePackage;
    private final Function<String, Set<String>> typesIn;
    private final Map<String, Set<String>> taken = new HashMap<>();
    private final Map<String, String> sources = new TreeMap<>();
    private final Map<String, String> resources = new TreeMap<>();

    /** {@code typesIn} gives the simple names of the model's types in a package. */
    public ValidatorFiles(String basePackage, Function<String, Set<String>> typesIn) {
        this.basePackage = basePackage;
        this.typesIn = typesIn;
    }

    /** Adds a validator to the base package plus the folder of its schema, and returns its qualified name. */
    public String add(Root root, String stem, String modelClass, boolean isDeprecated) {
        String packageName = Packages.below(basePackage, root.origin());
        Set<String> names = taken.computeIfAbsent(packageName, unused -> new HashSet<>(typesIn.apply(packageName)));
        String name = JavaNames.firstFree(stem + "Validator", "", names::add);
        String resource = name + ".schema.json";
        JavaPackage home = new JavaPackage(packageName, names);
        SourceFile out = new SourceFile(home);
        ValidatorSource.write(out, root, modelClass, isDeprecated, name, resource);
        sources.put(home.pathOf(name + ".java"), out.finish(root.origin().name()));
        resources.put(home.pathOf(resource), JsonWriter.compact(root.whole().get()) + "\n");
        return packageName + "." + name;
    }

    public Map<String, String> sources() {
        return sources;
    }

    public Map<String, String> resources() {
        return resources;
    }
}
