package dev.setpoint.validator.spi.artifact;

import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.names.margo.ComposePropertiesFields;
import dev.setpoint.validator.spi.names.margo.HelmPropertiesFields;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Names one version of a component's artifact. A part that does not apply is empty.
 *
 * @param link the {@code repository} or {@code packageLocation}
 * @param path the chart's folder in a Git repository
 * @param chart the component's name, by which a chart repository is searched
 */
public record ArtifactAddress(String link, String revision, String path, String chart)
        implements Comparable<ArtifactAddress> {

    private static final Comparator<ArtifactAddress> ORDER = Comparator.comparing(ArtifactAddress::link)
            .thenComparing(ArtifactAddress::chart)
            .thenComparing(ArtifactAddress::path)
            .thenComparing(ArtifactAddress::revision);

    /** How an artifact is fetched. */
    public enum Protocol {
        OCI,
        CHART_REPOSITORY,
        GIT,
        DOWNLOAD
    }

    public static ArtifactAddress of(Component component) {
        String link = linkOf(component).text();
        String revision = revisionOf(component).text();
        String path = component.properties().get(HelmPropertiesFields.PATH).text();
        return switch (protocolOf(component)) {
            // An OCI tag cannot hold `+`, so Helm writes `_` for it.
            case OCI -> new ArtifactAddress(link, revision.replace('+', '_'), "", "");
            case CHART_REPOSITORY ->
                new ArtifactAddress(link, revision, "", component.name().text());
            case GIT -> new ArtifactAddress(link, revision, path, "");
            case DOWNLOAD -> new ArtifactAddress(link, revision, "", "");
        };
    }

    public static Protocol protocolOf(Component component) {
        Node link = linkOf(component);
        if (link.text().regionMatches(true, 0, "oci://", 0, "oci://".length())) {
            return Protocol.OCI;
        } else if (!link.name().equals(HelmPropertiesFields.REPOSITORY)
                || link.text().matches("[^?#]*\\.(tgz|tar\\.gz)([?#].*)?")) {
            return Protocol.DOWNLOAD;
        }
        return component.isInGit() ? Protocol.GIT : Protocol.CHART_REPOSITORY;
    }

    /** Returns the property that says where the artifact is. */
    public static Node linkOf(Component component) {
        Node location = component.properties().get(ComposePropertiesFields.PACKAGE_LOCATION);
        return location.hasValue() ? location : component.properties().get(HelmPropertiesFields.REPOSITORY);
    }

    public static Node revisionOf(Component component) {
        return component.properties().get(HelmPropertiesFields.REVISION);
    }

    @Override
    public int compareTo(ArtifactAddress other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return Stream.of(link, chart, path, revision)
                .filter(part -> !part.isEmpty())
                .map(part -> Printable.of(Secrets.maskLinks(part)))
                .collect(Collectors.joining(" "));
    }
}
