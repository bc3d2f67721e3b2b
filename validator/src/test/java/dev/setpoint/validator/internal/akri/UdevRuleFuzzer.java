package dev.setpoint.validator.internal.akri;

import java.nio.charset.StandardCharsets;

/** Any text is a rule or has a fault, and two rules with a comma between them are a rule. */
public final class UdevRuleFuzzer {
    private UdevRuleFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String rule = new String(input, StandardCharsets.UTF_8);
        if (UdevRule.check(rule).isEmpty() && UdevRule.check(rule + "," + rule).isPresent()) {
            throw new AssertionError("a sound rule is not sound twice: " + rule);
        }
    }
}
