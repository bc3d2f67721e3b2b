package dev.setpoint.schema.spi.write;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import tools.jackson.databind.JsonNode;

/** SHA-256 digests, written {@code sha256:} and 64 lower-case hex digits. */
public final class Digests {
    private Digests() {}

    public static String of(byte[] bytes) {
        return format(sha256().digest(bytes));
    }

    /** Digests a stream to its end, without holding it in memory. */
    public static String of(InputStream in) throws IOException {
        MessageDigest digest = sha256();
        in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        return format(digest.digest());
    }

    private static String format(byte[] digest) {
        return "sha256:" + HexFormat.of().formatHex(digest);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }

    /** Digests data as canonical JSON, so that the order of keys and the spelling of numbers do not count. */
    public static String ofContent(JsonNode content) {
        return of(JsonWriter.canonical(content).getBytes(StandardCharsets.UTF_8));
    }
}
