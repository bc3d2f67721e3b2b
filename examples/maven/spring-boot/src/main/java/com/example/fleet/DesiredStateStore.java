package com.example.fleet;

import dev.setpoint.model.margo.Role;
import dev.setpoint.model.margo.pr1.DesiredState;
import dev.setpoint.planner.margo.Bundle;
import dev.setpoint.planner.margo.Bundler;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.InvalidDocumentException;
import dev.setpoint.schema.Report;
import dev.setpoint.validator.Validator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** The desired state of one standalone cluster that speaks Margo pr1, kept in memory. */
@Service
class DesiredStateStore {
    private final Validator validator =
            Validator.builder().role(Role.STANDALONE_CLUSTER).build();
    private Map<String, Document> deployments = Map.of();
    private Bundle published =
            Bundler.builder().allowEmpty(true).build().bundle(List.of()).orElseThrow();

    /**
     * Publishes the next version, with this deployment added or replaced, and returns any warnings.
     *
     * @throws InvalidDocumentException if the deployment has errors; nothing changes then
     */
    synchronized Report accept(Document deployment) {
        Checked<DesiredState> checked = validator.read(deployment, DesiredState.class);
        DesiredState state = checked.orElseThrow();
        Map<String, Document> next = new HashMap<>(deployments);
        next.put(state.getMetadata().getAnnotations().getId(), deployment);

        Document previous = Document.of(published.manifest().bytes(), "manifest.json");
        published = Bundler.builder()
                .previous(previous)
                .build()
                .bundle(List.copyOf(next.values()))
                .orElseThrow();
        deployments = next;
        return checked.report();
    }

    synchronized Bundle published() {
        return published;
    }
}
