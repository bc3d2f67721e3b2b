package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields.WAIT;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.validator.spi.margo.view.Client;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.HelmSet;
import dev.setpoint.validator.spi.margo.view.MalformedPointerException;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Settings;
import dev.setpoint.validator.spi.margo.view.Step;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Warns wherever Margo's reference client does something else with a deployment than the specification says. */
public final class SandboxDifferences {
    private static final RuleId VALUE = RuleId.of("client.value");
    private static final RuleId POINTER = RuleId.of("client.pointer");
    private static final RuleId FAILS = RuleId.of("client.fails");
    private static final int LONGEST_RELEASE = 53;

    private SandboxDifferences() {}

    public static void check(Deployment deployment, Optional<Settings> settings, Findings findings) {
        Provider provider = deployment.profile().provider().orElse(null);
        if (provider == Provider.CUSTOM) {
            findings.warning(
                    FAILS,
                    deployment.profile().type(),
                    "the sandbox client fails a `custom` deployment",
                    "deploy a Helm or a Compose profile");
        } else if (provider != null) {
            deployment.profile().components().forEach(component -> check(deployment, provider, component, findings));
            for (Parameter parameter : deployment.parameters()) {
                if (parameter.value().hasValue() && Soundness.isSound(parameter.value(), findings)) {
                    check(provider, parameter, settings, findings);
                }
            }
        }
    }

    /** Takes the path that the sandbox has made of a pointer. */
    static void checkPointer(Provider provider, Node pointer, List<Step> path, Findings findings) {
        try {
            if (provider.path(pointer.text()).equals(path)) {
                return;
            }
        } catch (MalformedPointerException e) {
            // The specification has no reading of it at all.
        }
        List<String> keys = path.stream().map(step -> ((Step.Key) step).name()).toList();
        String effect;
        if (keys.isEmpty()) {
            effect = "drops the value at " + findings.quote(pointer);
        } else if (provider == Provider.HELM) {
            effect = "splits " + findings.quote(pointer) + " only at its dots, into " + Words.allOf(keys);
        } else {
            effect = "sets the variable " + Words.quote(keys.get(0)) + (keys.size() > 1 ? " to a printed map" : "")
                    + " for " + findings.quote(pointer);
        }
        String hint = provider == Provider.COMPOSE
                ? "write the variable's name alone, in capitals"
                : keys.isEmpty()
                        ? "remove the target; the client sets this value to the release's name"
                        : "point at the whole list, or at a key that needs no index and no backslash";
        findings.warning(POINTER, pointer, "the sandbox client " + effect, hint);
    }

    private static void check(Deployment deployment, Provider provider, Component component, Findings findings) {
        Node wait = component.properties().get(WAIT);
        if (Soundness.isSoundText(wait, findings)) {
            findings.warning(
                    FAILS, wait, "the sandbox client fails a component whose `wait` is text", "remove the quotes");
        }
        String release = Client.releaseOf(deployment, component.name().text());
        if (provider == Provider.HELM && release.length() > LONGEST_RELEASE) {
            findings.warning(
                    FAILS,
                    component.name(),
                    "the sandbox client adds the start of the id to this name, and Helm refuses a release name of "
                            + release.length() + " characters",
                    "shorten the component's name by " + Words.count(release.length() - LONGEST_RELEASE, "character"));
        }
    }

    private static void check(Provider provider, Parameter parameter, Optional<Settings> settings, Findings findings) {
        JsonNode meant = Client.SPECIFICATION.value(provider, parameter, settings);
        JsonNode passed = Client.SANDBOX.value(provider, parameter, settings);
        boolean alike = meant.equals(SandboxDifferences::compare, passed);
        if (alike && (provider == Provider.COMPOSE || !HelmSet.hasLargeNumber(passed))) {
            return;
        }
        boolean secret = parameter.looksSecret()
                || settings.filter(known -> known.looksSecret(parameter.name())).isPresent();
        String effect = alike
                ? "as a double, which a template prints with an exponent"
                : secret
                        ? "in another form than the specification does"
                        : "as " + shown(passed) + ", where the specification has " + shown(meant);
        findings.warning(
                VALUE,
                parameter.value(),
                "the sandbox client gives " + provider + " parameter " + Words.quote(parameter.name()) + " " + effect,
                provider == Provider.COMPOSE
                        ? "write the value as one quoted text"
                        : alike
                                ? "make sure that the chart passes it through `int`, or takes it as text"
                                : "quote text, and nothing else; this client goes by the YAML type");
    }

    private static int compare(JsonNode a, JsonNode b) {
        return a.isNumber() && b.isNumber() ? a.decimalValue().compareTo(b.decimalValue()) : a.equals(b) ? 0 : 1;
    }

    private static String shown(JsonNode value) {
        return Words.quote(JsonWriter.compact(value));
    }
}
