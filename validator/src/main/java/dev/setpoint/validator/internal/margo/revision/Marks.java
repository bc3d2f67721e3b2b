package dev.setpoint.validator.internal.margo.revision;

import static dev.setpoint.validator.spi.margo.view.Revision.DRAFT;
import static dev.setpoint.validator.spi.margo.view.Revision.PR1;
import static dev.setpoint.validator.spi.margo.view.Revision.RC2;
import static dev.setpoint.validator.spi.margo.view.Revision.RC3;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.revision.Mark.Field;
import dev.setpoint.validator.internal.margo.revision.Mark.Form;
import dev.setpoint.validator.internal.margo.revision.Mark.Word;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What changed from one revision to the next. The schemas imply most of it, but a document's revision has to be known
 * before any schema is loaded, and a draft has none.
 */
final class Marks {
    private static final Set<Revision> NONE = EnumSet.noneOf(Revision.class);
    private static final Set<Revision> ALL = EnumSet.allOf(Revision.class);
    private static final Set<Revision> OLD = EnumSet.of(DRAFT, PR1);
    private static final Set<Revision> NEW = EnumSet.of(RC2, RC3);
    private static final Set<Revision> BEFORE_RC3 = EnumSet.range(DRAFT, RC2);
    private static final Set<Revision> AFTER_DRAFT = EnumSet.range(PR1, RC3);
    private static final Set<Revision> MIDDLE = EnumSet.of(PR1, RC2);

    private static final Mark API_VERSION = required("apiVersion", BEFORE_RC3);
    private static final Mark KIND = required("kind", BEFORE_RC3);

    private static final List<Mark> DEPLOYMENT = List.of(
            API_VERSION,
            KIND,
            optional("metadata.annotations", OLD),
            moved("metadata.annotations.id", "id"),
            moved("metadata.annotations.applicationId", "spec.applicationId"),
            required("metadata.deviceId", NEW),
            optional("spec.deploymentProfile.deviceConstraints", only(RC3)),
            profileType("spec.deploymentProfile.type"));

    private static final List<Mark> DESCRIPTION = List.of(
            KIND,
            word("kind", form("application", only(DRAFT)), form("ApplicationDescription", BEFORE_RC3)),
            word("apiVersion", form("margo.org/v1-alpha1", BEFORE_RC3), form("v1", only(RC3))),
            moved("metadata.id", "id"),
            new Field(List.of(place("deploymentProfiles.*.id", ALL)), AFTER_DRAFT, false),
            optional("deploymentProfiles.*.requiredResources", MIDDLE),
            optional("deploymentProfiles.*.deviceConstraints", only(RC3)),
            word("deploymentProfiles.*.requiredResources.cpu.architectures.*", form("amd64", ALL), form("x86_64", OLD)),
            profileType("deploymentProfiles.*.type"));

    private static final List<Mark> CAPABILITIES = List.of(
            API_VERSION,
            KIND,
            word("apiVersion", form("device.margo/v1", OLD), form("device.margo.org/v1alpha1", only(RC2))),
            word(
                    "kind",
                    form("DeviceCapability", only(DRAFT)),
                    form("DeviceCapabilities", OLD),
                    form("DeviceCapabilitiesManifest", only(RC2))),
            required("properties.roles", BEFORE_RC3),
            optional("properties.resources", BEFORE_RC3),
            new Field(
                    List.of(
                            place("properties.resources.cpus", only(DRAFT)),
                            place("properties.resources.cpu", MIDDLE),
                            place("properties.cpus", only(RC3))),
                    NONE,
                    false),
            size("memory"),
            size("storage"),
            equipment("peripherals"),
            equipment("interfaces"),
            optional("properties.otelCollector", only(RC3)),
            optional("properties.supportedRuntimes", only(RC3)),
            optional("properties.supportedDeploymentTypes", only(RC3)),
            optional("labels", only(RC3)));

    private static final List<Mark> STATUS = List.of(
            API_VERSION,
            KIND,
            word("apiVersion", form("deployment.margo/v1", OLD), form("deployment.margo.org/v1alpha1", only(RC2))),
            word("kind", form("DeploymentStatus", OLD), form("DeploymentStatusManifest", only(RC2))),
            optional("deviceId", NEW),
            required("adoptedManifestVersion", only(RC3)),
            required("status.error.source", NEW),
            required("components.*.error.source", NEW),
            states("status.state"),
            states("components.*.state"));

    private Marks() {}

    static List<Mark> of(DocumentKind kind) {
        return switch (kind) {
            case DEPLOYMENT -> DEPLOYMENT;
            case DESCRIPTION -> DESCRIPTION;
            case CAPABILITIES -> CAPABILITIES;
            case STATUS -> STATUS;
            case MANIFEST, CREDENTIALS -> List.of();
        };
    }

    /** Returns the revision that a document's most telling keys point to. */
    static Revision likeliest(DocumentKind kind, Node root) {
        boolean kindless = !Recognition.nearly(root, "kind").exists();
        Revision byId = Recognition.nearly(root, "id").exists() || lacksIdOfRc2(root) ? RC2 : PR1;
        Revision byKind = hasHeaderOfRc2(root) ? RC2 : PR1;
        return switch (kind) {
            case DEPLOYMENT -> kindless && !root.has("apiVersion") ? RC3 : byId;
            case DESCRIPTION -> kindless || root.get("apiVersion").text().equals("v1") ? RC3 : byId;
            case CAPABILITIES ->
                Recognition.nearly(Recognition.nearly(root, "properties"), "roles")
                                .exists()
                        ? byKind
                        : RC3;
            case STATUS -> kindless || root.has("adoptedManifestVersion") ? RC3 : byKind;
            case MANIFEST -> {
                String url = root.get("deployments").get(0).get("url").text();
                yield url.contains("/api/v1/devices/") ? PR1 : url.contains("/api/v1/clients/") ? RC2 : RC3;
            }
            case CREDENTIALS -> RC3;
        };
    }

    /** Where the {@code kind} is missing or garbled, the {@code apiVersion} of a device's report speaks for it. */
    private static boolean hasHeaderOfRc2(Node root) {
        String kind = root.get("kind").text();
        return kind.endsWith("Manifest")
                || (!Recognition.isKind(kind) && root.get("apiVersion").text().endsWith(".margo.org/v1alpha1"));
    }

    /** With no id in either place, the rest must say which one is missing. */
    private static boolean lacksIdOfRc2(Node root) {
        Node metadata = root.get("metadata");
        return !metadata.has("id")
                && !metadata.has("annotations")
                && (root.get("spec").has("applicationId")
                        || root.get("deploymentProfiles").items().stream()
                                .anyMatch(profile -> profile.get("type").text().equals("helm")));
    }

    private static Mark profileType(String route) {
        return new Word(
                Route.of(route),
                List.of(
                        List.of(form("helm.v3", OLD), form("helm", NEW)),
                        List.of(form("docker-compose", only(DRAFT)), form("compose", AFTER_DRAFT))));
    }

    private static Mark states(String route) {
        return new Word(
                Route.of(route),
                Stream.of("Pending", "Installing", "Installed", "Failed")
                        .map(state -> List.of(form(state, OLD), form(state.toLowerCase(Locale.ROOT), NEW)))
                        .toList());
    }

    private static Mark size(String name) {
        return new Field(
                List.of(place("properties.resources." + name, BEFORE_RC3), place("properties." + name, only(RC3))),
                NONE,
                true);
    }

    private static Mark equipment(String name) {
        return new Field(
                List.of(
                        place("properties.resources." + name, MIDDLE),
                        place("properties." + name, EnumSet.of(DRAFT, RC3))),
                NONE,
                true);
    }

    private static Mark required(String route, Set<Revision> holders) {
        return new Field(List.of(place(route, holders)), holders, false);
    }

    private static Mark optional(String route, Set<Revision> holders) {
        return new Field(List.of(place(route, holders)), NONE, false);
    }

    private static Mark moved(String before, String fromRc2) {
        return new Field(List.of(place(before, OLD), place(fromRc2, NEW)), ALL, true);
    }

    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only copied.
    private static Mark word(String route, Form<String>... spellings) {
        return new Word(Route.of(route), List.of(List.of(spellings)));
    }

    private static Form<Route> place(String route, Set<Revision> holders) {
        return new Form<>(Route.of(route), holders);
    }

    private static Form<String> form(String text, Set<Revision> holders) {
        return new Form<>(text, holders);
    }

    private static Set<Revision> only(Revision revision) {
        return EnumSet.of(revision);
    }
}
