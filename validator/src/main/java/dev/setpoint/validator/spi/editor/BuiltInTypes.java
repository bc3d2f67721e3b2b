package dev.setpoint.validator.spi.editor;

import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.component.PodFields;
import dev.setpoint.validator.spi.akri.AkriKind;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.ObjectKind;
import dev.setpoint.validator.spi.names.SchemaIndex;
import dev.setpoint.validator.spi.names.akri.BrokerSpecFields;
import dev.setpoint.validator.spi.names.akri.WorkloadConfigurationSpecFields;
import dev.setpoint.validator.spi.names.component.ComponentFields;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.ServiceSpec;
import io.fabric8.kubernetes.api.model.batch.v1.JobSpec;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what describes a document of a built-in format: its schema, and the Kubernetes types of the parts that have none. */
public final class BuiltInTypes {
    private BuiltInTypes() {}

    public static Optional<Schema> schemaOf(Class<?> modelClass) {
        return Stream.of(SchemaIndex.values())
                .filter(index -> index.modelClass() == modelClass)
                .findFirst()
                .map(SchemaIndex::schema);
    }

    /** Returns the Kubernetes type at a node of a plain object, of an Akri broker or of a Component. */
    public static Optional<KubernetesType> kubernetesTypeAt(Node node) {
        Node parent = node.parent();
        if (!parent.exists()) {
            return ObjectKind.meantBy(node).map(ObjectKind::type);
        }
        return embeddedAt(node)
                .or(() -> kubernetesTypeAt(parent).flatMap(owner -> switch (owner.sort()) {
                    case LIST, MAP -> Optional.of(owner.element());
                    default -> owner.field(node.name());
                }));
    }

    private static Optional<KubernetesType> embeddedAt(Node node) {
        if (node.root().get(ComponentFields.KIND).text().equals(ComponentFields.KIND_VALUE)) {
            return PodFields.typeOf(node);
        }
        Class<?> model = switch (AkriKind.meantBy(node.root()).isPresent() ? node.name() : "") {
            case BrokerSpecFields.BROKER_POD_SPEC -> PodSpec.class;
            case BrokerSpecFields.BROKER_JOB_SPEC -> JobSpec.class;
            case WorkloadConfigurationSpecFields.INSTANCE_SERVICE_SPEC,
                    WorkloadConfigurationSpecFields.CONFIGURATION_SERVICE_SPEC -> ServiceSpec.class;
            default -> null;
        };
        return Optional.ofNullable(model).map(KubernetesType::of);
    }
}
