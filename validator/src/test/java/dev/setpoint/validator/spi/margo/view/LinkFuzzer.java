package dev.setpoint.validator.spi.margo.view;

import java.nio.charset.StandardCharsets;

/** Any text can be split and judged, and a user with a password always counts as a secret. */
public final class LinkFuzzer {
    private LinkFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, StandardCharsets.UTF_8);
        Link.parse(text).ifPresent(link -> {
            String verdicts = link.isGit() + " " + link.hasValidHost() + " " + link.holdsSecret();
            boolean invented = !text.contains(link.host()) || !text.contains(link.path());
            if (invented || (link.user().contains(":") && !link.holdsSecret())) {
                throw new AssertionError(text + " became " + link + ", judged " + verdicts);
            }
        });
    }
}
