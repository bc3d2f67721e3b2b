package dev.setpoint.generator.internal.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Follows a relation to its end. */
public final class Closure {
    private Closure() {}

    /** Returns the start and all that steps lead to from there, each once, nearest first. */
    public static <T> List<T> of(Collection<? extends T> start, Function<T, Collection<? extends T>> step) {
        Set<T> seen = new LinkedHashSet<>(start);
        List<T> found = new ArrayList<>(seen);
        for (int i = 0; i < found.size(); i++) {
            step.apply(found.get(i)).stream().filter(seen::add).forEach(found::add);
        }
        return found;
    }
}
