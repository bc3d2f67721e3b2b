package dev.setpoint.validator.internal.margo.revision;

import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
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
            "ApplicationDeployment", DocumentKind.DEPLOYMENT,
            "ApplicationDescription", DocumentKind.DESCRIPTION,
            "DeviceCapabilities", DocumentKind.CAPABILITIES,
            "DeviceCapabilitiesManifest", DocumentKind.CAPABILITIES,
            "DeviceCapability", DocumentKind.CAPABILITIES,
            "DeploymentStatus", DocumentKind.STATUS,
            "DeploymentStatusManifest", DocumentKind.STATUS);
    private static final List<String> KIND_NAMES =
            KINDS.keySet().stream().sorted().toList();
    private static final List<String> DEVICE_FACTS = List.of(
            "vendor", "modelNumber", "serialNumber", "roles", "cpus", "supportedRuntimes", "supportedDeploymentTypes");

    /** Empty for what is plainly something else. */
    public static Optional<Recognition> of(Node root) {
        DocumentKind declared = KINDS.get(root.get("kind").text());
        if (declared == null
                && belongsElsewhere(root)
                && !root.at("spec", "deploymentProfile").has("components")) {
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
        String apiVersion = root.get("apiVersion").text();
        boolean otherGroup = apiVersion.contains("/") && !apiVersion.contains("margo") && root.has("kind");
        return otherGroup || root.get("$schema").text().contains("json-schema.org");
    }

    /** Looks for each document's own keys. Where other formats have those too, it takes a second one. */
    private static Optional<DocumentKind> byKeys(Node root, BiFunction<Node, String, Node> find) {
        if (find.apply(find.apply(root, "spec"), "deploymentProfile").exists()) {
            return Optional.of(DocumentKind.DEPLOYMENT);
        }
        Node profiles = find.apply(root, "deploymentProfiles");
        if (profiles.name().equals("deploymentProfiles") || profiles.get(0).isMapping()) {
            return Optional.of(DocumentKind.DESCRIPTION);
        }
        if (profiles.has("components")) {
            // A deployment's profile that has slipped out of `spec`.
            return Optional.of(DocumentKind.DEPLOYMENT);
        }
        if (find.apply(root, "manifestVersion").exists()
                && (nearly(root, "deployments").exists()
                        || nearly(root, "bundle").exists())) {
            return Optional.of(DocumentKind.MANIFEST);
        }
        if (describesDevice(find.apply(root, "properties")) && !root.has("type")) {
            return Optional.of(DocumentKind.CAPABILITIES);
        }
        if (find.apply(root, "deploymentId").exists() && reportsProgress(root, find.apply(root, "status"))) {
            return Optional.of(DocumentKind.STATUS);
        }
        return holdsCredentials(root, find.apply(root, "credentials"))
                ? Optional.of(DocumentKind.CREDENTIALS)
                : Optional.empty();
    }

    /** For a document whose marking key is left out altogether. */
    private static Optional<DocumentKind> byOtherSigns(Node root) {
        Node kind = nearly(root, "kind");
        Optional<DocumentKind> named = Spelling.closest(kind.text(), KIND_NAMES).map(KINDS::get);
        if (named.isPresent()) {
            return named;
        }
        Node spec = nearly(root, "spec");
        boolean addressed = root.get("metadata").has("deviceId");
        if (spec.has("applicationId")
                ? (root.has("id") || addressed)
                : (root.has("id") && addressed && root.get("metadata").has("namespace"))) {
            return Optional.of(DocumentKind.DEPLOYMENT);
        }
        boolean draftKind = kind.text().equals("application")
                && root.get("apiVersion").text().contains("margo");
        if (draftKind || root.at("metadata", "catalog").has("organization")) {
            return Optional.of(DocumentKind.DESCRIPTION);
        }
        if (root.has("supportedDeploymentTypes") && describesDevice(root)) {
            return Optional.of(DocumentKind.CAPABILITIES);
        }
        Node entry = root.get("deployments").get(0);
        if ((entry.has("deploymentId") && entry.has("digest"))
                || (root.has("bundle") && root.get("deployments").isList())
                || (root.has("manifestVersion") && root.members().size() == 1)) {
            return Optional.of(DocumentKind.MANIFEST);
        }
        boolean components = root.get("components").get(0).has("state");
        return root.has("adoptedManifestVersion")
                        || (components
                                && (root.has("deploymentId")
                                        || root.get("status").has("state")))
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
        return nearly(status, "state").exists() || (status.exists() && root.has("components"));
    }

    private static boolean holdsCredentials(Node root, Node credentials) {
        if (credentials.items().isEmpty()) {
            return credentials.isList() && root.members().size() == 1;
        }
        return credentials.items().stream()
                .anyMatch(entry -> Stream.of("registry", "secret", "expiresAt", "repositories")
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
