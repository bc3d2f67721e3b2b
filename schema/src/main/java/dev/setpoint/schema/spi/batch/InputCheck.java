package dev.setpoint.schema.spi.batch;

import java.util.Iterator;
import java.util.Set;
import java.util.function.Consumer;

/** Checks inputs, against one schema or against the built-in formats. */
public interface InputCheck {
    /** Hands on one outcome for each input, in their order, on the caller's thread. */
    void check(Iterator<Input> inputs, Consumer<Outcome> outcomes);

    /** Returns this check less the findings of some rules. */
    default InputCheck ignoring(Set<String> rules) {
        return (inputs, outcomes) -> check(inputs, outcome -> outcomes.accept(outcome.without(rules)));
    }
}
