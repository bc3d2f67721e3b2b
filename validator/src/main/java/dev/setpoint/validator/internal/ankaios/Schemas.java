package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.check.Violation;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.generated.ankaios.CompleteStateValidator;
import dev.setpoint.validator.internal.generated.ankaios.ContainerConfigValidator;
import dev.setpoint.validator.internal.generated.ankaios.KubeConfigValidator;
import dev.setpoint.validator.internal.generated.ankaios.LegacyManifestValidator;
import dev.setpoint.validator.internal.generated.ankaios.ManifestValidator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The compiled schemas of the format. Each is loaded when it is first needed. */
enum Schemas {
    MANIFEST,
    LEGACY_MANIFEST,
    COMPLETE_STATE,
    CONTAINER_CONFIG,
    KUBE_CONFIG;

    private static final Map<String, Set<String>> FIELDS = new ConcurrentHashMap<>();

    Set<String> fieldsOf(String className) {
        return FIELDS.computeIfAbsent(className, name -> compiled().fields(name));
    }

    List<Problem> check(Node node, Limits limits) {
        return compiled().withLimits(limits).violations(node, new Findings()).stream()
                .map(Violation::problem)
                .toList();
    }

    private CompiledSchema compiled() {
        return CompiledSchema.of(
                switch (this) {
                    case MANIFEST -> new ManifestValidator().schema();
                    case LEGACY_MANIFEST -> new LegacyManifestValidator().schema();
                    case COMPLETE_STATE -> new CompleteStateValidator().schema();
                    case CONTAINER_CONFIG -> new ContainerConfigValidator().schema();
                    case KUBE_CONFIG -> new KubeConfigValidator().schema();
                });
    }
}
