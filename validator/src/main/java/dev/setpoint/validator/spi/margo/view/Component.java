package dev.setpoint.validator.spi.margo.view;

import static dev.setpoint.validator.spi.names.margo.ComposePropertiesFields.KEY_LOCATION;
import static dev.setpoint.validator.spi.names.margo.ComposePropertiesFields.PACKAGE_LOCATION;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentFields.NAME;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentFields.PROPERTIES;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields.REPOSITORY;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.margo.HelmPropertiesFields;
import java.util.ArrayList;
import java.util.List;

/** A Helm chart or a Compose package of a profile. */
public record Component(Node node) {
    private static final List<String> LINKS = List.of(REPOSITORY, PACKAGE_LOCATION, KEY_LOCATION);

    public Node name() {
        return node.get(NAME);
    }

    public Node properties() {
        return node.get(PROPERTIES);
    }

    /** A web address with a {@code path} beside it is Git's too, since nothing else has one. */
    public boolean isInGit() {
        String repository = properties().get(REPOSITORY).text();
        return !repository.startsWith("oci://")
                && Link.parse(repository)
                        .filter(link -> link.isGit()
                                || (link.isWeb()
                                        && properties()
                                                .get(HelmPropertiesFields.PATH)
                                                .hasValue()))
                        .isPresent();
    }

    /** Returns the properties that name something to fetch. */
    public List<Node> links() {
        List<Node> links = new ArrayList<>(2);
        for (Node property : properties().members()) {
            if (property.isString() && LINKS.contains(property.name())) {
                links.add(property);
            }
        }
        return links;
    }
}
