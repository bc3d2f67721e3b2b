package dev.setpoint.validator.internal.margo.rules;

import dev.setpoint.schema.internal.report.Findings;
import dev.setpoint.schema.internal.report.Problem;
import dev.setpoint.schema.internal.report.RuleId;
import dev.setpoint.schema.internal.tree.Node;
import dev.setpoint.validator.internal.margo.pointer.ComposePointer;
import dev.setpoint.validator.internal.margo.pointer.HelmPointer;
import dev.setpoint.validator.internal.margo.pointer.MalformedPointerException;
import dev.setpoint.validator.internal.margo.pointer.Step;
import dev.setpoint.validator.internal.margo.view.Component;
import dev.setpoint.validator.internal.margo.view.Nodes;
import dev.setpoint.validator.internal.margo.view.Parameter;
import dev.setpoint.validator.internal.margo.view.Profile;
import dev.setpoint.validator.internal.margo.view.Provider;
import dev.setpoint.validator.internal.margo.view.Revision;
import dev.setpoint.validator.internal.margo.view.Target;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Each target names components that exist, and a place that their provider can write and no other parameter does. */
final class Targets {
    private static final RuleId UNKNOWN_COMPONENT = RuleId.of("target.unknown-component");
    private static final RuleId HELM_POINTER = RuleId.of("pointer.helm-path");
    private static final RuleId COMPOSE_POINTER = RuleId.of("pointer.variable-name");

    /** In a description, profiles of different providers may share a component's name. */
    private final Map<String, Map<Provider, Places>> components = new LinkedHashMap<>();

    private final Set<String> profileIds = new HashSet<>();
    private final String scope;
    private final Findings findings;
    private boolean namesAreSound;

    private Targets(String scope, Findings findings) {
        this.scope = scope;
        this.findings = findings;
    }

    /** Checks the parameters' targets. The scope is what a message says that the components are of. */
    static void check(
            List<Profile> profiles, List<Parameter> parameters, Revision revision, String scope, Findings findings) {
        Targets targets = new Targets(scope, findings);
        targets.declare(profiles, revision);
        for (Parameter parameter : parameters) {
            for (Target target : parameter.targets()) {
                targets.check(parameter, target);
            }
        }
    }

    private void declare(List<Profile> profiles, Revision revision) {
        namesAreSound = !profiles.isEmpty();
        for (Profile profile : profiles) {
            namesAreSound &= profile.namesAreSound(findings);
            profileIds.add(profile.id().text());
            // Nothing is known of a custom provider's pointers, nor of those of one that is unknown or in doubt.
            Provider provider = PropertySets.contradictType(profile, revision)
                    ? Provider.CUSTOM
                    : profile.provider().orElse(Provider.CUSTOM);
            for (Component component : profile.components()) {
                components
                        .computeIfAbsent(component.name().text(), name -> new EnumMap<>(Provider.class))
                        .putIfAbsent(provider, new Places(component.name().text()));
            }
        }
    }

    private void check(Parameter parameter, Target target) {
        Node pointer = target.pointer();
        for (Node name : target.components()) {
            if (!Nodes.isSoundText(name, findings)) {
                continue;
            }
            Map<Provider, Places> providers = components.get(name.text());
            if (providers != null) {
                write(parameter, pointer, providers);
            } else if (namesAreSound) {
                findings.error(
                        UNKNOWN_COMPONENT,
                        name,
                        findings.quote(name) + " is not a component of " + scope,
                        hint(name.text()));
            }
        }
    }

    /** A pointer is well-formed if any provider of the component can follow it. */
    private void write(Parameter parameter, Node pointer, Map<Provider, Places> providers) {
        Problem fault = null;
        boolean followed = false;
        for (Map.Entry<Provider, Places> entry : providers.entrySet()) {
            Provider provider = entry.getKey();
            if (provider == Provider.CUSTOM || !Nodes.isSoundText(pointer, findings)) {
                return;
            }
            try {
                List<Step> steps = provider == Provider.HELM
                        ? HelmPointer.parse(pointer.text())
                        : List.of(new Step.Key(ComposePointer.parse(pointer.text())));
                entry.getValue().write(steps, parameter, pointer, findings);
                followed = true;
            } catch (MalformedPointerException e) {
                fault = malformed(provider, pointer, e);
            }
        }
        if (fault != null && !followed) {
            findings.add(fault);
        }
    }

    private Problem malformed(Provider provider, Node pointer, MalformedPointerException fault) {
        return provider == Provider.HELM
                ? Problem.error(
                        HELM_POINTER,
                        pointer,
                        findings.quote(pointer) + " is not a path into Helm values: " + fault.getMessage(),
                        "write it as for `helm --set`, like `ingress.hosts[0].name`, with `\\.` for a dot in a key")
                : Problem.error(
                        COMPOSE_POINTER,
                        pointer,
                        findings.quote(pointer) + " is not an environment variable's name: " + fault.getMessage(),
                        "use letters, digits and `_`, like `LOG_LEVEL`");
    }

    private String hint(String name) {
        String choice = Hints.choice(name, components.keySet(), findings);
        return !name.isEmpty() && profileIds.contains(name) ? "that is a profile's id; " + choice : choice;
    }
}
