package dev.setpoint.validator.spi.margo.view;

import static dev.setpoint.validator.spi.names.margo.pr1.DeploymentMetadataFields.ANNOTATIONS;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.ID;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.METADATA;

import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentMetadataFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields;
import dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields;
import java.util.List;
import java.util.Locale;

/** An ApplicationDeployment. */
public record Deployment(Node root) {
    public static final RuleId DUPLICATE_ID = RuleId.of("deployment.duplicate-id");
    public static final String COPY_HINT = "one of the two is a bundle's copy, so leave the folder of the bundles out";

    public Node id() {
        Node metadata = root.get(METADATA);
        return NodeValues.either(root.get(ID), NodeValues.either(metadata.at(ANNOTATIONS, ID), metadata.get(ID)));
    }

    /** Returns an id in the form in which two are compared, since a UUID's letter case means nothing. */
    public static String identityOf(Node id) {
        return id.text().toLowerCase(Locale.ROOT);
    }

    public String identity() {
        return identityOf(id());
    }

    /** Whether its file lies where a bundle keeps it. */
    public boolean isBundled() {
        String file = "/" + root.source().name().replace('\\', '/');
        return file.toLowerCase(Locale.ROOT).endsWith("/deployments/" + identity() + ".yaml");
    }

    public Node applicationId() {
        return NodeValues.either(
                root.at(DesiredStateFields.SPEC, DeploymentSpecFields.APPLICATION_ID),
                root.at(DesiredStateFields.METADATA, ANNOTATIONS, DeploymentSpecFields.APPLICATION_ID));
    }

    public Node deviceId() {
        return root.at(DesiredStateFields.METADATA, DeploymentMetadataFields.DEVICE_ID);
    }

    public Node name() {
        return root.at(DesiredStateFields.METADATA, DeploymentMetadataFields.NAME);
    }

    public Profile profile() {
        return new Profile(root.at(DesiredStateFields.SPEC, DeploymentSpecFields.DEPLOYMENT_PROFILE));
    }

    /** Returns the mapping of the parameters by name. */
    public Node parameterMap() {
        return root.at(DesiredStateFields.SPEC, DeploymentSpecFields.PARAMETERS);
    }

    public List<Parameter> parameters() {
        return Parameter.allIn(parameterMap());
    }

    public Parameter parameter(String name) {
        return new Parameter(parameterMap().get(name));
    }
}
