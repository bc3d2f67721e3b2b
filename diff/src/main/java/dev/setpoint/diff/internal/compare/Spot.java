package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Formula;
import dev.setpoint.schema.spi.report.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A place in documents, with what each schema says of it and the ways that lead there from a root. */
final class Spot {
    final View before;
    final View after;

    /** Its name in messages, such as {@code Fan.speed}. */
    final String label;

    final List<Route> routes = new ArrayList<>();

    /** The spot of the same value that this one is a branch or a condition of. */
    @Nullable
    Spot whole;

    /** The old schema of the field that this lies in, to which the generated members belong. */
    @Nullable
    JsonNode field;

    /** The edit that accounts for null and for an empty collection here, since in LinkML they count as absent. */
    @Nullable
    Edit presence;

    boolean isRoot;

    /** Whether the two sides are written differently here. */
    boolean isRewritten;

    /** The fewest routes from a root, once that has been worked out. */
    int distance = Integer.MAX_VALUE;

    /**
     * A step from an outer spot.
     *
     * @param outward makes, of a demand on the inner value, one on the outer value
     * @param isSameValue whether another branch of the outer spot may accept what the inner one refuses
     */
    record Route(Spot outer, BiFunction<Direction, Formula, Formula> outward, boolean isSameValue) {}

    Spot(View before, View after, String label) {
        this.before = before;
        this.after = after;
        this.label = label;
    }

    View accepting(Direction direction) {
        return direction.accepting(before, after);
    }

    View refusing(Direction direction) {
        return direction.refusing(before, after);
    }

    String subject() {
        return label.isEmpty() ? "the document" : Words.quote(label);
    }
}
