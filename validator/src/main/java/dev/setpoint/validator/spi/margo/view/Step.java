package dev.setpoint.validator.spi.margo.view;

import org.jspecify.annotations.Nullable;

/** One step of a path into a component's configuration. */
public sealed interface Step {
    /** A key of a mapping, with its escapes undone; for Compose, the variable's name. */
    record Key(String name) implements Step {
        // Written out, since linking a record's own would add a tenth to the time of checking one file.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && name.equals(key.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    /** A position in a list, from 0. */
    record Index(int position) implements Step {}
}
