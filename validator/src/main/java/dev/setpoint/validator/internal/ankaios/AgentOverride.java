package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What {@code ank apply --agent} does before it sends a manifest. */
public final class AgentOverride {
    static final Pattern NAME = Pattern.compile("[a-zA-Z0-9_-]*+");

    private AgentOverride() {}

    /** Throws an {@link IllegalArgumentException} unless this can be an agent's name, or is null. */
    public static void require(@Nullable String agent) {
        if (agent != null && !NAME.matcher(agent).matches()) {
            throw new IllegalArgumentException(
                    Words.quote(agent) + " is not the name of an agent; use letters, digits, `-` and `_`");
        }
    }

    /** Returns a state in which every workload has this agent, and with none the state itself. */
    public static Node applyTo(Node state, @Nullable String agent) {
        if (agent == null) {
            return state;
        }
        TreeEdit edit = new TreeEdit(state);
        for (Node workload : state.get(ManifestFields.WORKLOADS).members()) {
            Node name = Derive.text(agent, workload.key());
            edit.replace(workload.get(WorkloadFields.AGENT), name).add(workload, List.of(WorkloadFields.AGENT), name);
        }
        return state.name().isEmpty() ? edit.result() : Derive.member(state, edit.result());
    }
}
