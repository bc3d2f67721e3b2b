package dev.setpoint.validator.internal.margo.shape;

import dev.setpoint.schema.Schema;
import dev.setpoint.schema.internal.check.CompiledSchema;
import dev.setpoint.validator.internal.margo.view.DocumentKind;
import dev.setpoint.validator.internal.margo.view.Revision;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The compiled schema and the model class of each document in each revision. Only those that are met are loaded. */
public final class Schemas {
    private static final Map<String, CompiledSchema> LOADED = new ConcurrentHashMap<>();

    private Schemas() {}

    public static CompiledSchema of(DocumentKind kind, Revision revision) {
        String file = switch (kind) {
            case DEPLOYMENT -> revision + "/desired-state";
            case DESCRIPTION -> revision + "/application-description";
            case CAPABILITIES -> revision + "/device-capabilities";
            case MANIFEST -> revision + "/state-manifest";
            case STATUS -> revision + "/deployment-status";
            case CREDENTIALS -> "registry-credentials";
        };
        return LOADED.computeIfAbsent(file, name -> {
            try {
                return CompiledSchema.of(Schema.loader()
                        .loadResource("dev/setpoint/linkml/margo/" + name + ".yaml")
                        .orElseThrow());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    public static Class<?> modelClass(DocumentKind kind, Revision revision) {
        return Object.class;
    }
}
