package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.load.LinkmlOutline;
import dev.setpoint.schema.spi.text.Quoting;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.ankaios.Ankaios;
import dev.setpoint.validator.spi.ankaios.view.ManifestVersion;
import dev.setpoint.validator.spi.editor.BuiltInTypes;
import dev.setpoint.validator.spi.editor.Salvage;
import dev.setpoint.validator.spi.editor.Workspace;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.names.SchemaIndex;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Answers questions about one state of one open file. Offsets count the {@code char}s of its text. */
public final class Assistant {
    private final Workspace workspace;
    private final Path file;
    private final Source source;

    /** A suggestion, and the text that takes the place of a word to write it. */
    public record Offer(Suggestion suggestion, Word word, String insertion) {}

    /** What is known of the key or value in a range of the text; the most specific comes first. */
    public record Meaning(int start, int end, List<Suggestion> matches) {}

    public Assistant(Workspace workspace, Path file, String text) {
        this.workspace = workspace;
        this.file = file;
        this.source = new Source(file.toString(), text);
    }

    public List<Offer> complete(int cursor) throws IOException {
        Hole hole = Hole.at(source, cursor, workspace.limits()).orElse(null);
        if (hole == null) {
            return List.of();
        }
        Node node = hole.node();
        List<Suggestion> found = new ArrayList<>();
        for (Adviser adviser : advisersOf(node.root())) {
            if (hole.word().inTemplate()) {
                found.addAll(adviser.templatePaths(node));
            } else if (node.isKey()) {
                Node mapping = node.parent().parent();
                adviser.keys(mapping).stream()
                        .filter(key -> !mapping.has(key.text()))
                        .forEach(found::add);
                // A word that stands alone may as well become a value.
                if (!hole.hasColon()
                        && Hole.isBlank(mapping)
                        && !mapping.source().text().startsWith("{", mapping.start())) {
                    found.addAll(adviser.values(mapping));
                }
            } else {
                found.addAll(adviser.values(node));
            }
        }
        Set<String> taken = new HashSet<>(NodeValues.texts(
                (node.isKey() ? node.parent().parent() : node).parent().items()));
        Set<String> seen = new HashSet<>();
        return found.stream()
                .filter(each -> !Hole.isMarker(each.text())
                        && (each.sort() == Suggestion.Sort.KEY || !taken.contains(each.text())))
                .filter(each -> seen.add(each.text()))
                .map(each -> new Offer(each, hole.word(), insertionOf(each, hole)))
                .toList();
    }

    /** For a value, the meaning of its key follows its own. */
    public Optional<Meaning> explain(int offset) throws IOException {
        List<Node> roots = Salvage.roots(source.text(), source.name(), workspace.limits());
        Node node = Spots.first(roots, each -> each.isScalar() && each.start() <= offset && offset <= each.end())
                .orElse(null);
        if (node == null) {
            return Optional.empty();
        }
        List<Adviser> advisers = advisersOf(node.root());
        Word word = Word.at(source, offset).filter(Word::inTemplate).orElse(null);
        if (word != null) {
            String path = source.text().substring(word.start(), word.end());
            return Optional.of(new Meaning(
                    word.start(), word.end(), matches(advisers, adviser -> adviser.templatePaths(node), path)));
        }
        Node member = node.isKey() || node.parent().isList() ? node.parent() : node;
        List<Suggestion> matches = new ArrayList<>(
                node.isKey() ? List.of() : matches(advisers, adviser -> adviser.values(node), node.text()));
        if (member.parent().isMapping()) {
            // A value does not lead to where its key was declared.
            matches(advisers, adviser -> adviser.keys(member.parent()), member.name())
                    .forEach(key -> matches.add(node.isKey() ? key : key.undeclared()));
        }
        return Optional.of(new Meaning(node.start(), node.end(), matches));
    }

    private static List<Suggestion> matches(
            List<Adviser> advisers, Function<Adviser, List<Suggestion>> question, String written) {
        return advisers.stream()
                .flatMap(adviser -> question.apply(adviser).stream())
                .filter(each -> each.text().equals(written))
                .toList();
    }

    private List<Adviser> advisersOf(Node root) throws IOException {
        workspace.updateSettings();
        Supplier<List<Node>> documents = () -> Stream.concat(Stream.of(root), workspace.companionsOf(file).stream())
                .toList();
        Optional<Schema> mapped = workspace.schemaFor(file);
        if (mapped.isPresent()) {
            return List.of(new SchemaAdviser(CompiledSchema.of(mapped.get()), documents));
        }
        Class<?> modelClass = workspace.modelClassOf(root).orElse(null);
        // Until its first section is typed, only the version shows that a file is an Ankaios manifest.
        if (modelClass == null
                && !root.has("kind")
                && ManifestVersion.declaredBy(root).isPresent()) {
            modelClass = SchemaIndex.ANKAIOS_MANIFEST.modelClass();
        }
        if (modelClass == null) {
            return LinkmlOutline.recognises(root)
                    ? List.of(new LinkmlAdviser(LinkmlOutline.of(root, file, workspace.loadOptions(file))))
                    : List.of();
        }
        List<Adviser> advisers = new ArrayList<>();
        Margo.kindOf(root)
                .filter(kind -> kind == DocumentKind.DEPLOYMENT || kind == DocumentKind.DESCRIPTION)
                .ifPresent(kind -> advisers.add(new MargoAdviser(workspace.margo(), kind)));
        if (Ankaios.isManifest(root)) {
            advisers.add(new AnkaiosAdviser(documents));
        }
        BuiltInTypes.schemaOf(modelClass)
                .ifPresent(schema -> advisers.add(new SchemaAdviser(CompiledSchema.of(schema), () -> List.of(root))));
        advisers.add(new KubernetesAdviser());
        return advisers;
    }

    private String insertionOf(Suggestion suggestion, Hole hole) {
        String text = suggestion.text();
        String quote = hole.word().quote();
        boolean plain = !Salvage.isJson(source.name())
                && Quoting.canBePlain(text)
                && text.chars().noneMatch(c -> ",[]{}".indexOf(c) >= 0);
        StringBuilder written = new StringBuilder();
        if (hole.word().inTemplate() || (quote.isEmpty() && (plain || suggestion.sort() == Suggestion.Sort.LITERAL))) {
            written.append(text);
        } else if (quote.equals("'")) {
            written.append('\'').append(text.replace("'", "''")).append('\'');
        } else {
            Quoting.appendQuoted(text, written);
        }
        return written.substring(quote.length())
                + (suggestion.sort() == Suggestion.Sort.KEY && !hole.hasColon() ? ": " : "");
    }
}
