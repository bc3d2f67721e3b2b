package dev.setpoint.validator.internal.ankaios;

import java.util.Collection;

/** A kind of object in a manifest, with the fields that its schema gives it. */
enum Part {
    COMPLETE_STATE("at the top of the file, around the state", Schemas.COMPLETE_STATE, "CompleteState"),
    STATE("beside `workloads`, at the top of the state", Schemas.MANIFEST, "Manifest"),
    WORKLOAD("in a workload", Schemas.MANIFEST, "Workload"),
    FILE("in an item of a workload's `files`", Schemas.MANIFEST, "WorkloadFile"),
    ACCESS("in a workload's `controlInterfaceAccess`", Schemas.MANIFEST, "ControlInterfaceAccess"),
    STATE_RULE("in a rule of type `StateRule`", Schemas.MANIFEST, "StateRule"),
    LOG_RULE("in a rule of type `LogRule`", Schemas.MANIFEST, "LogRule"),
    TAG("in a tag", Schemas.LEGACY_MANIFEST, "Tag"),
    CONTAINER_CONFIG("in the text of `runtimeConfig`", Schemas.CONTAINER_CONFIG, "ContainerConfig"),
    KUBE_CONFIG("in the text of `runtimeConfig`", Schemas.KUBE_CONFIG, "KubeConfig");

    private final String location;
    private final Schemas schema;
    private final String className;

    Part(String location, Schemas schema, String className) {
        this.location = location;
        this.schema = schema;
        this.className = className;
    }

    /** Returns words that follow "belongs". */
    String location() {
        return location;
    }

    Schemas schema() {
        return schema;
    }

    Collection<String> fields() {
        return schema.fieldsOf(className);
    }
}
