package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.YamlWriter;
import dev.setpoint.validator.spi.ankaios.Ankaios;
import dev.setpoint.validator.spi.ankaios.view.ManifestVersion;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A valid desired state as a server holds it, templates and all. Each update gives a new one, or findings alone. */
public final class StoredState {
    private static final RuleId NOT_A_MANIFEST = RuleId.of("document.not-a-manifest");
    private static final RuleId APPLIED_TWICE = RuleId.of("mask.entry-in-two-files");
    private static final RuleId NO_SUCH_CONFIG = RuleId.of("config.nothing-to-delete");

    private final Node root;
    private final Options options;
    private final @Nullable String editedText;

    private StoredState(Node root, Options options, @Nullable String editedText) {
        this.root = root;
        this.options = options;
        this.editedText = editedText;
    }

    public static Checked<StoredState> read(Document document, Options options) {
        Findings findings = new Findings();
        Node root = rootOf(document, false, findings);
        if (root.exists()) {
            Ankaios.check(root, options, findings);
        }
        return findings.checked(1, () -> new StoredState(root, options, null));
    }

    public List<String> configKeys() {
        return configs().members().stream()
                .map(Node::name)
                .sorted(Ankaios.KEY_ORDER)
                .toList();
    }

    public Checked<StoredState> update(Document update, List<String> masks) {
        List<String> paths = masks.isEmpty() ? List.of(Mask.ROOT) : masks;
        Findings findings = new Findings();
        return apply(List.of(readPartial(update, findings)), findings, (stored, partials) -> {
            Node state = wrapped(stored);
            Node partial = wrapped(partials.get(0));
            for (String path : new LinkedHashSet<>(paths)) {
                state = Mask.parse(path).apply(state, partial, findings);
            }
            return state.get(Mask.ROOT);
        });
    }

    public Checked<StoredState> merge(List<Document> manifests, @Nullable String agent) {
        Findings findings = new Findings();
        Map<String, Node> taken = new HashMap<>();
        List<Node> updates = new ArrayList<>();
        for (Document manifest : manifests) {
            Node partial = readPartial(manifest, findings);
            Mask.STATE_MAPS.stream()
                    .flatMap(field -> partial.get(field).members().stream())
                    .forEach(entry -> {
                        String path = String.join(".", Mask.ROOT, entry.parent().name(), entry.name());
                        Node first = taken.putIfAbsent(path, entry);
                        if (first != null) {
                            findings.error(
                                    APPLIED_TWICE,
                                    entry.key(),
                                    Words.quote(path) + " is also in "
                                            + Words.quote(first.source().name()),
                                    "keep it in one of the two files");
                        }
                    });
            updates.add(Ankaios.withAgent(partial, agent));
        }
        return apply(updates, findings, StoredState::merged);
    }

    public Checked<StoredState> deleteConfigs(Collection<String> keys) {
        Findings findings = new Findings();
        TreeEdit edit = new TreeEdit(root);
        Set<String> wanted = new LinkedHashSet<>(keys);
        for (String key : wanted) {
            edit.remove(configs().get(key));
            if (!configs().has(key)) {
                findings.warning(
                        NO_SUCH_CONFIG,
                        configs(),
                        "there is no config " + Words.quote(key) + " to delete",
                        Spelling.closest(key, configKeys())
                                .map(closest -> "the closest config is " + Words.quote(closest))
                                .orElse("`setpoint config list` shows the keys"));
            }
        }
        Node result = edit.result();
        Ankaios.check(result, options, findings);
        // A state that an update has made has no text of its own to keep.
        if (findings.hasErrors() || !root.origin().equals(root)) {
            return findings.checked(1, () -> new StoredState(result, options, null));
        }
        Optional<StoredState> edited = edited(wanted, result);
        if (edited.isEmpty()) {
            findings.error(
                    CommonRules.EDIT_REFUSED,
                    configs(),
                    "the configs cannot be deleted without writing the file anew, which would lose its comments and layout",
                    "delete them in an editor; an alias that is used as a key, or a key after `?`, is the usual cause");
        }
        return findings.checked(1, edited::orElseThrow);
    }

    public JsonNode toJson() {
        return Ankaios.toJson(root);
    }

    public String toYaml() {
        return editedText != null ? editedText : YamlWriter.write(toJson());
    }

    /** Makes a change, which gets the stored state and the partial ones in one version, and checks its result. */
    private Checked<StoredState> apply(
            List<Node> partials, Findings findings, BiFunction<Node, List<Node>, Node> change) {
        if (findings.hasErrors()) {
            return Checked.failed(findings.report(partials.size()));
        }
        Node stored = Ankaios.stateOf(root);
        // A server keeps one form of tags whatever version it is sent, so a mix of the two meets in `v1`.
        boolean mixed = partials.stream()
                .flatMap(partial -> ManifestVersion.declaredBy(partial).stream())
                .anyMatch(version -> version != ManifestVersion.of(stored));
        UnaryOperator<Node> aligned =
                state -> mixed && ManifestVersion.declaredBy(state).equals(Optional.of(ManifestVersion.V0_1))
                        ? Upgrade.of(state, findings)
                        : state;
        Node result = inOwnForm(change.apply(
                aligned.apply(stored), partials.stream().map(aligned).toList()));
        if (!findings.hasErrors()) {
            Ankaios.check(result, options, findings);
        }
        return findings.checked(partials.size(), () -> new StoredState(result, options, null));
    }

    private static Node merged(Node state, List<Node> partials) {
        Map<String, List<Node>> entries = new LinkedHashMap<>();
        for (Node partial : partials) {
            for (String field : Mask.STATE_MAPS) {
                partial.get(field)
                        .members()
                        .forEach(entry -> entries.computeIfAbsent(field, name -> new ArrayList<>())
                                .add(entry));
            }
        }
        List<Node> maps = new ArrayList<>();
        entries.forEach((field, added) -> {
            Node map = state.get(field).isMapping()
                    ? state.get(field)
                    : added.get(0).parent();
            maps.add(Derive.member(map, Derive.with(map, added)));
        });
        return Derive.with(state, maps);
    }

    private static Node wrapped(Node state) {
        Node content = state.hasValue() ? state : Derive.mapping(List.of(), state);
        return Derive.mapping(List.of(Derive.member(Mask.ROOT, state, content)), state);
    }

    private Node inOwnForm(Node state) {
        // Without either key the file would no longer be recognised.
        boolean bare = Mask.STATE_MAPS.stream().noneMatch(state::has);
        Node own = Derive.with(
                state,
                bare
                        ? List.of(Derive.member(ManifestFields.WORKLOADS, state, Derive.mapping(List.of(), state)))
                        : List.of());
        return root.has(Mask.ROOT)
                ? new TreeEdit(root).replace(root.get(Mask.ROOT), own).result()
                : own;
    }

    private Node configs() {
        return Ankaios.stateOf(root).get(ManifestFields.CONFIGS);
    }

    /** Returns the state that the file's own text less some configs gives, which must be the one expected. */
    private Optional<StoredState> edited(Set<String> keys, Node expected) {
        List<Node> entries = configs().members().stream()
                .filter(config -> keys.contains(config.name()))
                .toList();
        String text = ConfigRemoval.textWithout(configs(), entries);
        Findings findings = new Findings();
        Node reread = rootOf(Document.of(text, root.source().name(), options.limits()), false, findings);
        return !findings.hasErrors() && Ankaios.toJson(reread).equals(Ankaios.toJson(expected))
                ? Optional.of(new StoredState(reread, options, text))
                : Optional.empty();
    }

    private Node readPartial(Document document, Findings findings) {
        Node partial = rootOf(document, true, findings);
        if (partial.exists()) {
            Ankaios.checkPartial(partial, options, findings);
        }
        return Ankaios.stateOf(partial);
    }

    /** Returns an absent node, after an error, for anything but a manifest. */
    private static Node rootOf(Document document, boolean mayBeBare, Findings findings) {
        Node root = Ankaios.read(document, findings);
        boolean bare = root.isMapping()
                && root.members().stream().allMatch(member -> member.name().equals(ManifestFields.API_VERSION));
        if (!root.exists() || (mayBeBare && bare) || Ankaios.isManifest(root)) {
            return root;
        }
        findings.error(
                NOT_A_MANIFEST,
                root,
                "this is not an Ankaios manifest",
                "masks and configs need a document with `workloads`, `configs` or `desiredState`");
        return Node.absent(root.source());
    }
}
