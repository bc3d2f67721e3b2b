package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.Model;
import dev.setpoint.generator.internal.model.Model.DocumentType;
import dev.setpoint.generator.internal.model.UnionDef;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The Java files of a model, each by its path below a source root. */
public final class JavaSources {
    private final Model model;
    private final Map<String, Set<String>> typeNames;

    /** The sources of the validators, the compiled schemas that go beside their classes, and what each class checks. */
    public record Validators(
            Map<String, String> sources, Map<String, String> resources, Map<String, DocumentType> documents) {}

    public JavaSources(Model model) {
        this.model = model;
        typeNames = model.definitions().stream()
                .collect(Collectors.groupingBy(
                        Definition::packageName, Collectors.mapping(Definition::simpleName, Collectors.toSet())));
    }

    public Map<String, String> classes() {
        Map<String, String> files = new TreeMap<>();
        Map<String, JavaPackage> packages = new HashMap<>();
        Primitives primitives = new Primitives();
        typeNames.forEach((name, types) -> packages.put(name, new JavaPackage(name, types)));
        for (Definition definition : model.definitions()) {
            JavaPackage home = Objects.requireNonNull(packages.get(definition.packageName()));
            SourceFile out = new SourceFile(home);
            if (definition instanceof ClassDef type) {
                new ClassSource(out, type).write(primitives);
            } else if (definition instanceof UnionDef union) {
                new UnionSource(out, union).write();
            } else {
                new EnumSource(out, (EnumDef) definition).write();
            }
            String source =
                    definition.origin().name() + ", " + definition.declaration().name();
            files.put(home.pathOf(definition.simpleName() + ".java"), out.finish(source));
        }
        for (JavaPackage home : packages.values()) {
            home.used().forEach(support -> files.put(home.pathOf(home.use(support) + ".java"), support.source(home)));
        }
        return files;
    }

    /** Returns the constants of each class and enum, in the given package plus the folder of its schema. */
    public Map<String, String> constants(String basePackage) {
        return ConstantSources.of(model, basePackage);
    }

    /** Returns the enum that lists the schemas of some validators. */
    public static Map<String, String> index(String packageName, Validators validators) {
        JavaPackage home = new JavaPackage(packageName, Set.of(IndexSource.NAME));
        SourceFile out = new SourceFile(home);
        IndexSource.write(out, validators.documents());
        return Map.of(home.pathOf(IndexSource.NAME + ".java"), out.finish("all the schemas"));
    }

    /** Returns a validator for each document type, in the given package plus the folder of its schema. */
    public Validators validators(String basePackage) {
        ValidatorFiles files = new ValidatorFiles(basePackage, name -> typeNames.getOrDefault(name, Set.of()));
        Map<String, DocumentType> checked = new TreeMap<>();
        for (DocumentType documents : model.documents()) {
            // A class literal cannot name a list or a map with its elements, so those are read as plain data.
            String validator = documents.type() instanceof Definition type
                    ? files.add(documents.root(), documents.name(), type.qualifiedName(), type.isDeprecated())
                    : files.add(documents.root(), documents.name(), Object.class.getName(), false);
            checked.put(validator, documents);
        }
        return new Validators(files.sources(), files.resources(), checked);
    }
}
