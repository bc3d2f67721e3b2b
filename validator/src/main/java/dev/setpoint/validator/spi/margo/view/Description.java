package dev.setpoint.validator.spi.margo.view;

import static dev.setpoint.validator.spi.names.margo.SectionFields.SETTINGS;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.names.margo.ConfigurationFields;
import dev.setpoint.validator.spi.names.margo.rc3.ApplicationDescriptionFields;
import java.util.List;

/** An ApplicationDescription. */
public record Description(Node root) {
    public Node id() {
        return NodeValues.either(
                root.get(ApplicationDescriptionFields.ID),
                root.at(ApplicationDescriptionFields.METADATA, ApplicationDescriptionFields.ID));
    }

    public List<Profile> profiles() {
        return NodeValues.viewAll(
                root.get(ApplicationDescriptionFields.DEPLOYMENT_PROFILES).items(), Profile::new);
    }

    /** Returns the mapping of the parameters by name. */
    public Node parameterMap() {
        return root.get(ApplicationDescriptionFields.PARAMETERS);
    }

    public List<Parameter> parameters() {
        return Parameter.allIn(parameterMap());
    }

    public Parameter parameter(String name) {
        return new Parameter(parameterMap().get(name));
    }

    /** Returns the settings of all sections. */
    public List<Node> settings() {
        return root.at(ApplicationDescriptionFields.CONFIGURATION, ConfigurationFields.SECTIONS).items().stream()
                .flatMap(section -> section.get(SETTINGS).items().stream())
                .toList();
    }

    /** Returns the list of validation schemas. */
    public Node schemaList() {
        return root.at(ApplicationDescriptionFields.CONFIGURATION, ConfigurationFields.SCHEMA);
    }
}
