package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;

/** Any input gives findings, and never an exception. */
public final class ManifestFuzzer {
    private static final Validator VALIDATOR = Validator.builder().build();

    private ManifestFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        VALIDATOR.validate(Document.of(data, "fuzz.yaml"));
    }
}
