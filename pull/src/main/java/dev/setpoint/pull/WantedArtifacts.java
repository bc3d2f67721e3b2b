package dev.setpoint.pull;

import dev.setpoint.pull.internal.net.PullFailure;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.batch.Parallel;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.validator.spi.artifact.ArtifactAddress;
import dev.setpoint.validator.spi.engine.Engine;
import dev.setpoint.validator.spi.engine.Inspection;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.names.margo.ComposePropertiesFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The artifacts that some documents link to, each once, and the findings of those documents. */
final class WantedArtifacts {
    private final Map<ArtifactAddress, Wanted> byAddress = new LinkedHashMap<>();
    private final List<Inspection> inspections = new ArrayList<>();

    /** One artifact, and every component that links to it. */
    record Wanted(ArtifactAddress address, Provider provider, List<Use> uses) {
        Component first() {
            return uses.get(0).component;
        }

        List<String> keyLocations() {
            return uses.stream()
                    .flatMap(use ->
                            use.component.properties().get(ComposePropertiesFields.KEY_LOCATION).scalarText().stream())
                    .distinct()
                    .toList();
        }

        void fail(PullFailure failure) {
            uses.forEach(use -> use.findings.add(failure.at(ArtifactAddress.linkOf(use.component))));
        }
    }

    record Use(Component component, Findings findings) {}

    WantedArtifacts(List<Document> documents, Limits limits) {
        Engine engine = new Engine(Options.of(limits, Options.DEFAULT_MAX_CONFIG_SIZE));
        Parallel.map(FoundDocuments.inputsOf(documents), input -> engine.inspect(input, false), inspection -> {
            inspections.add(inspection);
            inspection.subjects().stream()
                    .filter(subject -> !subject.findings().hasErrors())
                    .forEach(this::add);
        });
    }

    List<Wanted> all() {
        return List.copyOf(byAddress.values());
    }

    /** Leaves out the documents' warnings, which are for {@code validate} to give. */
    Report report() {
        Report all = Report.combine(inspections.stream().map(Inspection::report).toList());
        return new Report(
                all.documents(),
                all.skipped(),
                all.findings().stream()
                        .filter(finding -> finding.severity() == Severity.ERROR)
                        .toList());
    }

    private void add(Subject subject) {
        for (Profile profile : profilesOf(subject)) {
            // Nothing is known of a custom provider's artifacts.
            Provider provider = profile.provider().orElse(Provider.CUSTOM);
            for (Component component : provider == Provider.CUSTOM ? List.<Component>of() : profile.components()) {
                byAddress
                        .computeIfAbsent(
                                ArtifactAddress.of(component),
                                address -> new Wanted(address, provider, new ArrayList<>()))
                        .uses
                        .add(new Use(component, subject.findings()));
            }
        }
    }

    private static List<Profile> profilesOf(Subject subject) {
        if (Margo.is(subject, DocumentKind.DEPLOYMENT)) {
            return List.of(new Deployment(subject.root()).profile());
        }
        return Margo.is(subject, DocumentKind.DESCRIPTION) ? new Description(subject.root()).profiles() : List.of();
    }
}
