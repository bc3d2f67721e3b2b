package dev.setpoint.validator.internal.component;

import java.nio.charset.StandardCharsets;

/** Splitting an image reference that has no fault loses nothing of it. */
public final class ImageNameFuzzer {
    private ImageNameFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, StandardCharsets.UTF_8);
        ImageName image = ImageName.parse(text);
        if (image.fault().isEmpty() && !image.toString().equals(text)) {
            throw new AssertionError(text + " became " + image);
        }
    }
}
