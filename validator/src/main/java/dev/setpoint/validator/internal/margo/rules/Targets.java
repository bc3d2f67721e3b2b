package dev.setpoint.validator.internal.margo.rules;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Hints;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Client;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.MalformedPointerException;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.margo.view.Step;
import dev.setpoint.validator.spi.margo.view.Target;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Each target names components that exist, and a place that their provider can write and no other parameter does. */
final class Targets {
    private static final RuleId UNKNOWN_COMPONENT = RuleId.of("target.unknown-component");
    private static final RuleId HELM_POINTER = RuleId.of("pointer.helm-path");
    private static final RuleId COMPOSE_POINTER = RuleId.of("pointer.variable-name");

    /** In a description, profiles of different providers may share a component's name. */
    private final Map<String, Map<Provider, WrittenPlaces>> components = new LinkedHashMap<>();

    private final Set<String> profileIds = new HashSet<>();

    /** Those that would follow the pointer of an unknown component. None in a description, which may lack its profile. */
    private final List<Provider> providersOfUnknown;

    /** By the specification a pointer means the same for each component, so a target's is read once. */
    private final Map<Provider, List<Step>> pathsOfTarget = new EnumMap<>(Provider.class);

    private final List<Node> unknownNames = new ArrayList<>(0);
    private final Client client;
    private final Findings findings;

    private Targets(List<Provider> providersOfUnknown, Client client, Findings findings) {
        this.client = client;
        this.providersOfUnknown = providersOfUnknown;
        this.findings = findings;
    }

    static void checkDeployment(
            Profile profile, List<Parameter> parameters, Revision revision, Client client, Findings findings) {
        new Targets(providersOf(profile, revision), client, findings)
                .check(List.of(profile), parameters, revision, "this deployment");
    }

    static void checkDescription(
            List<Profile> profiles, List<Parameter> parameters, Revision revision, Client client, Findings findings) {
        new Targets(List.of(), client, findings).check(profiles, parameters, revision, "any profile");
    }

    /** The scope is what a message says that the components are of. */
    private void check(List<Profile> profiles, List<Parameter> parameters, Revision revision, String scope) {
        for (Profile profile : profiles) {
            declare(profile, revision);
        }
        for (Parameter parameter : parameters) {
            for (Target target : parameter.targets()) {
                check(parameter, target);
            }
        }
        if (!unknownNames.isEmpty()) {
            reportUnknown(new MisnamedComponents(profiles, namesIn(parameters), findings), scope);
        }
    }

    /** Returns the profile's provider, or both that it may have if its type is unknown or in doubt. */
    private static List<Provider> providersOf(Profile profile, Revision revision) {
        Provider provider = profile.provider().orElse(null);
        return provider == null || ForeignProperties.contradictType(profile, revision)
                ? List.of(Provider.HELM, Provider.COMPOSE)
                : List.of(provider);
    }

    private void declare(Profile profile, Revision revision) {
        profileIds.add(profile.id().text());
        for (Provider provider : providersOf(profile, revision)) {
            for (Component component : profile.components()) {
                components
                        .computeIfAbsent(component.name().text(), name -> new EnumMap<>(Provider.class))
                        .putIfAbsent(
                                provider, new WrittenPlaces(component.name().text()));
            }
        }
    }

    private void check(Parameter parameter, Target target) {
        Node pointer = target.pointer();
        pathsOfTarget.clear();
        for (Node name : target.components()) {
            if (Soundness.isSoundText(name, findings)) {
                Map<Provider, WrittenPlaces> providers = components.get(name.text());
                write(parameter, pointer, name.text(), providers != null ? providers : unknown(name));
            }
        }
    }

    /** Notes a name that is no component's, and returns places to try its pointer on all the same. */
    private Map<Provider, WrittenPlaces> unknown(Node name) {
        unknownNames.add(name);
        Map<Provider, WrittenPlaces> providers = new EnumMap<>(Provider.class);
        providersOfUnknown.forEach(provider -> providers.put(provider, new WrittenPlaces(name.text())));
        return providers;
    }

    private void reportUnknown(MisnamedComponents misnamed, String scope) {
        for (Node name : unknownNames) {
            if (!misnamed.mayBeMeantBy(name.text())) {
                findings.add(Problem.error(
                                UNKNOWN_COMPONENT,
                                name,
                                findings.quote(name) + " is not a component of " + scope,
                                hint(name.text()))
                        .respeltAs(components.keySet()));
            }
        }
    }

    private static Set<String> namesIn(List<Parameter> parameters) {
        return parameters.stream()
                .flatMap(parameter -> parameter.targets().stream())
                .flatMap(target -> NodeValues.texts(target.components()).stream())
                .collect(Collectors.toSet());
    }

    /** A pointer is well-formed if any provider of the component can follow it. Nothing is known of a custom one. */
    private void write(Parameter parameter, Node pointer, String component, Map<Provider, WrittenPlaces> providers) {
        // Which of several providers a pointer is meant for shows only in the specification's stricter reading.
        Client reader = providers.size() == 1 ? client : Client.SPECIFICATION;
        Problem fault = null;
        boolean followed = false;
        for (Map.Entry<Provider, WrittenPlaces> entry : providers.entrySet()) {
            Provider provider = entry.getKey();
            if (provider == Provider.CUSTOM || !Soundness.isSoundText(pointer, findings)) {
                return;
            }
            try {
                List<Step> path = path(reader, provider, pointer.text(), component);
                if (reader == Client.SANDBOX) {
                    SandboxDifferences.checkPointer(provider, pointer, path, findings);
                }
                entry.getValue().write(path, parameter, pointer, findings);
                followed = true;
            } catch (MalformedPointerException e) {
                fault = fault == null ? malformed(provider, pointer, e) : fault;
            }
        }
        if (fault != null && !followed) {
            findings.add(fault);
        }
    }

    private List<Step> path(Client reader, Provider provider, String pointer, String component)
            throws MalformedPointerException {
        if (reader != Client.SPECIFICATION) {
            return reader.path(provider, pointer, component);
        }
        List<Step> path = pathsOfTarget.get(provider);
        if (path == null) {
            path = provider.path(pointer);
            pathsOfTarget.put(provider, path);
        }
        return path;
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
