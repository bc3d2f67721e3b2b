package dev.setpoint.validator;

/** What a Margo device is for, which decides the manifest types that it can run. */
public enum Role {
    STANDALONE_CLUSTER,
    CLUSTER_LEADER,
    STANDALONE_DEVICE,
    GATEWAY
}
