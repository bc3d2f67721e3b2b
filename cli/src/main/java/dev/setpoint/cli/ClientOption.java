package dev.setpoint.cli;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whose reading of a Margo deployment counts. */
final class ClientOption {
    /** The names, for help and completion. */
    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return List.of("specification", "sandbox").iterator();
        }
    }

    @Option(
            names = "--client",
            paramLabel = "NAME",
            order = 17,
            completionCandidates = Names.class,
            description = "Read Margo deployments as this client does: specification (the default) or sandbox.")
    @Nullable
    String name;
}
