package dev.setpoint.validator.internal.margo.revision;

import static dev.setpoint.validator.spi.margo.view.Revision.PR1;
import static dev.setpoint.validator.spi.margo.view.Revision.RC2;
import static dev.setpoint.validator.spi.margo.view.Revision.RC3;
import static dev.setpoint.validator.spi.names.margo.DeploymentEntryFields.URL;
import static dev.setpoint.validator.spi.names.margo.pr1.DeploymentMetadataFields.ANNOTATIONS;
import static dev.setpoint.validator.spi.names.margo.rc2.DesiredStateFields.API_VERSION;
import static dev.setpoint.validator.spi.names.margo.rc2.DesiredStateFields.KIND;
import static dev.setpoint.validator.spi.names.margo.rc2.DevicePropertiesFields.ROLES;
import static dev.setpoint.validator.spi.names.margo.rc3.ApplicationProfileFields.TYPE;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields.APPLICATION_ID;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentStatusFields.ADOPTED_MANIFEST_VERSION;
import static dev.setpoint.validator.spi.names.margo.rc3.DeviceCapabilitiesFields.PROPERTIES;
import static dev.setpoint.validator.spi.names.margo.rc3.StateManifestFields.DEPLOYMENTS;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.names.margo.rc3.ApplicationDescriptionFields;
import dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields;

/** The few keys that tell revisions apart at a glance. */
final class TellingKeys {
    private TellingKeys() {}

    /** Returns the revision that a document's most telling keys point to. */
    static Revision likeliest(DocumentKind kind, Node root) {
        boolean kindless = !Recognition.nearly(root, KIND).exists();
        Revision byId = Recognition.nearly(root, DesiredStateFields.ID).exists() || lacksIdOfRc2(root) ? RC2 : PR1;

        return switch (kind) {
            case DEPLOYMENT -> kindless && !root.has(API_VERSION) ? RC3 : byId;
            case DESCRIPTION ->
                kindless || root.get(API_VERSION).text().equals(ApplicationDescriptionFields.API_VERSION_VALUE)
                        ? RC3
                        : byId;
            case CAPABILITIES ->
                Recognition.nearly(Recognition.nearly(root, PROPERTIES), ROLES).exists() ? byKind(root) : RC3;
            case STATUS -> kindless || root.has(ADOPTED_MANIFEST_VERSION) ? RC3 : byKind(root);
            case MANIFEST -> {
                String url = root.get(DEPLOYMENTS).get(0).get(URL).text();
                yield url.contains("/api/v1/devices/") ? PR1 : url.contains("/api/v1/clients/") ? RC2 : RC3;
            }
            case CREDENTIALS -> RC3;
        };
    }

    private static Revision byKind(Node root) {
        return hasHeaderOfRc2(root) ? RC2 : PR1;
    }

    /** Where the {@code kind} is missing or garbled, the {@code apiVersion} of a device's report speaks for it. */
    private static boolean hasHeaderOfRc2(Node root) {
        String kind = root.get(KIND).text();
        return kind.endsWith("Manifest")
                || (!Recognition.isKind(kind) && root.get(API_VERSION).text().endsWith(".margo.org/v1alpha1"));
    }

    /** With no id in either place, the rest must say which one is missing. */
    private static boolean lacksIdOfRc2(Node root) {
        Node metadata = root.get(DesiredStateFields.METADATA);
        return !metadata.has(DesiredStateFields.ID)
                && !metadata.has(ANNOTATIONS)
                && (root.get(DesiredStateFields.SPEC).has(APPLICATION_ID)
                        || root.get(ApplicationDescriptionFields.DEPLOYMENT_PROFILES).items().stream()
                                .anyMatch(profile -> profile.get(TYPE).text().equals(Provider.HELM.typeIn(RC2))));
    }
}
