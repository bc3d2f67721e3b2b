package dev.setpoint.validator.internal.margo.artifact;

import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.artifact.ArtifactAddress;
import dev.setpoint.validator.spi.artifact.ArtifactLock;
import dev.setpoint.validator.spi.chart.Chart;
import dev.setpoint.validator.spi.compose.ComposeProject;
import dev.setpoint.validator.spi.format.ArtifactPaths;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The charts and Compose packages that were given as options. Each is read once, when it is first needed. Thread-safe. */
public final class Artifacts {
    private static final RuleId UNREADABLE = RuleId.of("artifact.unreadable");
    private static final RuleId UNUSED = RuleId.of("artifact.unused");
    private static final RuleId NOT_PULLED = RuleId.of("artifact.not-pulled");

    private final Map<String, Path> byComponent;
    private final @Nullable Path folder;
    private final Findings ofLock = new Findings();
    private final Map<ArtifactAddress, ArtifactLock.Pin> pins;
    private final Shelf<Chart> charts = new Shelf<>("a chart", Chart::read, Chart::read);
    private final Shelf<ComposeProject> projects =
            new Shelf<>("a Compose package", ComposeProject::read, ComposeProject::read);

    public Artifacts(ArtifactPaths paths) {
        this.byComponent = paths.byComponent();
        this.folder = paths.folder();
        this.pins =
                folder == null ? Map.of() : ArtifactLock.read(folder, ofLock).pins();
    }

    /** Returns the findings of the lock file. */
    public Findings ofLock() {
        return ofLock;
    }

    /** A check that had nothing to check against, as when a component's name is misspelt, should not look passed. */
    public void checkAnyIsFor(List<Profile> profiles, Findings findings) {
        List<Component> components = profiles.stream()
                .flatMap(profile -> profile.components().stream())
                .toList();
        List<String> names =
                components.stream().map(component -> component.name().text()).toList();
        if (folder == null && !names.isEmpty() && Collections.disjoint(names, byComponent.keySet())) {
            findings.warning(
                    UNUSED,
                    components.get(0).name(),
                    "no component here is named " + Words.anyOf(byComponent.keySet()) + ", so no artifact is checked",
                    "give an artifact for " + Words.anyOf(new LinkedHashSet<>(names)));
        }
    }

    public Optional<Chart> chartOf(Component component, boolean givenIsOtherKind, Findings findings) {
        return charts.get(component, givenIsOtherKind, findings);
    }

    public Optional<ComposeProject> projectOf(Component component, boolean givenIsOtherKind, Findings findings) {
        return projects.get(component, givenIsOtherKind, findings);
    }

    /** Whether the component's artifact was given by name, and can be read as what this provider installs. */
    boolean isGivenFor(Provider provider, String component) {
        Path path = byComponent.get(component);
        return path != null && (provider == Provider.HELM ? charts : projects).given(path).artifact != null;
    }

    private interface Reader<S, T> {
        T read(S source) throws IOException;
    }

    private record Attempt<T>(@Nullable T artifact, String failure) {
        static <S, T> Attempt<T> of(Reader<S, T> reader, S source) {
            try {
                return new Attempt<>(reader.read(source), "");
            } catch (IOException e) {
                return new Attempt<>(null, IoFailures.reason(e));
            }
        }
    }

    /** The artifacts of one kind that have been read. */
    private final class Shelf<T> {
        private final String kind;
        private final Reader<Path, T> ofPath;
        private final Reader<byte[], T> ofBytes;
        private final Map<Path, Attempt<T>> given = new ConcurrentHashMap<>();
        private final Map<ArtifactLock.Pin, Attempt<T>> pulled = new ConcurrentHashMap<>();

        Shelf(String kind, Reader<Path, T> ofPath, Reader<byte[], T> ofBytes) {
            this.kind = kind;
            this.ofPath = ofPath;
            this.ofBytes = ofBytes;
        }

        Attempt<T> given(Path path) {
            return given.computeIfAbsent(path, unread -> Attempt.of(ofPath, path));
        }

        Optional<T> get(Component component, boolean givenIsOtherKind, Findings findings) {
            Path path = byComponent.get(component.name().text());
            if (path != null && !givenIsOtherKind) {
                return open(given(path), path, component.name(), "check which path was given for it", findings);
            }
            Node link = ArtifactAddress.linkOf(component);
            if (folder == null || ofLock.hasErrors() || !Soundness.isSoundText(link, findings)) {
                return Optional.empty();
            }
            ArtifactAddress address = ArtifactAddress.of(component);
            ArtifactLock.Pin pin = pins.get(address);
            String hint =
                    "run `setpoint pull` on this document, with " + Words.quote(folder.toString()) + " as `--out`";
            if (pin == null) {
                findings.warning(
                        NOT_PULLED,
                        link,
                        "`" + address + "` has not been pulled, so nothing is checked against it",
                        hint);
                return Optional.empty();
            }
            Path from = folder;
            Attempt<T> attempt = pulled.computeIfAbsent(
                    pin,
                    unread -> pin.bytesIn(from)
                            .map(bytes -> Attempt.of(ofBytes, bytes))
                            .orElse(new Attempt<>(
                                    null, "it is missing, or has other bytes than the lock file records")));
            return open(attempt, from.resolve(pin.file()), link, hint, findings);
        }

        private Optional<T> open(Attempt<T> attempt, Path path, Node at, String hint, Findings findings) {
            if (attempt.artifact == null) {
                findings.error(
                        UNREADABLE,
                        at,
                        Words.quote(path.toString()) + " cannot be read as " + kind + ": " + attempt.failure,
                        hint);
            }
            return Optional.ofNullable(attempt.artifact);
        }
    }
}
