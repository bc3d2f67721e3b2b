package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.model.ankaios.CompleteState;
import dev.setpoint.model.ankaios.LegacyManifest;
import dev.setpoint.model.ankaios.Manifest;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.pattern.Match;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.ankaios.view.ManifestVersion;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.names.ankaios.CompleteStateFields;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import java.util.List;

/** Eclipse Ankaios manifests, bare or wrapped in {@code desiredState}. */
public final class AnkaiosFormat implements Format {
    private static final String WRAPPER = CompleteStateFields.DESIRED_STATE;

    private final Options options;

    public AnkaiosFormat(Options options) {
        AgentOverride.require(options.agent());
        this.options = options;
    }

    /** Returns the part of a document that has {@code workloads} and {@code configs}. */
    public static Node stateOf(Node root) {
        return root.has(WRAPPER) ? root.get(WRAPPER) : root;
    }

    static boolean isWrapped(Node root) {
        return nearlyHas(root, WRAPPER);
    }

    @Override
    public Match match(Node root) {
        return matchOf(root);
    }

    public static Match matchOf(Node root) {
        if (root.has(ManifestFields.WORKLOADS) || root.has(WRAPPER)) {
            return Match.CERTAIN;
        }
        // Compose files have `configs` too.
        if (root.has("services") && !root.has(ManifestFields.API_VERSION)) {
            return Match.NONE;
        }
        if (root.has(ManifestFields.CONFIGS)) {
            return Match.CERTAIN;
        }
        // Many files have a `config`, so that one needs a second sign.
        boolean versioned = ManifestVersion.declaredBy(root).isPresent() && !root.has("kind");
        return nearlyHas(root, ManifestFields.WORKLOADS)
                        || isWrapped(root)
                        || (versioned && nearlyHas(root, ManifestFields.CONFIGS))
                ? Match.NEAR
                : Match.NONE;
    }

    @Override
    public ParsedDocument reread(ParsedDocument document) {
        return document.withLiteralMergeKeys();
    }

    @Override
    public void check(Subject subject) {
        if (subject.inSet()) {
            ManifestCheck.checkFields(subject.root(), options, subject.findings());
        } else {
            ManifestCheck.check(subject.root(), options, subject.findings());
        }
        SingleDocumentRule.check(subject.document(), subject.findings());
    }

    @Override
    public void checkTogether(List<Subject> subjects, Unparsed unparsed) {
        ManifestCheck.checkTogether(subjects, options, unparsed);
    }

    @Override
    public Class<?> modelClass(Node root) {
        if (root.has(WRAPPER)) {
            return CompleteState.class;
        }
        return ManifestVersion.of(root) == ManifestVersion.V1 ? Manifest.class : LegacyManifest.class;
    }

    /** The model gets what Ankaios would: no unknown fields, and scalars as their text. */
    @Override
    public Checked<?> bind(Node root) {
        Node state = AgentOverride.applyTo(new ManifestReader(new Findings()).stateOf(root), options.agent());
        if (!root.has(WRAPPER)) {
            return Binder.bind(state, modelClass(root), new Findings());
        }
        List<Node> fields = root.members().stream()
                .filter(member -> ManifestObject.COMPLETE_STATE.fields().contains(member.name()))
                .map(member ->
                        Derive.member(member.name(), member, member.name().equals(WRAPPER) ? state : member))
                .toList();
        return Binder.bind(Derive.mapping(fields, root), modelClass(root), new Findings());
    }

    private static boolean nearlyHas(Node root, String key) {
        List<String> wanted = List.of(key);
        return root.members().stream()
                .anyMatch(member -> Spelling.closest(member.name(), wanted).isPresent());
    }
}
