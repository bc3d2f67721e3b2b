package dev.setpoint.diff.internal.logic;

import java.util.Optional;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/**
 * The outcome of a search: a value, a proof that there is none, or neither.
 *
 * @param isImpossible whether it is proved that there is no value
 */
public record Answer(Optional<JsonNode> value, boolean isImpossible) {
    static final Answer IMPOSSIBLE = new Answer(Optional.empty(), true);
    static final Answer UNKNOWN = new Answer(Optional.empty(), false);

    static Answer of(JsonNode value) {
        return new Answer(Optional.of(value), false);
    }

    /** Tries another way if this one gave no value. The whole is impossible only if both ways are. */
    Answer or(Supplier<Answer> otherWay) {
        if (value.isPresent()) {
            return this;
        }
        Answer other = otherWay.get();
        return other.isImpossible ? this : other;
    }

    /** Returns this as the answer of a search that has left ways untried, and so proves nothing. */
    Answer unproved() {
        return isImpossible ? UNKNOWN : this;
    }
}
