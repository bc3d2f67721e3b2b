package dev.setpoint.planner.status;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.setpoint.planner.internal.unit.PlainData;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Which devices run what is wanted: Margo's deployments and manifests set against the statuses that devices reported,
 * and the workloads of an Ankaios complete state against their execution states. Immutable.
 *
 * <pre>{@code
 * FleetStatus status = FleetStatus.of(Path.of("published"), Path.of("reports")).orElseThrow();
 * long failed = status.count(RunState.FAILED);
 * }</pre>
 */
public final class FleetStatus {
    private final List<StatusEntry> deployments;

    private FleetStatus(List<StatusEntry> deployments) {
        this.deployments = deployments.stream()
                .sorted(Comparator.comparing(
                                (StatusEntry entry) -> entry.device().orElse(""))
                        .thenComparing(entry -> entry.application().orElse(""))
                        .thenComparing(StatusEntry::id))
                .toList();
    }

    /**
     * Reads files, and the {@code .yaml}, {@code .yml} and {@code .json} files under folders.
     *
     * @throws IOException if a path does not exist; a file that cannot be read is a finding
     */
    public static Checked<FleetStatus> of(Path... paths) throws IOException {
        return of(FoundDocuments.under(paths));
    }

    /**
     * Takes deployments, manifests, statuses, descriptions and complete states in any order, and passes over other
     * documents. A fault in a status is only a warning, as long as its deployment and its state can be told.
     */
    public static Checked<FleetStatus> of(List<Document> documents) {
        return of(documents, Limits.DEFAULT);
    }

    /** Like {@link #of(List)}, with other limits. */
    public static Checked<FleetStatus> of(List<Document> documents, Limits limits) {
        return new StatusReader(limits).read(documents).map(FleetStatus::new);
    }

    /** Returns the deployments and workloads, by device and then by application. */
    public List<StatusEntry> deployments() {
        return deployments;
    }

    public long count(RunState state) {
        return deployments.stream().filter(entry -> entry.state() == state).count();
    }

    /** Whether every deployment is {@link RunState#CURRENT}. */
    public boolean isCurrent() {
        return count(RunState.CURRENT) == deployments.size();
    }

    /** Returns what {@code setpoint status --format json} prints. Jackson 2 and 3 write the same. */
    public String toJson() {
        return JsonWriter.pretty(toTree());
    }

    /** Returns the totals: {@code 3 deployments: 1 failed, 2 current}. */
    @Override
    public String toString() {
        String totals = Arrays.stream(RunState.values())
                .filter(state -> count(state) > 0)
                .map(state -> count(state) + " " + state)
                .collect(Collectors.joining(", "));
        return Words.count(deployments.size(), "deployment") + (totals.isEmpty() ? "" : ": " + totals);
    }

    @JsonValue
    Map<String, @Nullable Object> asData() {
        return PlainData.map(toTree());
    }

    private ObjectNode toTree() {
        ObjectNode status = JsonNodeFactory.instance.objectNode();
        status.putArray("deployments")
                .addAll(deployments.stream().map(StatusEntry::toTree).toList());
        return status;
    }
}
