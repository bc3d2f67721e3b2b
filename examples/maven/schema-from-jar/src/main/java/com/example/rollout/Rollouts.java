package com.example.rollout;

import dev.setpoint.model.margo.pr1.DeploymentSpec;
import java.util.List;

/** Uses the generated classes together with Setpoint's own. */
public final class Rollouts {
    private Rollouts() {}

    public static List<DeploymentSpec> specs(Rollout rollout) {
        return rollout.getDeployments().stream()
                .map(ApprovedDeployment::getSpec)
                .toList();
    }
}
