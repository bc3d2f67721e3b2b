package dev.setpoint.planner.component;

import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/**
 * How far a cluster has come towards a Component's objects.
 *
 * @param replicas how many Pods its workloads should have; a Job counts none
 * @param readyReplicas how many of their Pods are ready
 * @param reasons one sentence for each object that is not ready, in the order of the objects
 */
public record ComponentStatus(Phase phase, int replicas, int readyReplicas, List<String> reasons) {

    /** From best to worst. A Component is in the worst phase of any of its objects. */
    public enum Phase {
        /** Every object exists, every rollout is over and every Job is complete. */
        READY,
        /** A workload has yet to take on the desired config, images or replicas, or to roll them out. */
        PROGRESSING,
        /** An object does not exist. */
        PENDING,
        /** A Job has failed, or a rollout has passed its deadline or cannot create Pods. */
        FAILED
    }

    public ComponentStatus {
        reasons = List.copyOf(reasons);
    }

    /**
     * Works out the status from the two lists alone.
     *
     * @param desired what {@link Components#build} returned
     * @param observed what the cluster holds, in any order; objects that are not desired are ignored
     */
    public static ComponentStatus of(
            Collection<? extends HasMetadata> desired, Collection<? extends HasMetadata> observed) {
        Map<ObjectId, HasMetadata> inCluster = new LinkedHashMap<>();
        observed.forEach(object -> inCluster.put(idOf(object), object));
        ObjectId.Index<HasMetadata> index = new ObjectId.Index<>();
        inCluster.forEach(index::add);
        Phase worst = Phase.READY;
        int replicas = 0;
        int ready = 0;
        List<String> reasons = new ArrayList<>();
        for (HasMetadata object : desired) {
            ObjectId id = idOf(object);
            JsonNode found = index.find(id).stream()
                    .findFirst()
                    .map(Binder::toJson)
                    .orElse(JsonNodeFactory.instance.missingNode());
            Rollout rollout = new Rollout(Binder.toJson(object), found);
            Optional<Rollout.Obstacle> obstacle = rollout.obstacle();
            if (obstacle.isPresent()) {
                worst = Collections.max(List.of(worst, obstacle.get().phase()));
                reasons.add(id + " " + obstacle.get().reason());
            }
            replicas += rollout.replicas();
            ready += rollout.readyReplicas();
        }
        return new ComponentStatus(worst, replicas, ready, reasons);
    }

    private static ObjectId idOf(HasMetadata object) {
        return object.getMetadata() == null
                ? new ObjectId(object.getKind(), "", "")
                : new ObjectId(
                        object.getKind(),
                        Objects.requireNonNullElse(object.getMetadata().getNamespace(), ""),
                        Objects.requireNonNullElse(object.getMetadata().getName(), ""));
    }
}
