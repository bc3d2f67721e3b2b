package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Node;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The documents that could not be parsed. Each has had its error, so what refers to one is not faulted as well. */
public final class Unparsed {
    private static final Pattern ID = Pattern.compile("[\\w.~/-]++");

    private final Set<String> words = new HashSet<>();
    private final Set<Path> folders = new HashSet<>();

    public Unparsed(List<ParsedDocument> documents) {
        documents.stream()
                .map(ParsedDocument::root)
                .collect(Collectors.toMap(Node::source, root -> root, (first, next) -> first))
                .forEach((source, root) -> {
                    ID.matcher(source.text()).results().forEach(word -> words.add(word.group()));
                    folders.add(FolderIndex.fileOf(root).getParent());
                });
    }

    boolean mention(Node id) {
        return words.contains(id.text());
    }

    /** Whether one is in the folder of a document, or in a folder above it. */
    boolean lieAbove(Node root) {
        return FolderIndex.above(root).stream().anyMatch(folders::contains);
    }
}
