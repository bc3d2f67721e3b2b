package dev.setpoint.planner.component;

import dev.setpoint.planner.component.ComponentStatus.Phase;
import dev.setpoint.schema.spi.report.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Compares one desired object with the cluster's, which is a missing node if there is none. */
final class Rollout {
    private final String kind;
    private final JsonNode desired;
    private final JsonNode observed;
    private final JsonNode status;

    /** The reason continues a sentence that starts with the object's name. */
    record Obstacle(Phase phase, String reason) {}

    Rollout(JsonNode desired, JsonNode observed) {
        this.kind = desired.path("kind").asString("");
        this.desired = desired;
        this.observed = observed;
        this.status = observed.path("status");
    }

    int replicas() {
        return switch (kind) {
            // Where the Component sets no number, an autoscaler may.
            case "Deployment", "StatefulSet" ->
                desired.at("/spec/replicas").asInt(observed.at("/spec/replicas").asInt(1));
            case "DaemonSet" -> count("desiredNumberScheduled");
            default -> 0;
        };
    }

    int readyReplicas() {
        return count(kind.equals("DaemonSet") ? "numberReady" : "readyReplicas");
    }

    Optional<Obstacle> obstacle() {
        if (observed.isMissingNode()) {
            return Optional.of(new Obstacle(Phase.PENDING, "does not exist"));
        }
        // The conditions of an outdated workload are about a rollout that no longer matters.
        return outdated().or(this::failed).or(this::unfinished);
    }

    private Optional<Obstacle> outdated() {
        if (!digestOf(desired).equals(digestOf(observed))) {
            return progressing("has other config than is desired");
        }
        if (!imagesOf(observed).entrySet().containsAll(imagesOf(desired).entrySet())) {
            return progressing("has other images than are desired");
        }
        boolean scales = kind.equals("Deployment") || kind.equals("StatefulSet");
        if (scales && observed.at("/spec/replicas").asInt(1) != replicas()) {
            return progressing("is not yet scaled to " + replicas());
        }
        boolean seen = status.path("observedGeneration").asLong(0)
                >= observed.at("/metadata/generation").asLong(0);
        return (scales || kind.equals("DaemonSet")) && !seen
                ? progressing("has a change that its controller has yet to see")
                : Optional.empty();
    }

    private Optional<Obstacle> failed() {
        return condition("Failed", "True")
                .or(() -> condition("ReplicaFailure", "True"))
                .or(() -> condition("Progressing", "False"))
                .map(condition -> new Obstacle(
                        Phase.FAILED, "has failed: " + condition.path("reason").asString("no reason is given")));
    }

    private Optional<Obstacle> unfinished() {
        return switch (kind) {
            case "Deployment" ->
                fewer("updatedReplicas", replicas(), "updated")
                        .or(() -> count("replicas") > count("updatedReplicas")
                                ? progressing("still has old Pods")
                                : Optional.empty())
                        .or(() -> fewer("availableReplicas", replicas(), "available"));
            case "StatefulSet" ->
                fewer("updatedReplicas", toUpdate(), "updated").or(() -> fewer("readyReplicas", replicas(), "ready"));
            case "DaemonSet" ->
                fewer("updatedNumberScheduled", toUpdate(), "updated")
                        .or(() -> fewer("numberAvailable", replicas(), "available"));
            case "Job" -> condition("Complete", "True").isPresent() ? Optional.empty() : progressing("is not complete");
            default -> Optional.empty();
        };
    }

    /** Returns how many Pods the controller replaces of its own accord. */
    private int toUpdate() {
        JsonNode strategy = observed.at("/spec/updateStrategy");
        return strategy.path("type").asString("").equals("OnDelete")
                ? 0
                : replicas() - strategy.at("/rollingUpdate/partition").asInt(0);
    }

    private Optional<Obstacle> fewer(String field, int wanted, String state) {
        return count(field) < wanted
                ? progressing("has " + count(field) + " of " + Words.count(wanted, "Pod") + " " + state)
                : Optional.empty();
    }

    private int count(String field) {
        return status.path(field).asInt(0);
    }

    private Optional<JsonNode> condition(String type, String value) {
        return status.path("conditions")
                .valueStream()
                .filter(condition -> condition.path("type").asString("").equals(type)
                        && condition.path("status").asString("").equals(value))
                .findFirst();
    }

    private static Optional<Obstacle> progressing(String reason) {
        return Optional.of(new Obstacle(Phase.PROGRESSING, reason));
    }

    private static JsonNode digestOf(JsonNode object) {
        return object.at("/spec/template/metadata/annotations").path(Components.CONFIG_DIGEST);
    }

    private static Map<JsonNode, JsonNode> imagesOf(JsonNode object) {
        Map<JsonNode, JsonNode> images = new HashMap<>();
        for (String list : List.of("initContainers", "containers")) {
            object.at("/spec/template/spec/" + list).forEach(each -> images.put(each.path("name"), each.path("image")));
        }
        return images;
    }
}
