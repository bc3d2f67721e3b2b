package com.example.conveyors;

/** Code of the project's own that uses a generated class. */
public final class Conveyors {
    private Conveyors() {}

    public static Conveyor stopped(Conveyor running) {
        return running.toBuilder().speed(0L).build();
    }
}
