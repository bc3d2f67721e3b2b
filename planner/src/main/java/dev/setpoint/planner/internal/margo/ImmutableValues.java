package dev.setpoint.planner.internal.margo;

import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.planner.internal.render.TakenName;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses a change to an immutable parameter. A state keeps no documents, so those that changed are read again. */
public final class ImmutableValues {
    private ImmutableValues() {}

    /**
     * Checks the deployments of these identities against the descriptions among the options and in the new state.
     */
    public static Report check(Set<String> changed, Side before, Side after, Options options) {
        List<Document> descriptions = Stream.concat(
                        options.applications().stream(), after.rendering.descriptions().stream())
                .toList();
        if (descriptions.isEmpty() || changed.isEmpty()) {
            return Report.EMPTY;
        }
        BiFunction<Deployment, Deployment, Report> check = Margo.immutableCheck(descriptions, options.limits());
        Map<String, String> earlierFiles = new HashMap<>();
        before.claims().forEach(claim -> earlierFiles.put(claim.name(), claim.file()));
        List<Report> reports = new ArrayList<>();
        for (TakenName claim : after.claims()) {
            String earlierFile = earlierFiles.get(claim.name());
            if (earlierFile != null && changed.contains(claim.name())) {
                Deployment installed = before.read(earlierFile, claim.name(), options.limits());
                Deployment wanted = after.read(claim.file(), claim.name(), options.limits());
                if (installed != null && wanted != null) {
                    reports.add(check.apply(installed, wanted));
                }
            }
        }
        return Report.combine(reports);
    }

    /** One of the two states, with the inputs that it was rendered from. */
    public static final class Side {
        private final Rendering rendering;
        private final Map<String, List<Input>> inputs;

        /** One file may hold a whole fleet, so the last one is remembered. */
        private final Map<String, Deployment> lastRead = new HashMap<>();

        public Side(Rendering rendering, List<Input> inputs) {
            this.rendering = rendering;
            this.inputs = inputs.stream().collect(Collectors.groupingBy(Input::name));
        }

        private List<TakenName> claims() {
            return rendering.claims().stream()
                    .filter(claim -> claim.rule().equals(Deployment.DUPLICATE_ID))
                    .toList();
        }

        private @Nullable Deployment read(String file, String identity, Limits limits) {
            if (!lastRead.containsKey(identity)) {
                lastRead.clear();
                inputs.getOrDefault(file, List.of()).stream()
                        .flatMap(input -> input.read(limits).value().stream())
                        .flatMap(document -> ParsedDocument.partsOf(document).stream())
                        .filter(part -> Margo.kindOf(part.root()).orElse(null) == DocumentKind.DEPLOYMENT)
                        .map(part -> new Deployment(part.root()))
                        .forEach(deployment -> lastRead.put(deployment.identity(), deployment));
            }
            return lastRead.get(identity);
        }
    }
}
