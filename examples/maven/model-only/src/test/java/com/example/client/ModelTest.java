package com.example.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.setpoint.model.margo.pr1.DesiredState;
import dev.setpoint.model.margo.pr1.HelmDeploymentProfile;
import java.io.File;
import org.junit.jupiter.api.Test;
import tools.jackson.dataformat.yaml.YAMLMapper;

class ModelTest {
    @Test
    void readsAndWritesWithAnUnconfiguredMapper() {
        File file = new File("../fleet/sites/historian.yaml");
        YAMLMapper mapper = new YAMLMapper();
        DesiredState state = mapper.readValue(file, DesiredState.class);

        assertInstanceOf(HelmDeploymentProfile.class, state.getSpec().getDeploymentProfile());
        assertEquals(mapper.readTree(file), mapper.readTree(mapper.writeValueAsString(state)));
    }
}
