package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.Cardinality;
import dev.setpoint.schema.internal.linkml.model.DeclaredAdvice;
import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads what a slot asks of its elements together. */
final class Multiplicity {
    private static final List<Key> CONSTRAINTS = List.of(
            Key.MINIMUM_CARDINALITY,
            Key.MAXIMUM_CARDINALITY,
            Key.EXACT_CARDINALITY,
            Key.LIST_ELEMENTS_UNIQUE,
            Key.HAS_MEMBER);

    private Multiplicity() {}

    static boolean isConstrainedBy(Element layer) {
        return layer.hasAny(CONSTRAINTS);
    }

    static SlotExpression.Members of(Layers layers, Function<Element, SlotExpression> expressions) {
        return new SlotExpression.Members(
                layers.isTrue(Key.MULTIVALUED),
                layers.nearest(Key.INLINED_AS_LIST).isPresent() && !layers.isTrue(Key.INLINED_AS_LIST),
                cardinality(layers),
                layers.isTrue(Key.LIST_ELEMENTS_UNIQUE),
                layers.child(Key.ALL_MEMBERS).map(expressions).map(List::of).orElse(List.of()),
                layers.child(Key.HAS_MEMBER).map(expressions).map(List::of).orElse(List.of()),
                layers.child(Key.ARRAY).map(Multiplicity::array).orElse(null),
                layers.nearest(Multiplicity::isConstrainedBy)
                        .map(Annotations::advice)
                        .orElse(DeclaredAdvice.NONE));
    }

    private static Cardinality cardinality(Layers layers) {
        Optional<Integer> exact = layers.count(Key.EXACT_CARDINALITY);
        return new Cardinality(
                exact.or(() -> layers.count(Key.MINIMUM_CARDINALITY)).orElse(null),
                exact.or(() -> layers.count(Key.MAXIMUM_CARDINALITY)).orElse(null));
    }

    private static SlotExpression.Array array(Element array) {
        List<Cardinality> axes = array.children(Key.DIMENSIONS).stream()
                .map(axis -> cardinality(Layers.of(axis)))
                .toList();
        Optional<Integer> exact = array.count(Key.EXACT_NUMBER_DIMENSIONS);
        int least = exact.or(() -> array.count(Key.MINIMUM_NUMBER_DIMENSIONS)).orElse(1);
        int min = Math.max(least, Math.max(axes.size(), 1));
        Optional<Integer> max = exact.or(() -> array.count(Key.MAXIMUM_NUMBER_DIMENSIONS));
        if (!axes.isEmpty() && !array.has(Key.MAXIMUM_NUMBER_DIMENSIONS) && least <= axes.size()) {
            max = Optional.of(min);
        }
        return new SlotExpression.Array(
                min, max.map(most -> Math.max(most, min)).orElse(null), axes);
    }
}
