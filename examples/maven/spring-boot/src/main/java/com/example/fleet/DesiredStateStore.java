package com.example.fleet;

import dev.setpoint.model.margo.AnyDeployment;
import dev.setpoint.model.margo.AnyStatus;
import dev.setpoint.model.margo.Role;
import dev.setpoint.planner.Plan;
import dev.setpoint.planner.Renderer;
import dev.setpoint.planner.margo.Bundle;
import dev.setpoint.planner.margo.Bundler;
import dev.setpoint.planner.status.FleetStatus;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.InvalidDocumentException;
import dev.setpoint.schema.Report;
import dev.setpoint.validator.Validator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.springframework.stereotype.Service;

/** The desired state of one standalone cluster that speaks any revision of Margo, kept in memory. */
@Service
class DesiredStateStore {
    private final Validator validator =
            Validator.builder().role(Role.STANDALONE_CLUSTER).build();
    private final Map<String, Document> reports = new HashMap<>();
    private Map<String, Document> deployments = Map.of();
    private Bundle published =
            Bundler.builder().allowEmpty(true).build().bundle(List.of()).orElseThrow();

    /**
     * Publishes the next version, with this deployment added or replaced, and returns any warnings.
     *
     * @throws InvalidDocumentException if the deployment has errors; nothing changes then
     */
    synchronized Report accept(Document deployment) {
        Checked<AnyDeployment> checked = validator.read(deployment, AnyDeployment.class);
        Map<String, Document> next = with(checked.orElseThrow(), deployment);
        published = Bundler.builder()
                .previous(manifest())
                .build()
                .bundle(List.copyOf(next.values()))
                .orElseThrow();
        deployments = next;
        return checked.report();
    }

    /** Says what accepting this deployment would change. */
    synchronized Plan plan(Document deployment) {
        Map<String, Document> next =
                with(validator.read(deployment, AnyDeployment.class).orElseThrow(), deployment);
        return Renderer.create()
                .plan(List.copyOf(deployments.values()), List.copyOf(next.values()))
                .orElseThrow();
    }

    /** Keeps the device's latest report of each deployment. */
    synchronized void report(Document status) {
        String id = validator.read(status, AnyStatus.class).orElseThrow().getDeploymentId();
        reports.put(id.toLowerCase(Locale.ROOT), status);
    }

    synchronized FleetStatus status() {
        List<Document> all = new ArrayList<>(deployments.values());
        all.add(manifest());
        all.addAll(reports.values());
        return FleetStatus.of(all).orElseThrow();
    }

    synchronized Bundle published() {
        return published;
    }

    private Map<String, Document> with(AnyDeployment read, Document deployment) {
        Map<String, Document> next = new HashMap<>(deployments);
        next.put(read.getId().toLowerCase(Locale.ROOT), deployment);
        return next;
    }

    private Document manifest() {
        return Document.of(published.manifest().bytes(), "manifest.json");
    }
}
