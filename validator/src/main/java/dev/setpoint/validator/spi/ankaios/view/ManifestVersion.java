package dev.setpoint.validator.spi.ankaios.view;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.ankaios.LegacyManifestFields;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.Arrays;
import java.util.Optional;

/** A version of the manifest format. The two differ in the form of their tags. */
public enum ManifestVersion {
    V1(ManifestFields.API_VERSION_VALUE),
    V0_1(LegacyManifestFields.API_VERSION_VALUE);

    private final String text;

    ManifestVersion(String text) {
        this.text = text;
    }

    public static Optional<ManifestVersion> declaredBy(Node state) {
        String written = state.get(ManifestFields.API_VERSION).text();
        return Arrays.stream(values())
                .filter(version -> version.text.equals(written))
                .findFirst();
    }

    /** Returns the declared version or, without one, the version that finds the least fault with the state. */
    public static ManifestVersion of(Node state) {
        return declaredBy(state).orElseGet(() -> {
            boolean listsTags = state.get(ManifestFields.WORKLOADS).members().stream()
                    .anyMatch(workload -> workload.get(WorkloadFields.TAGS).isList());
            return listsTags ? V0_1 : V1;
        });
    }

    @Override
    public String toString() {
        return text;
    }
}
