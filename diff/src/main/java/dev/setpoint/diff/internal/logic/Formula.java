package dev.setpoint.diff.internal.logic;

import org.jspecify.annotations.Nullable;

/** A statement about a value. {@link Formulas} makes each one once, so equal formulas are the same object. */
public final class Formula {
    final int number;
    final Claim claim;

    /** Kept here because the solver asks for it at every step. */
    @Nullable
    Formula negation;

    Formula(int number, Claim claim) {
        this.number = number;
        this.claim = claim;
    }

    boolean isNegated() {
        return claim instanceof Claim.Not;
    }

    /** Returns the claim that this formula makes or denies. */
    Claim subject() {
        return claim instanceof Claim.Not not ? not.formula().claim : claim;
    }
}
