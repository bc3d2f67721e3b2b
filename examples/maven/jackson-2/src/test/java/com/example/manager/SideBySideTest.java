package com.example.manager;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.setpoint.model.margo.Role;
import dev.setpoint.model.margo.pr1.DesiredState;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SideBySideTest {
    @Test
    void checksWhatTheApplicationsOwnMapperWrites() throws IOException {
        Object state = Validator.create()
                .read(Document.read(Path.of("../fleet/sites/historian.yaml")))
                .orElseThrow();
        ObjectMapper mapper = new ObjectMapper();
        String body = mapper.writeValueAsString(state);

        Report report = Validator.builder().role(Role.STANDALONE_DEVICE).build().validate(Document.of(body, "request"));

        assertEquals(1, report.errors(), "a standalone device takes no Helm chart");
        assertEquals(state, mapper.readValue(body, DesiredState.class));
        assertEquals(18, mapper.version().getMinorVersion());
    }
}
