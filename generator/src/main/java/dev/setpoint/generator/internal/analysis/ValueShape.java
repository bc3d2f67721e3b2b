package dev.setpoint.generator.internal.analysis;

import tools.jackson.databind.JsonNode;

/** One kind of value that a schema admits, and the very node that describes it. */
record ValueShape(Kind kind, JsonNode node) {

    enum Kind {
        ANY,
        NULL,
        STRING,
        NUMBER,
        INTEGER,
        BOOLEAN,
        LIST,
        MAP,
        DICT,
        CLASS,
        /** The schema names a Java type that exists already. */
        EXISTING
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Two equal subschemas are still two definitions.
    public boolean equals(Object other) {
        return other instanceof ValueShape that && kind == that.kind && node == that.node;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(node) + kind.hashCode();
    }
}
