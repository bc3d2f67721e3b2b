package dev.setpoint.validator.internal.akri;

import dev.setpoint.validator.internal.kubernetes.Mixup;
import dev.setpoint.validator.spi.akri.AkriKind;
import java.util.List;

/** What goes wrong when a Configuration is split, or brought up to date, by hand. */
final class SplitMixups {
    private static final String IN_DISCOVERY = "it belongs in the DiscoveryConfiguration";
    private static final String IN_WORKLOAD = "it belongs in a WorkloadConfiguration";
    private static final String AS_TEXT = "the details are YAML inside text, so write `discoveryDetails: |`";

    private SplitMixups() {}

    static List<Mixup> of(AkriKind kind) {
        return switch (kind) {
            case CONFIGURATION ->
                List.of(
                        new Mixup(
                                "/spec/protocol",
                                "discoveryHandler",
                                "early releases had it; give the handler's `name` and `discoveryDetails` under `discoveryHandler`"),
                        Mixup.structured("/spec/discoveryHandler/discoveryDetails", AS_TEXT),
                        Mixup.renamed("/spec/properties", "brokerProperties"),
                        podSpecIn("brokerSpec"),
                        jobSpecIn("brokerSpec"));
            case DISCOVERY ->
                List.of(
                        new Mixup(
                                "/spec/discoveryHandler",
                                "discoveryHandlerName",
                                "write `discoveryHandlerName`, `discoveryDetails` and `discoveryProperties` directly under `spec`"),
                        Mixup.structured("/spec/discoveryDetails", AS_TEXT),
                        Mixup.renamed("/spec/brokerProperties", "extraInstancesProperties"),
                        new Mixup("/spec/brokerSpec", "", IN_WORKLOAD + ", as `workloadSpec`"),
                        new Mixup("/spec/instanceServiceSpec", "", IN_WORKLOAD),
                        new Mixup("/spec/configurationServiceSpec", "", IN_WORKLOAD));
            case WORKLOAD ->
                List.of(
                        Mixup.structured("/spec/discoverySelector", "write the name of one DiscoveryConfiguration"),
                        Mixup.renamed("/spec/brokerSpec", "workloadSpec"),
                        new Mixup("/spec/capacity", "", IN_DISCOVERY + ", since it limits every user of a device"),
                        new Mixup(
                                "/spec/brokerProperties",
                                "",
                                IN_DISCOVERY
                                        + ", as `extraInstancesProperties`; for this workload alone, use its `env`"),
                        podSpecIn("workloadSpec"),
                        jobSpecIn("workloadSpec"));
            default -> List.of();
        };
    }

    private static Mixup podSpecIn(String broker) {
        return new Mixup("/spec/" + broker + "/containers", "brokerPodSpec", "put the PodSpec under `brokerPodSpec`");
    }

    private static Mixup jobSpecIn(String broker) {
        return new Mixup("/spec/" + broker + "/template", "brokerJobSpec", "put the JobSpec under `brokerJobSpec`");
    }
}
