package dev.setpoint.validator.spi.margo.view;

/** One of Margo's documents. */
public enum DocumentKind {
    DEPLOYMENT("an ApplicationDeployment"),
    DESCRIPTION("an ApplicationDescription"),
    CAPABILITIES("a DeviceCapabilities document"),
    MANIFEST("a state manifest"),
    STATUS("a DeploymentStatus"),
    CREDENTIALS("a RegistryCredentials document");

    private final String phrase;

    DocumentKind(String phrase) {
        this.phrase = phrase;
    }

    /** Returns the name with its article, for a message. */
    public String phrase() {
        return phrase;
    }
}
