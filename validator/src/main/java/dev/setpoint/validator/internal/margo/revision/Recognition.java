package dev.setpoint.validator.internal.margo.revision;

import static dev.setpoint.validator.spi.names.margo.ApplicationMetadataFields.CATALOG;
import static dev.setpoint.validator.spi.names.margo.CatalogFields.ORGANIZATION;
import static dev.setpoint.validator.spi.names.margo.DeploymentEntryFields.DIGEST;
import static dev.setpoint.validator.spi.names.margo.OverallStatusFields.STATE;
import static dev.setpoint.validator.spi.names.margo.rc2.DesiredStateFields.API_VERSION;
import static dev.setpoint.validator.spi.names.margo.rc2.DesiredStateFields.KIND;
import static dev.setpoint.validator.spi.names.margo.rc2.DevicePropertiesFields.ROLES;
import static dev.setpoint.validator.spi.names.margo.rc3.ApplicationDescriptionFields.DEPLOYMENT_PROFILES;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentProfileFields.COMPONENTS;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentStatusFields.ADOPTED_MANIFEST_VERSION;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentStatusFields.DEPLOYMENT_ID;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.ID;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.METADATA;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.SPEC;

import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.names.margo.RegistryCredentialFields;
import dev.setpoint.validator.spi.names.margo.RegistryCredentialsFields;
import dev.setpoint.validator.spi.names.margo.pr1.ApplicationDescriptionFields;
import dev.setpoint.validator.spi.names.margo.pr1.DeploymentStatusFields;
import dev.setpoint.validator.spi.names.margo.pr1.DesiredStateFields;
import dev.setpoint.validator.spi.names.margo.pr1.DeviceCapabilitiesFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentMetadataFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields;
import dev.setpoint.validator.spi.names.margo.rc3.DevicePropertiesFields;
import dev.setpoint.validator.spi.names.margo.rc3.StateManifestFields;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * The Margo document that a tree is, or was meant to be.
 *
 * @param exact false if the keys that mark the document are misspelt or missing
 */
public record Recognition(DocumentKind kind, boolean exact) {
    private static final Map<String, DocumentKind> KINDS = Map.of(
            DesiredStateFields.KIND_VALUE,
            DocumentKind.DEPLOYMENT,
            ApplicationDescriptionFields.KIND_VALUE,
            DocumentKind.DESCRIPTION,
            DeviceCapabilitiesFields.KIND_VALUE,
            DocumentKind.CAPABILITIES,
            dev.setpoint.validator.spi.names.margo.rc2.DeviceCapabilitiesFields.KIND_VALUE,
            DocumentKind.CAPABILITIES,
            "DeviceCapability",
            DocumentKind.CAPABILITIES,
            DeploymentStatusFields.KIND_VALUE,
            DocumentKind.STATUS,
            dev.setpoint.validator.spi.names.margo.rc2.DeploymentStatusFields.KIND_VALUE,
            DocumentKind.STATUS);
    private static final List<String> KIND_NAMES =
            KINDS.keySet().stream().sorted().toList();
    private static final List<String> DEVICE_FACTS = List.of(
            DevicePropertiesFields.VENDOR,
            DevicePropertiesFields.MODEL_NUMBER,
            DevicePropertiesFields.SERIAL_NUMBER,
            ROLES,
            DevicePropertiesFields.CPUS,
            DevicePropertiesFields.SUPPORTED_RUNTIMES,
            DevicePropertiesFields.SUPPORTED_DEPLOYMENT_TYPES);

    /** Empty for what is plainly something else. */
    public static Optional<Recognition> of(Node root) {
        DocumentKind declared = KINDS.get(root.get(KIND).text());
        if (declared == null
                && belongsElsewhere(root)
                && !root.at(SPEC, DeploymentSpecFields.DEPLOYMENT_PROFILE).has(COMPONENTS)) {
            return Optional.empty();
        }
        Optional<DocumentKind> exact = byKeys(root, Node::get).or(() -> Optional.ofNullable(declared));
        if (exact.isPresent()) {
            return Optional.of(new Recognition(exact.get(), true));
        }
        return byKeys(root, Recognition::nearly).or(() -> byOtherSigns(root)).map(kind -> new Recognition(kind, false));
    }

    static boolean isKind(String name) {
        return KINDS.containsKey(name);
    }

    /** A Kubernetes object of some other API group, or a JSON Schema, whose keys may be anything. */
    private static boolean belongsElsewhere(Node root) {
        String apiVersion = root.get(API_VERSION).text();
        boolean otherGroup = apiVersion.contains("/") && !apiVersion.contains("margo") && root.has(KIND);
        return otherGroup || root.get("$schema").text().contains("json-schema.org");
    }

    /** Looks for each document's own keys. Where other formats have those too, it takes a second one. */
    private static Optional<DocumentKind> byKeys(Node root, BiFunction<Node, String, Node> find) {
        if (find.apply(find.apply(root, SPEC), DeploymentSpecFields.DEPLOYMENT_PROFILE)
                .exists()) {
            return Optional.of(DocumentKind.DEPLOYMENT);
        }
        Node profiles = find.apply(root, DEPLOYMENT_PROFILES);
        if (profiles.name().equals(DEPLOYMENT_PROFILES) || profiles.get(0).isMapping()) {
            return Optional.of(DocumentKind.DESCRIPTION);
        }
        if (profiles.has(COMPONENTS)) {
            // A deployment's profile that has slipped out of `spec`.
            return Optional.of(DocumentKind.DEPLOYMENT);
        }
        if (find.apply(root, StateManifestFields.MANIFEST_VERSION).exists()
                && (nearly(root, StateManifestFields.DEPLOYMENTS).exists()
                        || nearly(root, StateManifestFields.BUNDLE).exists())) {
            return Optional.of(DocumentKind.MANIFEST);
        }
        if (describesDevice(find.apply(root, DeviceCapabilitiesFields.PROPERTIES)) && !root.has("type")) {
            return Optional.of(DocumentKind.CAPABILITIES);
        }
        if (find.apply(root, DEPLOYMENT_ID).exists()
                && reportsProgress(root, find.apply(root, DeploymentStatusFields.STATUS))) {
            return Optional.of(DocumentKind.STATUS);
        }
        return holdsCredentials(root, find.apply(root, RegistryCredentialsFields.CREDENTIALS))
                ? Optional.of(DocumentKind.CREDENTIALS)
                : Optional.empty();
    }

    /** For a document whose marking key is left out altogether. */
    private static Optional<DocumentKind> byOtherSigns(Node root) {
        Node kind = nearly(root, KIND);
        Optional<DocumentKind> named = Spelling.closest(kind.text(), KIND_NAMES).map(KINDS::get);
        if (named.isPresent()) {
            return named;
        }
        Node spec = nearly(root, SPEC);
        boolean addressed = root.get(METADATA).has(DeploymentMetadataFields.DEVICE_ID);
        if (spec.has(DeploymentSpecFields.APPLICATION_ID)
                ? (root.has(ID) || addressed)
                : (root.has(ID) && addressed && root.get(METADATA).has(DeploymentMetadataFields.NAMESPACE))) {
            return Optional.of(DocumentKind.DEPLOYMENT);
        }
        boolean draftKind = kind.text().equals("application")
                && root.get(API_VERSION).text().contains("margo");
        if (draftKind || root.at(METADATA, CATALOG).has(ORGANIZATION)) {
            return Optional.of(DocumentKind.DESCRIPTION);
        }
        if (root.has(DevicePropertiesFields.SUPPORTED_DEPLOYMENT_TYPES) && describesDevice(root)) {
            return Optional.of(DocumentKind.CAPABILITIES);
        }
        Node entry = root.get(StateManifestFields.DEPLOYMENTS).get(0);
        if ((entry.has(DEPLOYMENT_ID) && entry.has(DIGEST))
                || (root.has(StateManifestFields.BUNDLE)
                        && root.get(StateManifestFields.DEPLOYMENTS).isList())
                || (root.has(StateManifestFields.MANIFEST_VERSION)
                        && root.members().size() == 1)) {
            return Optional.of(DocumentKind.MANIFEST);
        }
        boolean components = root.get(COMPONENTS).get(0).has(STATE);
        return root.has(ADOPTED_MANIFEST_VERSION)
                        || (components
                                && (root.has(DEPLOYMENT_ID)
                                        || root.get(DeploymentStatusFields.STATUS)
                                                .has(STATE)))
                ? Optional.of(DocumentKind.STATUS)
                : Optional.empty();
    }

    /** In a JSON Schema each property is a mapping. */
    private static boolean describesDevice(Node properties) {
        return DEVICE_FACTS.stream()
                        .map(properties::get)
                        .filter(fact -> fact.isString() || fact.isList())
                        .count()
                >= 2;
    }

    private static boolean reportsProgress(Node root, Node status) {
        return nearly(status, STATE).exists() || (status.exists() && root.has(COMPONENTS));
    }

    private static boolean holdsCredentials(Node root, Node credentials) {
        if (credentials.items().isEmpty()) {
            return credentials.isList() && root.members().size() == 1;
        }
        return credentials.items().stream()
                .anyMatch(entry -> Stream.of(
                                        RegistryCredentialFields.REGISTRY,
                                        RegistryCredentialFields.SECRET,
                                        RegistryCredentialFields.EXPIRES_AT,
                                        RegistryCredentialFields.REPOSITORIES)
                                .filter(name -> nearly(entry, name).exists())
                                .count()
                        >= 2);
    }

    /** Returns the member with this name, or else one that is a slip or two away from it. */
    static Node nearly(Node owner, String name) {
        if (!owner.has(name)) {
            List<String> wanted = List.of(name);
            for (Node member : owner.members()) {
                if (Spelling.closest(member.name(), wanted).isPresent()) {
                    return member;
                }
            }
        }
        return owner.get(name);
    }
}
