package dev.setpoint.validator.internal.margo.artifact;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.spi.margo.view.Client;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Settings;
import dev.setpoint.validator.spi.margo.view.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * A document's parameters, and what decides the values that they become.
 *
 * @param ofDescription whether one without a value is still to be given one, by a deployment
 */
record ParameterSet(List<Parameter> all, Optional<Settings> settings, Client client, boolean ofDescription) {
    /** Returns what goes to a component, in the order in which it is rendered. */
    List<Assignment> to(String component, Provider provider) {
        List<Assignment> assignments = new ArrayList<>();
        for (Parameter parameter : all) {
            for (Target target : parameter.targets()) {
                if (NodeValues.texts(target.components()).contains(component)) {
                    target.path(client, provider, component)
                            .filter(path -> !path.isEmpty())
                            .ifPresent(path -> assignments.add(new Assignment(parameter, target.pointer(), path)));
                }
            }
        }
        assignments.sort(
                Comparator.comparing(assignment -> assignment.parameter().name()));
        return assignments;
    }

    void concealSecrets(Findings findings) {
        for (Parameter parameter : all) {
            if (parameter.looksSecret()
                    || settings.filter(known -> known.looksSecret(parameter.name()))
                            .isPresent()) {
                findings.conceal(parameter.value());
            }
        }
    }

    /** An empty default means that there is none. */
    boolean isKnown(Parameter parameter) {
        return ofDescription ? parameter.isFilled() : parameter.value().hasValue();
    }

    boolean hasDataType(Parameter parameter) {
        return settings.filter(known -> known.hasSchema(parameter.name())).isPresent();
    }

    /** Returns the value that the client hands to Helm. */
    JsonNode rendered(Parameter parameter) {
        return (ofDescription ? Client.SPECIFICATION : client).value(Provider.HELM, parameter, settings);
    }

    /** Without a {@code dataType}, a client may just as well keep the type that the value has in YAML. */
    JsonNode asWritten(Parameter parameter) {
        return hasDataType(parameter) ? rendered(parameter) : Trees.toJson(parameter.value());
    }
}
