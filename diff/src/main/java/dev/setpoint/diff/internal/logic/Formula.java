package dev.setpoint.diff.internal.logic;

import org.jspecify.annotations.Nullable;

/** A statement about a value. {@link Formulas} makes each one once, so equal formulas are the same object. */
public final class Formula {
    final int number;
    final Proposition claim;

    /** Kept here because the solver asks for it at every step. */
    @Nullable
    Formula negation;

    Formula(int number, Proposition claim) {
        this.number = number;
        this.claim = claim;
    }

    boolean isNegated() {
        return claim instanceof Proposition.Not;
    }

    /** Returns the claim that this formula makes or denies. */
    Proposition subject() {
        return claim instanceof Proposition.Not not ? not.formula().claim : claim;
    }
}
