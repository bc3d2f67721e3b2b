package dev.setpoint.schema.spi.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Notices a {@code jackson-annotations} that is too old for Jackson 3. Jackson 2 shares that jar, so the BOM of a framework
 * that is on Jackson 2 picks its version, and Jackson 3 then fails with a missing method that names no cause.
 */
public final class JacksonAnnotations {
    /** The newest class that our own version of Jackson needs. Finding it is quicker than opening jars for their versions. */
    private static final String NEWEST_CLASS = "com.fasterxml.jackson.annotation.JsonApplyView";

    /** Jackson 3.0 goes with the annotations 2.20, and each later minor version with the next. */
    private static final int MINOR_OF_THE_FIRST = 20;

    private static final Pattern MINOR_VERSION = Pattern.compile("(?m)^version=\\d+\\.(\\d{1,4})");

    private static final AtomicBoolean WARNED = new AtomicBoolean();

    private JacksonAnnotations() {}

    /** Returns what is wrong with the jars that a class loader has. A framework may choose an older Jackson 3 that fits. */
    public static Optional<String> faultIn(ClassLoader loader) {
        if (hasNewestClass(loader)) {
            return Optional.empty();
        }
        return minorVersion("tools.jackson.core/jackson-databind", loader)
                .map(databind -> MINOR_OF_THE_FIRST + databind)
                .filter(needed -> minorVersion("com.fasterxml.jackson.core/jackson-annotations", loader)
                                .orElse(needed)
                        < needed)
                .map(needed -> "jackson-annotations is too old for Jackson 3, which Setpoint binds documents with; pin"
                        + " com.fasterxml.jackson.core:jackson-annotations to 2." + needed
                        + " or later, in Maven under <dependencyManagement>");
    }

    /** Logs the fault, once. It is not thrown yet, since a program that only validates never meets it. */
    public static void warnIfTooOld() {
        if (!WARNED.getAndSet(true)) {
            faultIn(JacksonAnnotations.class.getClassLoader())
                    .ifPresent(fault -> System.getLogger("dev.setpoint").log(System.Logger.Level.WARNING, fault));
        }
    }

    static void requireRecent() {
        faultIn(JacksonAnnotations.class.getClassLoader()).ifPresent(fault -> {
            throw new IllegalStateException(fault);
        });
    }

    private static boolean hasNewestClass(ClassLoader loader) {
        try {
            Class.forName(NEWEST_CLASS, false, loader);
            return true;
        } catch (ClassNotFoundException older) {
            return false;
        }
    }

    /** Returns nothing for a jar that has been repacked without its record, about which we then say nothing. */
    private static Optional<Integer> minorVersion(String artifact, ClassLoader loader) {
        try (InputStream in = loader.getResourceAsStream("META-INF/maven/" + artifact + "/pom.properties")) {
            Matcher version =
                    MINOR_VERSION.matcher(in == null ? "" : new String(in.readAllBytes(), StandardCharsets.ISO_8859_1));
            return version.find() ? Optional.of(Integer.valueOf(version.group(1))) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
