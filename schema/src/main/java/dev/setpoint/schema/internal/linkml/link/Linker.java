package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.LinkedSchema;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.LinkmlOptions;
import dev.setpoint.schema.spi.report.Findings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Works out what a set of schema files means. */
public final class Linker {
    private Linker() {}

    /**
     * Returns the schema, or nothing if there are errors.
     *
     * @param files each after those that it imports
     * @param checks holds the problems of reading them, which are passed on to {@code findings}
     */
    public static Optional<LinkedSchema> link(
            List<Element> files, LinkmlOptions options, Findings checks, Findings findings) {
        Symbols symbols = new Symbols(files, checks);
        Hierarchy hierarchy = new Hierarchy(symbols);
        PatternResolver patterns = new PatternResolver(symbols, checks);

        // Every fault shows here, so the stages below can count on chains that end.
        new NameCheck(symbols, hierarchy, checks).run();
        new CycleCheck(symbols, hierarchy, checks).run();
        new SchemaValueCheck(symbols, patterns, checks).run();
        Optional<Element> named =
                Optional.ofNullable(options.rootClass()).flatMap(name -> RootClass.named(name, symbols, checks));
        DefinitionFaults faults = new DefinitionFaults(symbols);
        Set<Element> needed = checks.hasErrors() ? needed(named, options, symbols, hierarchy, faults) : Set.of();
        faults.report(
                checks.problems(),
                owner -> needed.contains(owner.topLevel()) && (owner.isAlwaysMet() || !options.onlyChecksData()),
                findings);
        if (findings.hasErrors()) {
            return Optional.empty();
        }

        EnumResolver enums = new EnumResolver(symbols);
        ValueConstraints values = new ValueConstraints(symbols, hierarchy, enums, patterns, findings);
        ExpressionResolver expressions = new ExpressionResolver(symbols, enums, values, faults);
        ClassResolver resolver = new ClassResolver(symbols, hierarchy, expressions, patterns, faults, findings);
        Map<String, LinkedClass> classes = new LinkedHashMap<>();
        for (Element definition : symbols.classes()) {
            if (!symbols.isAny(definition) || named.equals(Optional.of(definition))) {
                classes.put(definition.name(), resolver.resolve(definition));
            }
        }
        Element root = symbols.root();
        return Optional.of(new LinkedSchema(
                root.text(Key.NAME).orElse(null),
                root.text(Key.DESCRIPTION).orElse(null),
                classes,
                symbols.enums().stream().map(enums::resolve).toList(),
                patterns.written(),
                named.map(definition -> classes.get(definition.name()))
                        .or(() -> RootClass.infer(classes, root.origin().name()))
                        .orElse(null)));
    }

    /** Returns the definitions in which a fault cannot wait until data reaches it. */
    private static Set<Element> needed(
            Optional<Element> named,
            LinkmlOptions options,
            Symbols symbols,
            Hierarchy hierarchy,
            DefinitionFaults faults) {
        return options.onlyChecksData()
                ? Set.copyOf(RootClass.evident(named, symbols)
                        .map(hierarchy::ancestors)
                        .orElse(List.of()))
                : faults.usedBy(symbols.classes());
    }
}
