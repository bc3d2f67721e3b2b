package dev.setpoint.validator.spi.margo.view;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A shape of Margo's documents, from the oldest. */
public enum Revision {
    /** Has no schema of its own, and is read as {@link #PR1}. */
    DRAFT,
    PR1,
    RC2,
    RC3;

    /** The revisions that have schemas and classes. */
    public static final List<Revision> MODELLED = List.of(PR1, RC2, RC3);

    public static Optional<Revision> named(String name) {
        return Arrays.stream(values())
                .filter(revision -> revision.toString().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Returns the revision whose schema judges this one's documents. */
    public Revision modelled() {
        return this == DRAFT ? PR1 : this;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
