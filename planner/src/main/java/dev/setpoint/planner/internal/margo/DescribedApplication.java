package dev.setpoint.planner.internal.margo;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.ArtifactPaths;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.margo.view.Settings;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A description that has passed its checks, with what every deployment of it needs worked out once. Thread-safe. */
public record DescribedApplication(
        Description description,
        Settings settings,
        Revision revision,
        Limits limits,
        Optional<BiConsumer<Deployment, Findings>> artifactCheck) {
    private static final RuleId OTHER = RuleId.of("instantiate.other-deployment");

    /** Empty if the document has errors. */
    public static Optional<DescribedApplication> read(
            Document document, Limits limits, ArtifactPaths artifacts, Findings findings) {
        return Optional.ofNullable(Margo.read(document, DocumentKind.DESCRIPTION, limits, findings))
                .map(Description::new)
                .map(description -> new DescribedApplication(
                        description,
                        new Settings(description),
                        Margo.revisionOf(DocumentKind.DESCRIPTION, description.root()),
                        limits,
                        artifacts.isEmpty()
                                ? Optional.empty()
                                : Optional.of(Margo.artifactCheck(description, artifacts, findings))));
    }

    public String id() {
        return description.id().text();
    }

    /** Checks the deployment that is to be upgraded. Empty if it has errors, or is another application's. */
    public Optional<Deployment> readExisting(Document document, Findings findings) {
        Findings own = new Findings();
        Node root = Margo.read(document, DocumentKind.DEPLOYMENT, limits, own);
        // Its warnings are about what is being replaced.
        own.problems().stream()
                .filter(problem -> problem.severity() == Severity.ERROR)
                .forEach(findings::add);
        Deployment existing =
                new Deployment(ParsedDocument.partsOf(document).get(0).root());
        existing.parameters().stream()
                .filter(parameter -> parameter.looksSecret() || settings.looksSecret(parameter.name()))
                .forEach(parameter -> findings.conceal(parameter.value()));
        return root != null && isFor(existing.applicationId(), "application", id(), findings)
                ? Optional.of(existing)
                : Optional.empty();
    }

    /** Whether an existing deployment names what it is expected to, if it names anything. */
    public static boolean isFor(Node named, String noun, String expected, Findings findings) {
        boolean other = named.hasValue() && !named.text().equals(expected);
        if (other) {
            findings.error(
                    OTHER,
                    named,
                    "this deployment is for " + noun + " " + findings.quote(named) + ", so it cannot become one for "
                            + Words.quote(expected),
                    "move the file away, and a new deployment is made");
        }
        return !other;
    }
}
