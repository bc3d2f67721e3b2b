package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.ankaios.Ankaios;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Suggests the configs, aliases and workloads of some Ankaios manifests, of which the edited one is the first. */
record AnkaiosAdviser(Supplier<List<Node>> documents) implements Adviser {
    @Override
    public List<Suggestion> keys(Node mapping) {
        if (!isFieldOfWorkload(mapping)) {
            return List.of();
        }
        Stream<Suggestion> names = switch (mapping.name()) {
            case WorkloadFields.DEPENDENCIES ->
                declared(ManifestFields.WORKLOADS)
                        .filter(workload -> !workload.equals(mapping.parent()))
                        .map(workload -> Suggestion.naming(workload.key(), "a workload"));
            // An alias is often named after its config.
            case WorkloadFields.CONFIGS -> Stream.concat(aliasesOf(mapping.parent()), configs());
            default -> Stream.empty();
        };
        return names.map(Suggestion::asKey).toList();
    }

    @Override
    public List<Suggestion> values(Node value) {
        Node owner = value.parent();
        if (isFieldOfWorkload(owner) && owner.name().equals(WorkloadFields.CONFIGS)) {
            return configs().toList();
        }
        return List.of();
    }

    @Override
    public List<Suggestion> templatePaths(Node value) {
        Node field = value;
        while (field.exists() && !isFieldOfWorkload(field)) {
            field = field.parent();
        }
        List<Suggestion> paths = new ArrayList<>();
        for (Node alias : field.parent().get(WorkloadFields.CONFIGS).members()) {
            configOf(alias)
                    .ifPresentOrElse(
                            config -> addPaths(alias.name(), config, "in the config " + config.name(), paths),
                            () -> paths.add(Suggestion.naming(alias.key(), "an alias")));
        }
        return paths;
    }

    private static void addPaths(String path, Node value, String detail, List<Suggestion> paths) {
        paths.add(new Suggestion(
                path, Suggestion.Sort.NAME, detail, "", value.key().place(), 0));
        value.members().forEach(member -> addPaths(path + "." + member.name(), member, detail, paths));
    }

    private Stream<Suggestion> aliasesOf(Node workload) {
        return workload.get(WorkloadFields.CONFIGS).members().stream()
                .flatMap(alias -> configOf(alias).stream()
                        .map(config -> new Suggestion(
                                alias.name(),
                                Suggestion.Sort.NAME,
                                "an alias of the config " + config.name(),
                                "",
                                config.key().place(),
                                0)));
    }

    private Optional<Node> configOf(Node alias) {
        return declared(ManifestFields.CONFIGS)
                .filter(config -> config.name().equals(alias.text()))
                .findFirst();
    }

    private Stream<Suggestion> configs() {
        return declared(ManifestFields.CONFIGS).map(config -> Suggestion.naming(config.key(), "a config"));
    }

    private Stream<Node> declared(String section) {
        return documents.get().stream()
                .filter(Ankaios::isManifest)
                .flatMap(root -> Ankaios.stateOf(root).get(section).members().stream());
    }

    private static boolean isFieldOfWorkload(Node node) {
        return node.parent().parent().equals(Ankaios.stateOf(node.root()).get(ManifestFields.WORKLOADS));
    }
}
