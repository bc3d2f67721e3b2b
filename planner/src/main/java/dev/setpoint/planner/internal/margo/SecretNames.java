package dev.setpoint.planner.internal.margo;

import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.validator.spi.margo.view.Parameter;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Remembers which names and pointers look secret: a fleet runs the same few applications on every device. */
final class SecretNames {
    private static final int MOST_REMEMBERED = 4096;
    private static final int LONGEST_REMEMBERED = 200;

    private final Map<String, Boolean> verdicts = new ConcurrentHashMap<>();

    boolean include(Parameter parameter) {
        return parameter.hasName(this::looksSecret);
    }

    private boolean looksSecret(String name) {
        Boolean known = verdicts.get(name);
        if (known != null) {
            return known;
        }
        boolean secret = Secrets.looksSecret(name);
        if (verdicts.size() < MOST_REMEMBERED && name.length() <= LONGEST_REMEMBERED) {
            verdicts.put(name, secret);
        }
        return secret;
    }
}
