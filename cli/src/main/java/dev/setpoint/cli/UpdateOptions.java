package dev.setpoint.cli;

import dev.setpoint.planner.Plan;
import dev.setpoint.planner.ankaios.AnkaiosState;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.files.FileUpdate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make {@code plan} work out an update of an Ankaios state. */
final class UpdateOptions {
    @Option(
            names = "--mask",
            paramLabel = "PATH",
            order = 20,
            description = "Ankaios: take only this path of NEW, such as desiredState.configs.site. Repeatable.")
    List<String> masks = new ArrayList<>();

    @Option(
            names = "--merge",
            order = 21,
            description =
                    "Ankaios: replace the workloads and configs that NEW names and keep the rest, as ank apply does.")
    boolean merge;

    @Option(names = "--write", paramLabel = "FILE", order = 22, description = "Ankaios: write the state that results.")
    @Nullable
    Path target;

    boolean areGiven() {
        return !masks.isEmpty() || merge || target != null;
    }

    /** Plans the update and, if it is accepted and {@code --write} asks for it, stores the result. */
    Checked<Plan> plan(
            Path oldPath,
            Path newPath,
            @Nullable String agent,
            InputOptions input,
            PathOptions search,
            ConfigSizeOption configSize)
            throws IOException {
        if (merge && !masks.isEmpty()) {
            throw new CannotRun("--merge works out the masks itself, so it does not go with --mask");
        }
        if (agent != null && !merge) {
            throw new CannotRun("in an update, --agent goes with --merge: only ank apply has it");
        }
        try (FileUpdate update = StateFiles.open(target)) {
            Checked<AnkaiosState> stored = StateFiles.read(oldPath, input, configSize);
            List<Document> updates = merge ? search.readAll(List.of(newPath)) : List.of(input.read(newPath));
            if (stored.value().isEmpty()) {
                return Checked.failed(stored.report());
            }
            AnkaiosState before = stored.orElseThrow();
            Checked<AnkaiosState> after = agent != null
                    ? CannotRun.ifRefused(() -> before.merge(updates, agent))
                    : merge ? before.merge(updates) : before.update(updates.get(0), masks);
            Checked<Plan> plan = after.map(state -> Plan.between(before.render(), state.render()));
            if (update != null && after.value().isPresent()) {
                StateFiles.write(after.orElseThrow(), update);
            }
            return plan;
        }
    }
}
