package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Closure;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.JavaOptions;
import dev.setpoint.generator.internal.model.Model;
import dev.setpoint.generator.internal.model.Model.DocumentType;
import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.schema.spi.report.Findings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns schemas into one model, pass by pass. */
public final class Analysis {
    private Analysis() {}

    public static Model of(
            List<Root> roots, SchemaOrigins origins, Packages packages, JavaOptions options, Findings findings) {
        Renames renames = new Renames(options.renames());
        Registry registry = new Registry();
        Clashes clashes = new Clashes(findings);
        List<ClassReader> readers = roots.stream()
                .map(root -> new ClassReader(root, origins, options, renames, registry, clashes))
                .toList();

        // Whether a class can be a slot's type depends on all its subclasses, in whichever schema they are.
        Map<ClassDef, List<ClassDef>> parents = new LinkedHashMap<>();
        readers.forEach(reader -> reader.parents().forEach(parents::putIfAbsent));
        JavaInheritance.link(parents, registry);

        List<DocumentType> documents =
                readers.stream().flatMap(reader -> reader.read().stream()).toList();
        JavaInheritance.reconcile(classesOf(registry.definitions()));
        classesOf(registry.definitions()).forEach(type -> JavaInheritance.checkDesignators(type, clashes));
        List<Definition> used = used(registry.definitions(), documents);
        List<Definition> written = Placement.place(used, packages, clashes);
        new TypeNames(options, renames, clashes).settle(written);
        Finishing.apply(written, options);
        roots.stream().limit(1).forEach(root -> renames.reportUnused(root, clashes));
        new MemberNames(qualifiers(used)).assign(classesOf(used));
        return new Model(written, documents);
    }

    /** Reports that validators were asked for, if no schema says what they are to check. */
    public static void requireDocumentType(List<Root> roots, Model model, Findings findings) {
        if (!roots.isEmpty() && model.documents().isEmpty()) {
            new Clashes(findings).noRoot(roots.get(0));
        }
    }

    /** Leaves out the unnamed types that lost their only use to an inherited one. */
    private static List<Definition> used(List<Definition> definitions, List<DocumentType> documents) {
        List<Definition> wanted = new ArrayList<>(definitions);
        wanted.removeIf(definition -> definition.declaration().anonymous());
        for (DocumentType document : documents) {
            if (document.rootClass().leaf() instanceof Definition definition) {
                wanted.add(definition);
            }
        }
        Set<Definition> used = new HashSet<>(Closure.of(wanted, Definition::references));
        return definitions.stream().filter(used::contains).toList();
    }

    private static List<ClassDef> classesOf(List<Definition> definitions) {
        return definitions.stream()
                .filter(ClassDef.class::isInstance)
                .map(ClassDef.class::cast)
                .toList();
    }

    /** Returns what an expression may start with. In a script without case, a type is named just as its slot is. */
    private static Set<String> qualifiers(List<Definition> definitions) {
        Set<String> names = new HashSet<>(Set.of("java", "com", "serialVersionUID"));
        for (Definition definition : definitions) {
            names.add(definition.packageName().replaceFirst("\\..*", ""));
            names.add(definition.simpleName());
        }
        return names;
    }
}
