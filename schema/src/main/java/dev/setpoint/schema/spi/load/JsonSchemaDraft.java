package dev.setpoint.schema.spi.load;

import java.util.Arrays;
import java.util.Optional;

/** The drafts of JSON Schema, oldest first, and the dialects of it that APIs are described in. */
enum JsonSchemaDraft {
    DRAFT_4("draft-04"),
    DRAFT_6("draft-06"),
    DRAFT_7("draft-07"),
    DRAFT_2019("2019-09"),
    DRAFT_2020("2020-12"),
    /** No draft is named: 2020-12, with the older spellings understood. */
    UNSTATED("an unstated draft"),
    OPENAPI_3_0("OpenAPI 3.0"),
    OPENAPI_3_1("OpenAPI 3.1"),
    KUBERNETES("a CRD");

    private final String label;

    JsonSchemaDraft(String label) {
        this.label = label;
    }

    static Optional<JsonSchemaDraft> named(String uri) {
        if (!uri.contains("json-schema.org/")) {
            return Optional.empty();
        }
        return uri.contains("json-schema.org/schema")
                ? Optional.of(UNSTATED)
                : Arrays.stream(values())
                        .filter(draft -> uri.contains(draft.label))
                        .findFirst();
    }

    boolean isBefore(JsonSchemaDraft other) {
        return compareTo(other) < 0;
    }

    boolean isApi() {
        return UNSTATED.isBefore(this);
    }

    boolean hasNullable() {
        return this == OPENAPI_3_0 || this == KUBERNETES;
    }

    /** Whether {@code exclusiveMinimum} may be a flag on {@code minimum}. */
    boolean hasExclusiveFlags() {
        return this == DRAFT_4 || !isBefore(UNSTATED);
    }

    boolean ignoresBesideReference() {
        return isBefore(DRAFT_2019) || this == OPENAPI_3_0;
    }

    String label() {
        return label;
    }
}
