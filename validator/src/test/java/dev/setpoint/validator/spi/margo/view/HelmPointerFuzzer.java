package dev.setpoint.validator.spi.margo.view;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** A pointer is refused with a reason, or has steps that read back the same when they are spelt out again. */
public final class HelmPointerFuzzer {
    private HelmPointerFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws MalformedPointerException {
        String text = new String(input, StandardCharsets.UTF_8);
        List<Step> steps;
        try {
            steps = HelmPointer.parse(text);
        } catch (MalformedPointerException refused) {
            return;
        }
        StringBuilder spelt = new StringBuilder();
        for (Step step : steps) {
            if (step instanceof Step.Key key) {
                spelt.append(spelt.isEmpty() ? "" : ".").append(key.name().replaceAll("[.,=\\[\\]\\\\]", "\\\\$0"));
            } else {
                spelt.append('[').append(((Step.Index) step).position()).append(']');
            }
        }
        if (!HelmPointer.parse(spelt.toString()).equals(steps)) {
            throw new AssertionError(text + " and " + spelt + " have different steps");
        }
    }
}
