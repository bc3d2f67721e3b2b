package dev.setpoint.planner.status;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.validator.spi.ankaios.view.RenderedWorkload;
import dev.setpoint.validator.spi.names.ankaios.CompleteStateFields;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sets the workloads of an Ankaios complete state against the execution states that stand beside them. */
final class WorkloadComparison {
    private static final Pattern IMAGE_TAG = Pattern.compile("(?m)^image: *[\"']?[^\\s\"'@]*:([\\w.-]+)[\"']? *$");
    private static final Pattern DIGEST = Pattern.compile("[0-9a-f]{64}");

    private WorkloadComparison() {}

    static boolean isCompleteState(Node root) {
        return root.has(CompleteStateFields.DESIRED_STATE) || root.has(CompleteStateFields.WORKLOAD_STATES);
    }

    static List<StatusEntry> entries(Node root, List<RenderedWorkload> workloads) {
        Map<List<String>, List<Observation>> instances = instancesIn(root.get(CompleteStateFields.WORKLOAD_STATES));
        List<StatusEntry> entries = new ArrayList<>();
        for (RenderedWorkload workload : workloads) {
            List<Observation> own = instances.remove(List.of(workload.agent().text(), workload.name()));
            entries.add(entryOf(
                    workload,
                    Objects.requireNonNullElse(own, List.of()),
                    root.source().name()));
        }
        instances.forEach((agentAndName, left) -> {
            String name = agentAndName.get(1);
            entries.add(new StatusEntry(
                    agentAndName.get(0), RunState.UNWANTED, new Wish(name, name, "", "", null, false), left.get(0)));
        });
        return entries;
    }

    private static StatusEntry entryOf(RenderedWorkload workload, List<Observation> instances, String file) {
        String config = workload.runtimeConfig().text();
        String wanted = instanceIdOf(workload);
        // An id of another form was not made from a config, and says nothing about age.
        Predicate<Observation> isOlder = instance ->
                DIGEST.matcher(instance.id()).matches() && !instance.id().equals(wanted);
        Observation report = instances.stream()
                .min(Comparator.comparing((Observation each) -> each.progress() != RunState.FAILED)
                        .thenComparing(isOlder::test)
                        .thenComparing(each -> each.progress() == RunState.CURRENT))
                .orElse(Observation.NONE);
        Matcher tag = IMAGE_TAG.matcher(config);
        String version = !workload.runtimeConfig().secret() && tag.find() ? tag.group(1) : "";
        return new StatusEntry(
                workload.agent().secret() ? "" : workload.agent().text(),
                report.state(isOlder.test(report)),
                new Wish(workload.name(), workload.name(), version, file, null, false),
                report);
    }

    /** Ankaios names an instance by the SHA-256 of its rendered {@code runtimeConfig}. */
    private static String instanceIdOf(RenderedWorkload workload) {
        return Digests.of(workload.runtimeConfig().text().getBytes(StandardCharsets.UTF_8))
                .substring("sha256:".length());
    }

    /** Reads the mapping by agent, workload and instance, or the list that Ankaios wrote at first. */
    private static Map<List<String>, List<Observation>> instancesIn(Node states) {
        Map<List<String>, List<Observation>> instances = new LinkedHashMap<>();
        for (Node agent : states.members()) {
            for (Node workload : agent.members()) {
                workload.members()
                        .forEach(instance -> add(instances, agent.name(), workload.name(), instance.name(), instance));
            }
        }
        for (Node item : states.items()) {
            Node name = item.get("instanceName");
            add(
                    instances,
                    name.get("agentName").text(),
                    name.get("workloadName").text(),
                    name.get("id").text(),
                    item.get("executionState"));
        }
        return instances;
    }

    private static void add(
            Map<List<String>, List<Observation>> instances, String agent, String workload, String id, Node execution) {
        String state = execution.get("state").text();
        String detail = execution.get("subState").scalarText().orElse("");
        RunState progress = progressOf(state, detail);
        if (progress != null) {
            String word = detail.isEmpty() ? state : state + "(" + detail + ")";
            String message = execution.get("additionalInfo").scalarText().orElse("");
            instances
                    .computeIfAbsent(List.of(agent, workload), first -> new ArrayList<>())
                    .add(new Observation(agent, id, execution.source().name(), word, progress, null, "", "", message));
        }
    }

    private static @Nullable RunState progressOf(String state, String detail) {
        return switch (state) {
            case "Running", "Succeeded", "NotScheduled" -> RunState.CURRENT;
            case "Pending", "Stopping" -> detail.endsWith("Failed") ? RunState.FAILED : RunState.PROGRESSING;
            case "Failed" -> RunState.FAILED;
            case "Removed" -> null;
            default -> RunState.SILENT;
        };
    }
}
