package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.model.ankaios.CompleteState;
import dev.setpoint.model.ankaios.LegacyManifest;
import dev.setpoint.model.ankaios.Manifest;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.pattern.Match;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.format.Unparsed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Eclipse Ankaios manifests, bare or wrapped in {@code desiredState}. */
public final class AnkaiosFormat implements Format {
    private static final String WRAPPER = "desiredState";

    private final Options options;

    public AnkaiosFormat(Options options) {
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
        if (root.has("workloads") || root.has(WRAPPER)) {
            return Match.CERTAIN;
        }
        // Compose files have `configs` too.
        if (root.has("services") && !root.has("apiVersion")) {
            return Match.NONE;
        }
        if (root.has("configs")) {
            return Match.CERTAIN;
        }
        // Many files have a `config`, so that one needs a second sign.
        boolean versioned = Version.declaredBy(root).isPresent() && !root.has("kind");
        return nearlyHas(root, "workloads") || isWrapped(root) || (versioned && nearlyHas(root, "configs"))
                ? Match.NEAR
                : Match.NONE;
    }

    @Override
    public ParsedDocument reread(ParsedDocument document) {
        return document.withLiteralMergeKeys();
    }

    @Override
    public void check(Subject subject) {
        ManifestCheck.check(subject.root(), options, subject.findings());
        OneDocument.check(subject.document(), subject.findings());
    }

    /** Finds the cycles that only close once several manifests have been applied. */
    @Override
    public void checkTogether(List<Subject> subjects, Unparsed unparsed) {
        Map<Source, Findings> findings = new HashMap<>();
        List<Node> workloads = new ArrayList<>();
        for (Subject subject : subjects) {
            if (!subject.findings().hasErrors()) {
                findings.put(subject.root().source(), subject.findings());
                workloads.addAll(stateOf(subject.root()).get("workloads").members());
            }
        }
        for (List<Node> cycle : new DependencyGraph(workloads).cycles()) {
            Problem problem = DependencyRules.problemOf(cycle);
            Objects.requireNonNull(findings.get(problem.place().source())).add(problem);
        }
    }

    @Override
    public Class<?> modelClass(Node root) {
        if (root.has(WRAPPER)) {
            return CompleteState.class;
        }
        return Version.of(root) == Version.V1 ? Manifest.class : LegacyManifest.class;
    }

    /** The model gets what Ankaios would: no unknown fields, and scalars as their text. */
    @Override
    public Checked<?> bind(Node root) {
        Copies copies = new Copies();
        Node state = new Reading(copies, new Findings()).stateOf(root);
        if (!root.has(WRAPPER)) {
            return Binder.bind(state, modelClass(root), new Findings());
        }
        List<Node> fields = root.members().stream()
                .filter(member -> Part.COMPLETE_STATE.fields().contains(member.name()))
                .map(member ->
                        copies.member(member, member.name(), member.name().equals(WRAPPER) ? state : member.copy()))
                .toList();
        return Binder.bind(copies.mapping(root, fields), modelClass(root), new Findings());
    }

    private static boolean nearlyHas(Node root, String key) {
        List<String> wanted = List.of(key);
        return root.members().stream()
                .anyMatch(member -> Spelling.closest(member.name(), wanted).isPresent());
    }
}
