package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.LinkedSchema;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.spi.report.Findings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out what a set of schema files means. */
public final class Linker {
    private Linker() {}

    /**
     * Returns the schema, or nothing if there are errors.
     *
     * @param files each after those that it imports
     */
    public static Optional<LinkedSchema> link(List<Element> files, @Nullable String rootClass, Findings findings) {
        Symbols symbols = new Symbols(files, findings);
        Hierarchy hierarchy = new Hierarchy(symbols);
        PatternResolver patterns = new PatternResolver(symbols, findings);

        // Every error shows here, so the stages below can count on names that resolve and on chains that end.
        new NameCheck(symbols, hierarchy, findings).run();
        new CycleCheck(symbols, hierarchy, findings).run();
        new SchemaValueCheck(symbols, patterns, findings).run();
        Optional<Element> named =
                Optional.ofNullable(rootClass).flatMap(name -> RootClass.named(name, symbols, findings));
        if (findings.hasErrors()) {
            return Optional.empty();
        }

        EnumResolver enums = new EnumResolver(symbols);
        ExpressionResolver expressions = new ExpressionResolver(symbols, hierarchy, enums, patterns, findings);
        ClassResolver resolver = new ClassResolver(symbols, hierarchy, expressions, patterns, findings);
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
                named.map(definition -> classes.get(definition.name()))
                        .or(() -> RootClass.infer(classes, root.origin().name()))
                        .orElse(null)));
    }
}
