package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.YamlWriter;
import dev.setpoint.validator.internal.ankaios.AnkaiosFormat;
import dev.setpoint.validator.internal.ankaios.ManifestCheck;
import dev.setpoint.validator.internal.ankaios.Version;
import dev.setpoint.validator.internal.ankaios.template.Values;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Options;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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
            ManifestCheck.check(root, options, findings);
        }
        return findings.checked(1, () -> new StoredState(root, options, null));
    }

    public List<String> configKeys() {
        return configs().members().stream()
                .map(Node::name)
                .sorted(Values.BYTE_ORDER)
                .toList();
    }

    public Checked<StoredState> update(Document update, List<String> masks) {
        Findings findings = new Findings();
        Node partial = readPartial(update, findings);
        List<String> paths = masks.isEmpty() ? List.of(Mask.ROOT) : masks;
        return apply(
                List.of(new Update(
                        partial, paths.stream().distinct().map(Mask::parse).toList())),
                findings);
    }

    public Checked<StoredState> merge(List<Document> manifests) {
        Findings findings = new Findings();
        Map<List<String>, Mask> taken = new HashMap<>();
        List<Update> updates = new ArrayList<>();
        for (Document manifest : manifests) {
            Node partial = readPartial(manifest, findings);
            List<Mask> masks = Stream.of("workloads", "configs")
                    .flatMap(field -> partial.get(field).members().stream())
                    .map(Mask::of)
                    .toList();
            for (Mask mask : masks) {
                Mask first = taken.putIfAbsent(mask.segments(), mask);
                if (first != null) {
                    findings.error(
                            APPLIED_TWICE,
                            mask.place(),
                            Words.quote(String.join(".", mask.segments())) + " is also in "
                                    + Words.quote(first.place().source().name()),
                            "keep it in one of the two files");
                }
            }
            updates.add(new Update(partial, masks));
        }
        return apply(updates, findings);
    }

    public Checked<StoredState> deleteConfigs(Collection<String> keys) {
        Findings findings = new Findings();
        Draft draft = Draft.of(root);
        Optional<Draft> configs = draft.get(Mask.ROOT).orElse(draft).get("configs");
        Set<String> wanted = new LinkedHashSet<>(keys);
        for (String key : wanted) {
            if (!configs.map(all -> all.remove(key)).orElse(false)) {
                findings.warning(
                        NO_SUCH_CONFIG,
                        configs(),
                        "there is no config " + Words.quote(key) + " to delete",
                        Spelling.closest(key, configKeys())
                                .map(closest -> "the closest config is " + Words.quote(closest))
                                .orElse("`setpoint config list` shows the keys"));
            }
        }
        Node result = draft.toNode();
        ManifestCheck.check(result, options, findings);
        return findings.checked(1, () -> new StoredState(result, options, textWithout(wanted, draft.toJson())));
    }

    public JsonNode toJson() {
        return Draft.of(root).toJson();
    }

    public String toYaml() {
        return editedText != null ? editedText : YamlWriter.write(toJson());
    }

    /** A partial state and the masks that go with it. */
    private record Update(Node state, List<Mask> masks) {}

    private Checked<StoredState> apply(List<Update> updates, Findings findings) {
        if (findings.hasErrors()) {
            return Checked.failed(findings.report(updates.size()));
        }
        Node stored = AnkaiosFormat.stateOf(root);
        // A server keeps one form of tags whatever version it is sent, so a mix of the two meets in `v1`.
        boolean mixed = updates.stream()
                .anyMatch(update -> Version.declaredBy(update.state)
                        .filter(version -> version != Version.of(stored))
                        .isPresent());
        Draft state = wrap(stored, mixed, findings);
        for (Update update : updates) {
            Draft partial = wrap(update.state, mixed, findings);
            update.masks.forEach(mask -> mask.apply(state, partial, findings));
        }
        Node result = inOwnForm(state.get(Mask.ROOT).orElseThrow()).toNode();
        if (!findings.hasErrors()) {
            ManifestCheck.check(result, options, findings);
        }
        return findings.checked(updates.size(), () -> new StoredState(result, options, null));
    }

    private static Draft wrap(Node state, boolean upgrade, Findings findings) {
        Draft wrapper = Draft.mappingAt(state);
        Draft draft = wrapper.put(Mask.ROOT, state.hasValue() ? Draft.of(state) : Draft.mappingAt(state));
        if (upgrade && Version.declaredBy(state).equals(Optional.of(Version.V0_1))) {
            Upgrade.apply(draft, findings);
        }
        return wrapper;
    }

    private Draft inOwnForm(Draft state) {
        if (state.get("workloads").isEmpty() && state.get("configs").isEmpty()) {
            // Without either key the file would no longer be recognised.
            state.put("workloads", Draft.mappingAt(state.origin()));
        }
        if (!root.has(Mask.ROOT)) {
            return state;
        }
        Draft wrapper = Draft.of(root);
        wrapper.put(Mask.ROOT, state);
        return wrapper;
    }

    private Node configs() {
        return AnkaiosFormat.stateOf(root).get("configs");
    }

    /** Returns the file's own text less some configs, if that is the state expected. */
    private @Nullable String textWithout(Set<String> keys, JsonNode expected) {
        List<Node> entries = configs().members().stream()
                .filter(config -> keys.contains(config.name()))
                .toList();
        if (entries.stream()
                .anyMatch(entry -> !entry.key().source().equals(configs().source()))) {
            return null;
        }
        String text = entries.isEmpty() ? root.source().text() : LineRemoval.without(configs(), entries);
        Findings findings = new Findings();
        Node reread = rootOf(Document.of(text, "edited", options.limits()), false, findings);
        return !findings.hasErrors() && Draft.of(reread).toJson().equals(expected) ? text : null;
    }

    private Node readPartial(Document document, Findings findings) {
        Node partial = rootOf(document, true, findings);
        if (partial.exists()) {
            ManifestCheck.checkPartial(partial, options, findings);
        }
        return AnkaiosFormat.stateOf(partial);
    }

    /** Returns an absent node, after an error, for anything but a manifest. */
    private static Node rootOf(Document document, boolean mayBeBare, Findings findings) {
        Node root = ManifestCheck.onlyRoot(document, findings);
        boolean bare = root.isMapping()
                && root.members().stream().allMatch(member -> member.name().equals("apiVersion"));
        if (!root.exists() || (mayBeBare && bare) || AnkaiosFormat.matchOf(root) != Format.Match.NONE) {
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
