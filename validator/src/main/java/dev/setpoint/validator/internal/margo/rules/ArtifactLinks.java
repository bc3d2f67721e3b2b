package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.ComposePropertiesFields.KEY_LOCATION;
import static dev.setpoint.validator.spi.names.margo.ComposePropertiesFields.PACKAGE_LOCATION;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields.REPOSITORY;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields.REVISION;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Link;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.names.margo.HelmPropertiesFields;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Each component names its artifact in a way that its provider can fetch. */
final class ArtifactLinks {
    private static final RuleId MALFORMED = RuleId.of("link.malformed");
    private static final RuleId GIT = RuleId.of("link.git");
    private static final RuleId PATH = RuleId.of("link.path");
    private static final Set<String> GIT_SCHEMES = Set.of("https", "http", "ssh", "git+https", "git+http", "git+ssh");

    private final Revision revision;
    private final Severity ofStandIns;
    private final Findings findings;

    /** Vendors publish descriptions with stand-ins for a package's location, so there its faults may weigh less. */
    ArtifactLinks(Revision revision, Severity ofStandIns, Findings findings) {
        this.revision = revision;
        this.ofStandIns = ofStandIns;
        this.findings = findings;
    }

    void check(Profile profile) {
        Provider provider = UnknownTypes.likeliest(profile, revision);
        for (Component component : profile.components()) {
            Node properties = component.properties();
            if (revision == Revision.RC3) {
                checkRepository(properties.get(REPOSITORY));
            } else if (provider == Provider.HELM
                    || ForeignProperties.isPackageInRegistry(component, provider, revision)) {
                checkChart(component);
            } else if (provider == Provider.COMPOSE) {
                checkDownload(properties.get(PACKAGE_LOCATION));
                checkDownload(properties.get(KEY_LOCATION));
            }
        }
    }

    private void checkChart(Component component) {
        Node properties = component.properties();
        Node repository = properties.get(REPOSITORY);
        Node path = properties.get(HelmPropertiesFields.PATH);
        boolean sound = checkRepository(repository);
        if (component.isInGit()) {
            if (sound) {
                findings.warning(
                        GIT,
                        repository,
                        findings.quote(repository) + " is a Git address, which is beyond the published specification",
                        "make sure that the device's client fetches charts from Git, or use an OCI registry");
            }
            ChartRevisions.checkGit(properties.get(REVISION), findings);
            checkPathInside(path);
            return;
        }
        if (sound || repository.text().startsWith("oci://")) {
            ChartRevisions.checkVersion(properties.get(REVISION), findings);
        }
        if (sound && Soundness.isSoundText(path, findings)) {
            findings.error(
                    PATH,
                    path,
                    "the path " + findings.quote(path) + " is for a chart in Git, and this chart is in a registry",
                    "remove `path`, and end `repository` with the chart's name");
        }
    }

    /** Returns whether the address is there and well-formed. */
    private boolean checkRepository(Node repository) {
        if (!Soundness.isSoundText(repository, findings)) {
            return false;
        }
        Optional<String> fault = fault(repository.text(), ArtifactLinks::repositoryFault);
        fault.ifPresent(reason -> findings.error(
                MALFORMED,
                repository,
                findings.quote(repository) + " is not a repository's address: " + reason,
                "write it like `oci://registry.example.com/apps/collector`, with the version in `revision`"));
        return fault.isEmpty();
    }

    private void checkDownload(Node location) {
        if (Soundness.isSoundText(location, findings)) {
            fault(location.text(), link -> link.isWeb() ? null : "it does not start with `https://` or `http://`")
                    .ifPresent(reason -> findings.add(new Problem(
                            MALFORMED,
                            ofStandIns,
                            location.place(),
                            findings.quote(location) + " is not a URL to download from: " + reason,
                            "give the file's full address, like `https://downloads.example.com/collector.tar.gz`")));
        }
    }

    private void checkPathInside(Node path) {
        String text = path.text();
        if (Soundness.isSoundText(path, findings)
                && (text.isEmpty()
                        || text.startsWith("/")
                        || text.contains("\\")
                        || ("/" + text + "/").contains("/../"))) {
            findings.error(
                    PATH,
                    path,
                    findings.quote(path) + " is not a folder inside the repository",
                    "write it from the repository's root, like `charts/collector`, with no `..`");
        }
    }

    private static Optional<String> fault(String address, Function<Link, @Nullable String> ofProvider) {
        for (int i = 0; i < address.length(); i++) {
            char c = address.charAt(i);
            if (isForbidden(c)) {
                return Optional.of("it holds " + (c == ' ' ? "a space" : Words.quote(String.valueOf(c))));
            }
        }
        Link link = Link.parse(address).orElse(null);
        if (link == null) {
            return Optional.of("it has no scheme");
        }
        String fault = ofProvider.apply(link);
        return Optional.ofNullable(fault == null && !link.hasValidHost() ? "it has no valid host" : fault);
    }

    private static boolean isForbidden(char c) {
        return switch (c) {
            case '<', '>', '{', '}', '"', '\\', '^', '`', '|' -> true;
            default -> c <= ' ';
        };
    }

    private static @Nullable String repositoryFault(Link link) {
        if (!link.isOci() && !GIT_SCHEMES.contains(link.scheme())) {
            return "its scheme is not `oci`, `https` or `ssh`";
        }
        if (link.path().isEmpty() && !link.isWeb()) {
            return "nothing follows the host";
        }
        return link.isOci() ? ociFault(link) : null;
    }

    private static @Nullable String ociFault(Link link) {
        if (!link.user().isEmpty() || !link.suffix().isEmpty()) {
            return "an OCI address has no user, query or fragment";
        }
        int digest = link.path().indexOf("@sha256:");
        String name = digest < 0 ? link.path() : link.path().substring(0, digest);
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c == ':') {
                return "it ends in a tag";
            }
            if ((c < 'a' || c > 'z') && (c < '0' || c > '9') && (isAtEdge(name, i) || "/._-".indexOf(c) < 0)) {
                return "each part of its path must be lower-case letters and digits, joined by `.`, `_` or `-`";
            }
        }
        return null;
    }

    private static boolean isAtEdge(String path, int at) {
        return at == 0 || at == path.length() - 1 || path.charAt(at - 1) == '/' || path.charAt(at + 1) == '/';
    }
}
