package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.chart.KnownValue;
import dev.setpoint.validator.spi.editor.MargoContext;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Target;
import dev.setpoint.validator.spi.names.margo.SettingFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Suggests the names that Margo's deployments and descriptions share: components, parameters and pointers. */
record MargoAdviser(MargoContext context, DocumentKind kind) implements Adviser {
    private static final int MOST_POINTERS = 5000;

    @Override
    public List<Suggestion> keys(Node mapping) {
        if (kind != DocumentKind.DEPLOYMENT || !mapping.equals(new Deployment(mapping.root()).parameterMap())) {
            return List.of();
        }
        return descriptionOf(mapping).stream()
                .flatMap(description -> parametersOf(description).stream())
                .map(Suggestion::asKey)
                .toList();
    }

    @Override
    public List<Suggestion> values(Node value) {
        Node root = value.root();
        for (Parameter parameter : kind == DocumentKind.DEPLOYMENT
                ? new Deployment(root).parameters()
                : new Description(root).parameters()) {
            for (Target target : parameter.targets()) {
                if (target.components().contains(value)) {
                    return componentsOf(profilesOf(root));
                }
                if (target.pointer().equals(value)) {
                    return pointersFor(target, parameter.name());
                }
            }
        }
        return kind == DocumentKind.DEPLOYMENT
                ? inDeployment(new Deployment(root), value)
                : inDescription(new Description(root), value);
    }

    private List<Suggestion> inDeployment(Deployment deployment, Node value) {
        if (value.equals(deployment.applicationId())) {
            return names(context.descriptions().stream().map(Description::id), "an application");
        }
        Profile own = deployment.profile();
        if (own.components().stream().noneMatch(component -> component.name().equals(value))) {
            return List.of();
        }
        return componentsOf(descriptionOf(value).stream()
                .flatMap(description -> description.profiles().stream())
                .filter(profile ->
                        own.provider().isEmpty() || profile.provider().equals(own.provider()))
                .toList());
    }

    private static List<Suggestion> inDescription(Description description, Node value) {
        if (!description.settings().contains(value.parent())) {
            return List.of();
        }
        return switch (value.name()) {
            case SettingFields.PARAMETER -> parametersOf(description);
            case SettingFields.SCHEMA ->
                names(
                        description.schemaList().items().stream().map(schema -> schema.get(SettingFields.NAME)),
                        "a validation schema");
            default -> List.of();
        };
    }

    /** A target that names no component yet may be meant for any. */
    private List<Suggestion> pointersFor(Target target, String parameter) {
        List<Suggestion> found = new ArrayList<>(names(
                descriptionOf(target.node()).stream()
                        .flatMap(description -> description.parameter(parameter).targets().stream())
                        .map(Target::pointer),
                "a target in the description"));
        List<String> named = NodeValues.texts(target.components());
        for (Profile profile : profilesOf(target.node().root())) {
            for (Component component : profile.components()) {
                String name = component.name().text();
                if (!named.isEmpty() && !named.contains(name)) {
                    continue;
                }
                if (profile.provider().equals(Optional.of(Provider.HELM))) {
                    context.chartOf(component)
                            .ifPresent(
                                    chart -> addValues("", chart.values(), "a value of the chart of " + name, found));
                } else {
                    context.projectOf(component)
                            .ifPresent(project -> project.uses()
                                    .forEach(use -> found.add(
                                            Suggestion.of(use.name(), Suggestion.Sort.NAME, "a variable of " + name))));
                }
            }
        }
        return found;
    }

    private static void addValues(String prefix, KnownValue owner, String detail, List<Suggestion> found) {
        owner.keys().forEach((key, value) -> {
            if (found.size() < MOST_POINTERS) {
                String pointer = prefix + key.replaceAll("[.\\[\\]=,\\\\]", "\\\\$0");
                found.add(Suggestion.of(pointer, Suggestion.Sort.NAME, detail).documented(value.description()));
                addValues(pointer + ".", value, detail, found);
            }
        });
    }

    private Optional<Description> descriptionOf(Node node) {
        return kind == DocumentKind.DEPLOYMENT ? context.descriptionOf(new Deployment(node.root())) : Optional.empty();
    }

    private List<Profile> profilesOf(Node root) {
        return kind == DocumentKind.DEPLOYMENT
                ? List.of(new Deployment(root).profile())
                : new Description(root).profiles();
    }

    private static List<Suggestion> parametersOf(Description description) {
        return description.parameters().stream()
                .map(parameter -> Suggestion.naming(
                                parameter.node().key(),
                                "a parameter of " + description.id().text())
                        .documented(description.settings().stream()
                                .filter(setting -> setting.get(SettingFields.PARAMETER)
                                        .text()
                                        .equals(parameter.name()))
                                .findFirst()
                                .map(setting -> describe(setting, description))
                                .orElse("")))
                .toList();
    }

    /** A default is left out, since it may be a secret. */
    private static String describe(Node setting, Description description) {
        String constraints = description.schemaList().items().stream()
                .filter(schema -> schema.get(SettingFields.NAME)
                        .text()
                        .equals(setting.get(SettingFields.SCHEMA).text()))
                .flatMap(schema -> schema.members().stream())
                .filter(rule -> !rule.name().equals(SettingFields.NAME))
                .map(rule -> "- " + rule.name() + ": "
                        + SlotText.code(
                                rule.isScalar() ? rule.text() : String.join(", ", NodeValues.texts(rule.items()))))
                .collect(Collectors.joining("\n"));
        return Stream.of(
                        setting.get(SettingFields.NAME).text(),
                        setting.get(SettingFields.DESCRIPTION).text(),
                        constraints)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    private static List<Suggestion> componentsOf(List<Profile> profiles) {
        return names(
                profiles.stream()
                        .flatMap(profile -> profile.components().stream())
                        .map(Component::name),
                "a component");
    }

    private static List<Suggestion> names(Stream<Node> names, String detail) {
        return names.filter(Node::isScalar)
                .map(name -> Suggestion.naming(name, detail))
                .toList();
    }
}
