package dev.setpoint.diff.internal.logic;

import dev.setpoint.schema.spi.tree.Trees;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Finds the number that is nearest to zero among those that meet some claims. */
final class NumberSearch {
    private static final int TRIES = 1000;
    private static final int FINEST_FRACTION = 30;

    private final Truth truth;
    private final ValueKind kind;
    private final List<Formula> literals;
    private final Optional<BigDecimal> least;
    private final Optional<BigDecimal> most;

    NumberSearch(Truth truth, ValueKind kind, List<Formula> literals) {
        this.truth = truth;
        this.kind = kind;
        this.literals = literals;
        least = Solver.claims(literals, Proposition.Least.class, false)
                .map(Proposition.Least::bound)
                .max(Comparator.naturalOrder());
        most = Solver.claims(literals, Proposition.Least.class, true)
                .map(Proposition.Least::bound)
                .min(Comparator.naturalOrder());
    }

    Answer find() {
        Optional<BigDecimal> step = Stream.concat(
                        Solver.claims(literals, Proposition.Multiple.class, false)
                                .map(Proposition.Multiple::step),
                        Stream.of(BigDecimal.ONE).filter(one -> kind == ValueKind.INTEGER))
                .reduce(NumberSearch::commonMultiple);
        if (step.isPresent()) {
            Stream<BigDecimal> avoided = Stream.concat(
                    Solver.claims(literals, Proposition.Multiple.class, true).map(Proposition.Multiple::step),
                    Stream.of(BigDecimal.ONE).filter(one -> kind == ValueKind.FRACTION));
            return avoided.anyMatch(other -> step.get().remainder(other).signum() == 0)
                    ? Answer.IMPOSSIBLE
                    : amongMultiplesOf(step.get());
        }
        if (least.isPresent() && most.isPresent() && least.get().compareTo(most.get()) >= 0) {
            return fitting(least.get());
        }
        Answer answer = amongMultiplesOf(new BigDecimal("0.5"));
        for (int digits = 1; digits <= FINEST_FRACTION && answer.value().isEmpty(); digits++) {
            answer = amongMultiplesOf(BigDecimal.ONE.movePointLeft(digits));
        }
        return answer.unproved();
    }

    /** Counts outwards, and proves that there is none if both directions leave the bounds. */
    private Answer amongMultiplesOf(BigDecimal step) {
        BigDecimal nearest = least.orElse(BigDecimal.ZERO).max(BigDecimal.ZERO);
        BigDecimal start = most.orElse(nearest)
                .min(nearest)
                .divide(step, 0, RoundingMode.FLOOR)
                .multiply(step);
        for (int i = 0; i < TRIES; i++) {
            BigDecimal above = start.add(step.multiply(BigDecimal.valueOf(i + 1L)));
            BigDecimal below = start.subtract(step.multiply(BigDecimal.valueOf(i)));
            Answer answer = fitting(below).or(() -> fitting(above));
            if (answer.value().isPresent()
                    || (least.filter(it -> it.compareTo(below) > 0).isPresent()
                            && most.filter(it -> it.compareTo(above) < 0).isPresent())) {
                return answer;
            }
        }
        return Answer.UNKNOWN;
    }

    private Answer fitting(BigDecimal number) {
        JsonNode value = Trees.number(number.stripTrailingZeros());
        return ValueKind.of(value) == kind && truth.meetsAll(literals, value) ? Answer.of(value) : Answer.IMPOSSIBLE;
    }

    private static BigDecimal commonMultiple(BigDecimal one, BigDecimal other) {
        int scale = Math.max(one.scale(), other.scale());
        BigInteger first = one.setScale(scale).unscaledValue();
        BigInteger second = other.setScale(scale).unscaledValue();
        return new BigDecimal(first.multiply(second).divide(first.gcd(second)), scale);
    }
}
