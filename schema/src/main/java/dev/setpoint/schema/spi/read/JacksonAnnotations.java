package dev.setpoint.schema.spi.read;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Notices a {@code jackson-annotations} that is too old for Jackson 3. Jackson 2 shares that jar, so the BOM of a framework
 * that is on Jackson 2 picks its version, and Jackson 3 then fails with a missing method that names no cause.
 */
public final class JacksonAnnotations {
    /** The newest class that our Jackson needs. A version number would not survive shading or a module path. */
    private static final String NEWEST_CLASS = "com.fasterxml.jackson.annotation.JsonApplyView";

    private static final String TOO_OLD =
            "jackson-annotations is too old for Jackson 3, which Setpoint binds documents with;"
                    + " pin com.fasterxml.jackson.core:jackson-annotations to 2.23 or later, in Maven under <dependencyManagement>";

    private static final AtomicBoolean WARNED = new AtomicBoolean();

    private JacksonAnnotations() {}

    /** Returns what is wrong with the jar that a class loader has, if anything is. */
    public static Optional<String> faultIn(ClassLoader loader) {
        try {
            Class.forName(NEWEST_CLASS, false, loader);
            return Optional.empty();
        } catch (ClassNotFoundException tooOld) {
            return Optional.of(TOO_OLD);
        }
    }

    /** Logs the fault, once. It is not thrown yet, since a program that only validates never meets it. */
    public static void warnIfTooOld() {
        if (!WARNED.getAndSet(true)
                && faultIn(JacksonAnnotations.class.getClassLoader()).isPresent()) {
            System.getLogger("dev.setpoint").log(System.Logger.Level.WARNING, TOO_OLD);
        }
    }

    static void requireRecent() {
        if (faultIn(JacksonAnnotations.class.getClassLoader()).isPresent()) {
            throw new IllegalStateException(TOO_OLD);
        }
    }
}
