package dev.setpoint.validator.internal.akri;

import dev.setpoint.validator.internal.kubernetes.Mixup;
import dev.setpoint.validator.spi.akri.AkriKind;
import dev.setpoint.validator.spi.names.akri.BrokerSpecFields;
import dev.setpoint.validator.spi.names.akri.ConfigurationSpecFields;
import dev.setpoint.validator.spi.names.akri.DiscoveryConfigurationSpecFields;
import dev.setpoint.validator.spi.names.akri.DiscoveryHandlerFields;
import dev.setpoint.validator.spi.names.akri.WorkloadConfigurationSpecFields;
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
                                ConfigurationSpecFields.DISCOVERY_HANDLER,
                                "early releases had it; give the handler's `name` and `discoveryDetails` under `discoveryHandler`"),
                        Mixup.structured(
                                "/spec/" + ConfigurationSpecFields.DISCOVERY_HANDLER + "/"
                                        + DiscoveryHandlerFields.DISCOVERY_DETAILS,
                                AS_TEXT),
                        Mixup.renamed("/spec/properties", ConfigurationSpecFields.BROKER_PROPERTIES),
                        podSpecIn(ConfigurationSpecFields.BROKER_SPEC),
                        jobSpecIn(ConfigurationSpecFields.BROKER_SPEC));
            case DISCOVERY ->
                List.of(
                        new Mixup(
                                "/spec/discoveryHandler",
                                DiscoveryConfigurationSpecFields.DISCOVERY_HANDLER_NAME,
                                "write `discoveryHandlerName`, `discoveryDetails` and `discoveryProperties` directly under `spec`"),
                        Mixup.structured("/spec/" + DiscoveryConfigurationSpecFields.DISCOVERY_DETAILS, AS_TEXT),
                        Mixup.renamed(
                                "/spec/brokerProperties", DiscoveryConfigurationSpecFields.EXTRA_INSTANCES_PROPERTIES),
                        new Mixup("/spec/brokerSpec", "", IN_WORKLOAD + ", as `workloadSpec`"),
                        new Mixup("/spec/instanceServiceSpec", "", IN_WORKLOAD),
                        new Mixup("/spec/configurationServiceSpec", "", IN_WORKLOAD));
            case WORKLOAD ->
                List.of(
                        Mixup.structured(
                                "/spec/" + WorkloadConfigurationSpecFields.DISCOVERY_SELECTOR,
                                "write the name of one DiscoveryConfiguration"),
                        Mixup.renamed("/spec/brokerSpec", WorkloadConfigurationSpecFields.WORKLOAD_SPEC),
                        new Mixup("/spec/capacity", "", IN_DISCOVERY + ", since it limits every user of a device"),
                        new Mixup(
                                "/spec/brokerProperties",
                                "",
                                IN_DISCOVERY
                                        + ", as `extraInstancesProperties`; for this workload alone, use its `env`"),
                        podSpecIn(WorkloadConfigurationSpecFields.WORKLOAD_SPEC),
                        jobSpecIn(WorkloadConfigurationSpecFields.WORKLOAD_SPEC));
            default -> List.of();
        };
    }

    private static Mixup podSpecIn(String broker) {
        return new Mixup(
                "/spec/" + broker + "/containers",
                BrokerSpecFields.BROKER_POD_SPEC,
                "put the PodSpec under `brokerPodSpec`");
    }

    private static Mixup jobSpecIn(String broker) {
        return new Mixup(
                "/spec/" + broker + "/template",
                BrokerSpecFields.BROKER_JOB_SPEC,
                "put the JobSpec under `brokerJobSpec`");
    }
}
