package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.editor.BuiltInTypes;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import java.util.List;

/** Suggests the fields of Kubernetes types, which have no schema here. */
final class KubernetesAdviser implements Adviser {
    @Override
    public List<Suggestion> keys(Node mapping) {
        return BuiltInTypes.kubernetesTypeAt(mapping).stream()
                .flatMap(type -> type.fieldNames().stream()
                        .map(name -> Suggestion.of(name, Suggestion.Sort.KEY, nameOf(type.at(name)))))
                .toList();
    }

    @Override
    public List<Suggestion> values(Node value) {
        return BuiltInTypes.kubernetesTypeAt(value)
                        .filter(type -> type.sort() == KubernetesType.Sort.BOOLEAN)
                        .isPresent()
                ? Suggestion.FLAGS
                : List.of();
    }

    private static String nameOf(KubernetesType type) {
        return switch (type.sort()) {
            case LIST -> "list of " + nameOf(type.element());
            case MAP -> "mapping of " + nameOf(type.element());
            default -> type.name();
        };
    }
}
