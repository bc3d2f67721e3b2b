package dev.setpoint.schema.spi.write;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import tools.jackson.databind.JsonNode;

/** SHA-256 digests, written {@code sha256:} and 64 lower-case hex digits. */
public final class Digests {
    private Digests() {}

    public static String of(byte[] bytes) {
        try {
            return "sha256:"
                    + HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }

    /** Digests data as canonical JSON, so that the order of keys and the spelling of numbers do not count. */
    public static String ofContent(JsonNode content) {
        return of(JsonWriter.canonical(content).getBytes(StandardCharsets.UTF_8));
    }
}
