package dev.setpoint.schema.spi.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Does recursive work without the thread's stack, since a chain of references may be of any length. */
public final class DepthFirst {
    private final List<Runnable> added = new ArrayList<>();

    /** Adds a step in place of a call. It runs after the current step and those that it added earlier, with all of theirs. */
    public void then(Runnable step) {
        added.add(step);
    }

    /** Runs a step, and all that follow from it. */
    public void run(Runnable first) {
        Deque<Runnable> pending = new ArrayDeque<>();
        pending.push(first);
        while (!pending.isEmpty()) {
            pending.pop().run();
            while (!added.isEmpty()) {
                pending.push(added.remove(added.size() - 1));
            }
        }
    }
}
