package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.Documentation;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out the values of enums. */
final class EnumResolver {
    /** The keys that take values from an ontology or a code set. */
    static final List<Key> DYNAMIC = List.of(Key.REACHABLE_FROM, Key.MATCHES, Key.CODE_SET, Key.PV_FORMULA);

    private final Symbols symbols;
    private final Map<Element, Values> known = new HashMap<>();
    private final Map<Element, Range.OfEnum> ranges = new HashMap<>();

    /** The values that the schema lists, and whether there may be others. */
    record Values(Map<String, Documentation> listed, boolean open) {}

    EnumResolver(Symbols symbols) {
        this.symbols = symbols;
    }

    Range.OfEnum resolve(Element definition) {
        return ranges.computeIfAbsent(definition, this::rangeOf);
    }

    private Range.OfEnum rangeOf(Element definition) {
        Values values = valuesOf(definition);
        return new Range.OfEnum(
                definition.name(),
                definition.origin().name(),
                values.listed(),
                values.open(),
                Annotations.advice(definition),
                Annotations.documentation(List.of(definition)));
    }

    Values valuesOf(Element expression) {
        Values values = known.get(expression);
        if (values == null) {
            values = gather(expression);
            known.put(expression, values);
        }
        return values;
    }

    private Values gather(Element expression) {
        List<Element> sources = new ArrayList<>();
        expression
                .texts(Key.INHERITS)
                .forEach(name -> symbols.find(Metaclass.ENUM, name).ifPresent(sources::add));
        boolean lacksParent = sources.size() < expression.texts(Key.INHERITS).size();
        sources.addAll(expression.children(Key.INCLUDE));
        Map<String, Documentation> listed = new LinkedHashMap<>();
        boolean open = lacksParent || expression.hasAny(DYNAMIC);
        for (Element source : sources) {
            listed.putAll(valuesOf(source).listed());
            open |= valuesOf(source).open();
        }
        expression.texts(Key.CONCEPTS).forEach(concept -> listed.put(concept, Annotations.documentation(List.of())));
        for (Element value : expression.children(Key.PERMISSIBLE_VALUES)) {
            Optional<String> meaning = value.body().get("meaning").scalarText().map(symbols.prefixes()::expand);
            listed.put(value.name(), Annotations.documentation(List.of(value)).linked(meaning.orElse(null), null));
        }
        // An enum that names no values says nothing about them; one whose values are all taken away allows none.
        open |= listed.isEmpty();
        expression
                .children(Key.MINUS)
                .forEach(minus ->
                        listed.keySet().removeAll(valuesOf(minus).listed().keySet()));
        return new Values(listed, open);
    }
}
