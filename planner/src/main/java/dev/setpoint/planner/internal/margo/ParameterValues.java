package dev.setpoint.planner.internal.margo;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Settings;
import dev.setpoint.validator.spi.margo.view.Target;
import dev.setpoint.validator.spi.names.margo.ParameterFields;
import dev.setpoint.validator.spi.names.margo.TargetFields;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Gives each parameter of one deployment its value: a given one, else the existing deployment's, else the default. */
final class ParameterValues {
    private static final RuleId DROPPED = RuleId.of("parameter.dropped");
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private final DescribedApplication application;
    private final Settings settings;
    private final Profile profile;
    private final Provider provider;
    private final List<GivenValues> sources;
    private final @Nullable Deployment existing;
    private final Findings findings;

    /** Takes sources that have been checked, of which an earlier one wins. */
    ParameterValues(
            DescribedApplication application,
            Profile profile,
            List<GivenValues> sources,
            @Nullable Deployment existing,
            Findings findings) {
        this.application = application;
        this.settings = application.settings();
        this.profile = profile;
        this.provider = profile.provider().orElseThrow();
        this.sources = sources;
        this.existing = existing;
        this.findings = findings;
    }

    /** Returns the parameters that reach the profile's components, each with its value and its targets among them. */
    ObjectNode write() {
        ObjectNode parameters = JSON.objectNode();
        ParameterWriter writer = new ParameterWriter(settings, provider, findings);
        Set<String> reaching = new HashSet<>();
        for (Parameter parameter : application.description().parameters()) {
            JsonNode targets = targets(parameter);
            if (!targets.isEmpty()) {
                reaching.add(parameter.name());
                valueOf(parameter)
                        .ifPresent(value -> parameters
                                .putObject(parameter.name())
                                .set(ParameterFields.VALUE, writer.write(parameter.name(), value))
                                .set(ParameterFields.TARGETS, targets));
            }
        }
        for (Parameter old : existing == null ? List.<Parameter>of() : existing.parameters()) {
            if (!reaching.contains(old.name())) {
                findings.warning(
                        DROPPED,
                        profile.node(),
                        "profile " + Words.quote(profile.label()) + " has no use for parameter "
                                + Words.quote(old.name()) + ", so its value is dropped",
                        "if the parameter has a new name, give the value under that");
            }
        }
        return parameters;
    }

    private Optional<Node> valueOf(Parameter parameter) {
        String name = parameter.name();
        Node given = sources.stream()
                .map(source -> source.get(name))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        Node kept = existing == null ? null : existing.parameter(name).value();
        Node value = given != null ? given : kept != null && kept.hasValue() ? kept : parameter.value();
        if (settings.looksSecret(name)) {
            findings.conceal(value);
        }
        if (given != null) {
            checkImmutable(parameter, given);
        } else if (value.equals(kept)) {
            // This version of the description may allow less than the one that the value was given for.
            settings.valueCheck(application.limits(), findings).accept(name, value);
        } else if (!value.hasValue() || settings.needsValue(name)) {
            reportMissing(parameter);
            return Optional.empty();
        }
        return Optional.of(value);
    }

    private void checkImmutable(Parameter parameter, Node given) {
        String name = parameter.name();
        if (existing == null || !settings.immutableParameters().contains(name)) {
            return;
        }
        Node before = existing.parameter(name).value();
        // One that is left out has had its default, unless it is new in this version.
        if (!before.hasValue() && existing.profile().artifacts(true).equals(profile.artifacts(true))) {
            before = parameter.value();
        }
        if (before.hasValue() && !settings.sameValue(name, before, given)) {
            findings.add(settings.immutableChanged(name, given, before, given, findings));
        }
    }

    private void reportMissing(Parameter parameter) {
        String name = parameter.name();
        if (sources.stream().anyMatch(source -> source.mayHaveMeant(name))) {
            return;
        }
        String message = "parameter " + Words.quote(name) + " has no default and is given no value";
        String hint = "give it one in --values, or with " + Words.quote("--set " + name + "=VALUE");
        if (settings.needsValue(name)) {
            findings.error(Parameter.MISSING, parameter.node(), message, hint);
        } else if (!settings.hasSchema(name)) {
            findings.warning(Parameter.MISSING, parameter.node(), message + ", so it is left out", hint);
        }
    }

    /** Two profiles may share a component's name, so a target is a profile's only if its provider can follow it. */
    private JsonNode targets(Parameter parameter) {
        List<String> components = profile.componentNames();
        ArrayNode targets = JSON.arrayNode();
        for (Target target : parameter.targets()) {
            ArrayNode own = JSON.arrayNode();
            NodeValues.texts(target.components()).stream()
                    .filter(components::contains)
                    .forEach(own::add);
            if (!own.isEmpty() && target.path(provider).isPresent()) {
                targets.addObject()
                        .put(TargetFields.POINTER, target.pointer().text())
                        .set(TargetFields.COMPONENTS, own);
            }
        }
        return targets;
    }
}
