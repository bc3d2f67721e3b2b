package dev.setpoint.validator.spi.editor;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.artifact.Artifacts;
import dev.setpoint.validator.internal.margo.fleet.Application;
import dev.setpoint.validator.internal.margo.fleet.Applications;
import dev.setpoint.validator.internal.margo.fleet.OptionDocuments;
import dev.setpoint.validator.spi.chart.Chart;
import dev.setpoint.validator.spi.compose.ComposeProject;
import dev.setpoint.validator.spi.engine.Engine;
import dev.setpoint.validator.spi.engine.Inspection;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.names.margo.HelmPropertiesFields;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a Margo document refers to outside itself: descriptions, charts and Compose packages. */
public final class MargoContext {
    private final Options options;
    private final Supplier<List<Document>> inWorkspace;
    private final Supplier<List<Path>> chartFolders;
    private @Nullable Artifacts artifacts;

    MargoContext(Options options, Supplier<List<Document>> inWorkspace, Supplier<List<Path>> chartFolders) {
        this.options = options;
        this.inWorkspace = inWorkspace;
        this.chartFolders = chartFolders;
    }

    /** Returns the descriptions that the settings name or, if they name none, those of the workspace. */
    public List<Description> descriptions() {
        return documents().stream()
                .flatMap(document -> descriptionsIn(document).stream())
                .toList();
    }

    /** Returns the description that the check pairs a deployment with, or one of several that are equally likely. */
    public Optional<Description> descriptionOf(Deployment deployment) {
        List<Document> candidates = describing(Set.of(deployment.applicationId().text()));
        return new OptionDocuments(Options.DEFAULT.withApplications(candidates))
                .applications()
                .of(deployment, new Findings())
                .map(Application::description)
                .or(() -> candidates.stream()
                        .flatMap(document -> descriptionsIn(document).stream())
                        .findFirst());
    }

    /** Returns the chart that the settings give, or else one in the workspace that is named like the repository or the component. */
    public Optional<Chart> chartOf(Component component) {
        String repository =
                component.properties().get(HelmPropertiesFields.REPOSITORY).text();
        return artifacts()
                .chartOf(component, false, new Findings())
                .or(() -> chartNamed(repository.substring(repository.lastIndexOf('/') + 1)))
                .or(() -> chartNamed(component.name().text()));
    }

    public Optional<ComposeProject> projectOf(Component component) {
        return artifacts().projectOf(component, false, new Findings());
    }

    /**
     * Checks a document of a project without settings. Its deployments meet the descriptions that the workspace has of
     * them; nothing says that it must have one, or only one.
     */
    Report checkWithDescriptions(Document document, Engine plain) {
        Inspection alone = plain.inspect(Input.of(document), false);
        Set<String> ids = alone.subjects().stream()
                .filter(subject -> Margo.is(subject, DocumentKind.DEPLOYMENT))
                .map(subject -> new Deployment(subject.root()).applicationId().text())
                .collect(Collectors.toSet());
        List<Document> descriptions = ids.isEmpty() ? List.of() : describing(ids);
        return descriptions.isEmpty()
                ? alone.report()
                : new Engine(options.withApplications(descriptions))
                        .inspect(Input.of(document), false)
                        .report()
                        .without(Set.of(Applications.UNKNOWN.name(), Applications.AMBIGUOUS.name()));
    }

    static List<Description> descriptionsIn(Document document) {
        return ParsedDocument.partsOf(document).stream()
                .map(ParsedDocument::root)
                .filter(MargoContext::isDescription)
                .map(Description::new)
                .toList();
    }

    static boolean isDescription(Node root) {
        return Margo.kindOf(root).equals(Optional.of(DocumentKind.DESCRIPTION));
    }

    private List<Document> describing(Set<String> ids) {
        return documents().stream()
                .filter(document -> descriptionsIn(document).stream()
                        .anyMatch(each ->
                                each.id().isScalar() && ids.contains(each.id().text())))
                .toList();
    }

    private List<Document> documents() {
        return options.applications().isEmpty() || options.together()
                ? Stream.concat(options.applications().stream(), inWorkspace.get().stream())
                        .toList()
                : options.applications();
    }

    private Optional<Chart> chartNamed(String name) {
        for (Path folder : chartFolders.get()) {
            try {
                Document about = Document.read(folder.resolve("Chart.yaml"), options.limits());
                if (ParsedDocument.onlyRoot(about, new Findings())
                        .get("name")
                        .text()
                        .equals(name)) {
                    return Optional.of(Chart.read(folder));
                }
            } catch (IOException unreadable) {
                // Nobody has asked for this chart, so its faults are not the document's.
            }
        }
        return Optional.empty();
    }

    private Artifacts artifacts() {
        if (artifacts == null) {
            artifacts = new Artifacts(options.artifacts());
        }
        return artifacts;
    }
}
