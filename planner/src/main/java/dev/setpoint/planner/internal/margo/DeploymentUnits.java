package dev.setpoint.planner.internal.margo;

import static dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields.REVISION;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields.WAIT;

import dev.setpoint.planner.internal.unit.UnitSource;
import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.JsonPointers;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Client;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.HelmSet;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Settings;
import dev.setpoint.validator.spi.margo.view.Step;
import dev.setpoint.validator.spi.margo.view.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Works out the units of one deployment that has passed its checks. */
final class DeploymentUnits {
    private static final RuleId SPARSE = RuleId.of("pointer.too-sparse");
    private static final RuleId BEYOND_HELM = RuleId.of("parameter.beyond-helm");
    private static final RuleId NUL = RuleId.of("parameter.nul");
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    /** Each index may be within Helm's limit, and a few lines of them still fill the memory. */
    private static final int MOST_PADDING = 100_000;

    private final Deployment deployment;
    private final Client client;
    private final Provider provider;
    private final UnitKind kind;
    private final Optional<Settings> settings;
    private final SecretNames secretNames;
    private final Findings findings;
    private final Map<String, Draft> drafts = new LinkedHashMap<>();
    private int padding;

    private DeploymentUnits(
            Deployment deployment,
            Client client,
            Optional<Settings> settings,
            SecretNames secretNames,
            Findings findings) {
        this.deployment = deployment;
        this.client = client;
        this.provider = deployment.profile().provider().orElseThrow();
        this.kind = UnitKind.of(provider);
        this.settings = settings;
        this.secretNames = secretNames;
        this.findings = findings;
    }

    /** Returns one unit for each component, in install order. */
    static List<UnitTree> of(
            Deployment deployment,
            Client client,
            Optional<Settings> settings,
            SecretNames secretNames,
            Findings findings) {
        return new DeploymentUnits(deployment, client, settings, secretNames, findings).units();
    }

    private List<UnitTree> units() {
        for (Component component : deployment.profile().components()) {
            drafts.put(component.name().text(), new Draft(properties(component), JSON.objectNode(), new HashSet<>()));
        }
        // By name, so that the order of a mapping's keys never decides anything.
        deployment.parameters().stream()
                .filter(parameter -> parameter.value().hasValue())
                .sorted(Comparator.comparing(Parameter::name))
                .forEach(this::distribute);

        String device = deployment.deviceId().scalarText().orElse(null);
        List<UnitTree> units = new ArrayList<>();
        drafts.forEach((component, draft) -> {
            client.complete(deployment, component, draft.configuration);
            JsonNode content = draft.properties.set(kind.configuration(), draft.configuration);
            units.add(UnitTree.of(kind.title(), deployment.id().text() + "/" + component, content)
                    .from(new UnitSource(
                            deployment.root().source().name(),
                            deployment.identity(),
                            deployment.applicationId().text(),
                            content.path(REVISION).asString(null)))
                    .onDevice(device)
                    .withSecrets(draft.secrets));
        });
        return units;
    }

    /** Returns the properties in a form that does not depend on the revision that spelt them. */
    private ObjectNode properties(Component component) {
        ObjectNode properties = JSON.objectNode();
        for (Node property : component.properties().members()) {
            if (property.isScalar() && property.name().equals(WAIT)) {
                properties.put(WAIT, Boolean.parseBoolean(property.text()));
            } else if (property.isScalar() && property.name().equals(REVISION) && provider == Provider.HELM) {
                properties.put(REVISION, ChartVersions.asVersion(component));
            } else if (property.isScalar()) {
                properties.put(property.name(), property.text());
            }
        }
        return properties;
    }

    private void distribute(Parameter parameter) {
        boolean secret = secretNames.include(parameter)
                || settings.filter(known -> known.looksSecret(parameter.name())).isPresent();
        if (secret) {
            findings.conceal(parameter.value());
        }
        JsonNode value = client.value(provider, parameter, settings);
        check(parameter, value);
        for (Target target : parameter.targets()) {
            for (Node component : target.components()) {
                Draft draft = drafts.get(component.text());
                if (draft != null && padding <= MOST_PADDING) {
                    put(draft, target, pathOf(target, component.text()), value.deepCopy(), secret);
                }
            }
        }
    }

    private void put(Draft draft, Target target, List<Step> path, JsonNode value, boolean secret) {
        padding += HelmSet.put(draft.configuration, path, value);
        if (padding > MOST_PADDING) {
            findings.error(
                    SPARSE,
                    target.pointer(),
                    "with " + findings.quote(target.pointer()) + ", the list indexes skip more than " + MOST_PADDING
                            + " items in all",
                    "count each list's items from 0");
        }
        if (secret && !path.isEmpty()) {
            String pointer = JsonPointers.child("", kind.configuration());
            // A variable is one text, also where a client prints a whole mapping into it.
            for (Step step : provider == Provider.COMPOSE ? path.subList(0, 1) : path) {
                pointer = step instanceof Step.Index index
                        ? JsonPointers.child(pointer, index.position())
                        : JsonPointers.child(pointer, ((Step.Key) step).name());
            }
            draft.secrets.add(pointer);
        }
    }

    private List<Step> pathOf(Target target, String component) {
        return target.path(client, provider, component).orElseThrow();
    }

    private void check(Parameter parameter, JsonNode value) {
        if (provider == Provider.COMPOSE && value.stringValue().indexOf('\0') >= 0) {
            findings.error(
                    NUL,
                    parameter.value(),
                    subject(parameter) + " holds a NUL character, which no environment variable can",
                    "remove it, or encode the value, for example as base64");
        } else if (client == Client.SPECIFICATION && HelmValues.wouldBeRounded(value)) {
            findings.warning(
                    BEYOND_HELM,
                    parameter.value(),
                    subject(parameter) + " has an integer that Helm would round, so `values.yaml` holds it as text",
                    "if it is an identifier, give it the `dataType` `string` and pass --application");
        } else if (client == Client.SPECIFICATION && HelmSet.hasLargeNumber(value)) {
            findings.warning(
                    BEYOND_HELM,
                    parameter.value(),
                    subject(parameter)
                            + " has a number of a million or more, which a template prints with an exponent when it"
                            + " comes from `values.yaml`",
                    "give Helm this value with `--set`, or make sure that the chart passes it through `int`");
        }
    }

    private static String subject(Parameter parameter) {
        return "parameter " + Words.quote(parameter.name());
    }

    private record Draft(ObjectNode properties, ObjectNode configuration, Set<String> secrets) {}
}
