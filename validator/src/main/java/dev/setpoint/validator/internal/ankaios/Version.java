package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.tree.Node;
import java.util.Arrays;
import java.util.Optional;

/** A version of the manifest format. The two differ in the form of their tags. */
public enum Version {
    V1("v1"),
    V0_1("v0.1");

    private final String text;

    Version(String text) {
        this.text = text;
    }

    public static Optional<Version> declaredBy(Node state) {
        String written = state.get("apiVersion").text();
        return Arrays.stream(values())
                .filter(version -> version.text.equals(written))
                .findFirst();
    }

    /** Returns the declared version or, without one, the version that finds the least fault with the state. */
    public static Version of(Node state) {
        return declaredBy(state).orElseGet(() -> {
            boolean listsTags = state.get("workloads").members().stream()
                    .anyMatch(workload -> workload.get("tags").isList());
            return listsTags ? V0_1 : V1;
        });
    }

    @Override
    public String toString() {
        return text;
    }
}
