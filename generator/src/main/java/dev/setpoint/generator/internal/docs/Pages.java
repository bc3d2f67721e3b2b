package dev.setpoint.generator.internal.docs;

import dev.setpoint.generator.internal.model.Model;
import java.util.Map;

public final class Pages {
    private Pages() {}

    public static Map<String, String> of(Model model) {
        throw new UnsupportedOperationException("reference pages are not written yet");
    }
}
