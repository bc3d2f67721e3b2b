package dev.setpoint.validator.spi.margo.view;

import static dev.setpoint.validator.spi.names.margo.pr1.DeploymentMetadataFields.ANNOTATIONS;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentMetadataFields.DEVICE_ID;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentMetadataFields.NAME;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields.APPLICATION_ID;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields.DEPLOYMENT_PROFILE;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields.PARAMETERS;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.ID;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.METADATA;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.SPEC;

import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import java.util.List;
import java.util.Locale;

/** An ApplicationDeployment. */
public record Deployment(Node root) {
    public static final RuleId DUPLICATE_ID = RuleId.of("deployment.duplicate-id");

    public Node id() {
        return NodeValues.either(root.get(ID), root.at(METADATA, ANNOTATIONS, ID));
    }

    /** Returns an id in the form in which two are compared, since a UUID's letter case means nothing. */
    public static String identityOf(Node id) {
        return id.text().toLowerCase(Locale.ROOT);
    }

    public String identity() {
        return identityOf(id());
    }

    public Node applicationId() {
        return NodeValues.either(root.at(SPEC, APPLICATION_ID), root.at(METADATA, ANNOTATIONS, APPLICATION_ID));
    }

    public Node deviceId() {
        return root.at(METADATA, DEVICE_ID);
    }

    public Node name() {
        return root.at(METADATA, NAME);
    }

    public Profile profile() {
        return new Profile(root.at(SPEC, DEPLOYMENT_PROFILE));
    }

    /** Returns the mapping of the parameters by name. */
    public Node parameterMap() {
        return root.at(SPEC, PARAMETERS);
    }

    public List<Parameter> parameters() {
        return Parameter.allIn(parameterMap());
    }

    public Parameter parameter(String name) {
        return new Parameter(parameterMap().get(name));
    }
}
