package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.validator.spi.names.SchemaIndex;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One of Margo's documents. */
public enum DocumentKind {
    DEPLOYMENT("an ApplicationDeployment", "DESIRED_STATE"),
    DESCRIPTION("an ApplicationDescription", "APPLICATION_DESCRIPTION"),
    CAPABILITIES("a DeviceCapabilities document", "DEVICE_CAPABILITIES"),
    MANIFEST("a state manifest", "STATE_MANIFEST"),
    STATUS("a DeploymentStatus", "DEPLOYMENT_STATUS"),
    CREDENTIALS("a RegistryCredentials document", "REGISTRY_CREDENTIALS");

    private final String phrase;
    private final String schemaName;

    @SuppressWarnings("ImmutableEnumChecker") // It only remembers what the name says.
    private final Map<Revision, SchemaIndex> schemas = new ConcurrentHashMap<>();

    DocumentKind(String phrase, String schemaName) {
        this.phrase = phrase;
        this.schemaName = schemaName;
    }

    /** Returns the name with its article, for a message. */
    public String phrase() {
        return phrase;
    }

    /** Returns the schema of this document in a revision. Credentials belong to no revision. */
    public SchemaIndex schemaIn(Revision revision) {
        return schemas.computeIfAbsent(revision, this::findSchema);
    }

    private SchemaIndex findSchema(Revision revision) {
        String folder = this == CREDENTIALS ? "" : revision.modelled().name() + "_";
        return SchemaIndex.valueOf("MARGO_" + folder + schemaName);
    }
}
