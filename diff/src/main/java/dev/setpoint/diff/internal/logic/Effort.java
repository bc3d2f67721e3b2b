package dev.setpoint.diff.internal.logic;

/** Bounds the work on one question. It counts steps and not time, so that the answer is the same on every machine. */
final class Effort {
    private static final long STEPS = 3_000_000;

    private long left = STEPS;

    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Exhausted() {
            super(null, null, false, false);
        }
    }

    void renew() {
        left = STEPS;
    }

    void spend(long steps) {
        left -= steps;
        if (left < 0) {
            throw new Exhausted();
        }
    }
}
