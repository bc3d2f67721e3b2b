package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.validator.spi.names.ankaios.CompleteStateFields;
import dev.setpoint.validator.spi.names.ankaios.ContainerConfigFields;
import dev.setpoint.validator.spi.names.ankaios.ControlInterfaceAccessFields;
import dev.setpoint.validator.spi.names.ankaios.KubeConfigFields;
import dev.setpoint.validator.spi.names.ankaios.LogRuleFields;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import dev.setpoint.validator.spi.names.ankaios.StateRuleFields;
import dev.setpoint.validator.spi.names.ankaios.TagFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFileFields;
import java.util.List;

/** A kind of object in a manifest, with the fields that its schema gives it. */
enum ManifestObject {
    COMPLETE_STATE("at the top of the file, around the state", CompleteStateFields.all()),
    STATE("beside `workloads`, at the top of the state", ManifestFields.all()),
    WORKLOAD("in a workload", WorkloadFields.all()),
    FILE("in an item of a workload's `files`", WorkloadFileFields.all()),
    ACCESS("in a workload's `controlInterfaceAccess`", ControlInterfaceAccessFields.all()),
    STATE_RULE("in a rule of type `StateRule`", StateRuleFields.all()),
    LOG_RULE("in a rule of type `LogRule`", LogRuleFields.all()),
    TAG("in a tag", TagFields.all()),
    CONTAINER_CONFIG("in the text of `runtimeConfig`", ContainerConfigFields.all()),
    KUBE_CONFIG("in the text of `runtimeConfig`", KubeConfigFields.all());

    private final String location;

    @SuppressWarnings("ImmutableEnumChecker") // The generated lists cannot be changed.
    private final List<String> fields;

    ManifestObject(String location, List<String> fields) {
        this.location = location;
        this.fields = fields;
    }

    /** Returns words that follow "belongs". */
    String location() {
        return location;
    }

    List<String> fields() {
        return fields;
    }
}
