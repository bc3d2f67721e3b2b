package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The definitions that together make one slot of one class, or one class; or a single expression.
 *
 * @param nearestFirst for a slot, from the class's own {@code slot_usage} out to the slot's farthest parent
 */
record Layers(List<Element> nearestFirst) {
    static Layers of(Element expression) {
        return new Layers(List.of(expression));
    }

    static Layers fromFarthest(List<Element> farthestFirst) {
        return new Layers(reversed(farthestFirst));
    }

    /** Returns the nearest layer that has a key. */
    Optional<Element> nearest(Key key) {
        for (Element layer : nearestFirst) {
            if (layer.has(key)) {
                return Optional.of(layer);
            }
        }
        return Optional.empty();
    }

    Optional<Element> nearest(Predicate<Element> test) {
        for (Element layer : nearestFirst) {
            if (test.test(layer)) {
                return Optional.of(layer);
            }
        }
        return Optional.empty();
    }

    /** Whether a layer has a key and no nearer one replaces it. */
    boolean decides(Element layer, Key key) {
        return layer.has(key) && nearest(key).equals(Optional.of(layer));
    }

    Optional<Node> value(Key key) {
        return nearest(key).flatMap(layer -> layer.value(key));
    }

    Optional<Element> child(Key key) {
        return nearest(key).flatMap(layer -> layer.child(key));
    }

    Optional<String> text(Key key) {
        return value(key).map(Node::text);
    }

    Optional<Integer> count(Key key) {
        return nearest(key).flatMap(layer -> layer.count(key));
    }

    boolean isTrue(Key flag) {
        return nearest(flag).filter(layer -> layer.isTrue(flag)).isPresent();
    }

    /** Whether a layer has a pattern, in either of its two forms, and no nearer one has. */
    boolean decidesPattern(Element layer) {
        return nearest(PatternResolver::isStatedBy).equals(Optional.of(layer));
    }

    List<Element> farthestFirst() {
        return reversed(nearestFirst);
    }

    private static List<Element> reversed(List<Element> layers) {
        List<Element> reversed = new ArrayList<>(layers);
        Collections.reverse(reversed);
        return reversed;
    }
}
