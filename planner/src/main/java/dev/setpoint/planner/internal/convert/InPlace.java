package dev.setpoint.planner.internal.convert;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.EditedFile;
import dev.setpoint.schema.spi.edit.Comments;
import dev.setpoint.schema.spi.edit.Reconciliation;
import dev.setpoint.schema.spi.edit.TextEdit;
import dev.setpoint.schema.spi.edit.TextEdits;
import dev.setpoint.schema.spi.files.ChangedText;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.spi.format.Subject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** Writes what the documents of files are converted to into the files' own text, so that their comments and layout stay. */
public final class InPlace {
    /** More than the sorts of edit, each of which may be needed twice. */
    private static final int MOST_STEPS = 24;

    private InPlace() {}

    /**
     * Returns the files that change. One that cannot hold its results gets an error.
     *
     * @param files the inputs, by name
     * @param results what each subject becomes: mostly one document, but also none or several
     */
    public static List<EditedFile> rewrite(Map<String, Document> files, Map<Subject, List<JsonNode>> results) {
        List<EditedFile> edited = new ArrayList<>();
        results.keySet().stream()
                .collect(Collectors.groupingBy(
                        subject -> subject.document().name(), LinkedHashMap::new, Collectors.toList()))
                .forEach((name, subjects) -> {
                    Document before = Objects.requireNonNull(files.get(name));
                    Map<Integer, List<JsonNode>> byStart = new HashMap<>();
                    subjects.forEach(
                            subject -> byStart.put(subject.root().start(), results.getOrDefault(subject, List.of())));
                    Optional<Document> after = rewrite(before, byStart);
                    if (after.isEmpty()) {
                        refuse(subjects.get(0), byStart.values());
                    } else if (!Arrays.equals(before.bytes(), after.get().bytes())) {
                        edited.add(new ChangedText(before, after.get(), List.of()));
                    }
                });
        return edited;
    }

    /**
     * Returns a file of one document edited to hold other data, if it can be.
     *
     * @param itemKeys the fields by which the items of a list are known again
     */
    public static Optional<Document> holding(Document file, JsonNode data, List<String> itemKeys) {
        return Stream.of(false, true)
                .flatMap(writesAliasesOut -> reconciled(file, List.of(data), itemKeys, writesAliasesOut).stream())
                .filter(edited -> holds(edited, List.of(data)))
                .findFirst();
    }

    private static void refuse(Subject subject, Collection<List<JsonNode>> results) {
        String reason = results.stream().allMatch(List::isEmpty)
                ? "all that it holds becomes part of a document in another file"
                : "its text cannot be edited to hold the result, as a JSON file cannot hold two documents";
        if (!subject.findings().hasErrors()) {
            subject.findings()
                    .error(
                            CommonRules.EDIT_REFUSED,
                            subject.root(),
                            "this file cannot be converted in place: " + reason,
                            "convert it to standard output instead");
        }
    }

    /** Returns the changed file, or nothing if that would not read back as the data with all its comments. */
    private static Optional<Document> rewrite(Document file, Map<Integer, List<JsonNode>> byStart) {
        List<Node> roots = rootsOf(file);
        List<List<JsonNode>> wanted =
                roots.stream().map(root -> outcomeOf(root, byStart)).toList();
        List<JsonNode> firsts = IntStream.range(0, roots.size())
                .mapToObj(i -> wanted.get(i).isEmpty()
                        ? Trees.toJson(roots.get(i))
                        : wanted.get(i).get(0))
                .toList();
        List<JsonNode> all = wanted.stream().flatMap(List::stream).toList();
        return Stream.of(false, true)
                .flatMap(writesAliasesOut -> reconciled(file, firsts, List.of(), writesAliasesOut).stream())
                .map(edited -> withOtherDocuments(edited, wanted))
                .filter(edited -> holds(edited, all)
                        && new Comments(rootsOf(edited)).sorted().equals(new Comments(roots).sorted()))
                .findFirst();
    }

    /** The objects of a {@code kind: List} are converted one by one, and stay in it. */
    private static List<JsonNode> outcomeOf(Node root, Map<Integer, List<JsonNode>> byStart) {
        if (byStart.containsKey(root.start())) {
            return byStart.get(root.start());
        }
        JsonNode data = Trees.toJson(root);
        if (data.get("items") instanceof ArrayNode items) {
            items.removeAll();
            root.get("items")
                    .items()
                    .forEach(item -> items.addAll(byStart.getOrDefault(item.start(), List.of(Trees.toJson(item)))));
        }
        return List.of(data);
    }

    private static Optional<Document> reconciled(
            Document file, List<JsonNode> wanted, List<String> itemKeys, boolean writesAliasesOut) {
        Document edited = file;
        for (int step = 0;
                step < MOST_STEPS
                        && !edited.report().hasErrors()
                        && rootsOf(edited).size() == wanted.size();
                step++) {
            List<TextEdit> edits = Reconciliation.next(rootsOf(edited), wanted, itemKeys, writesAliasesOut);
            if (edits.isEmpty()) {
                return Optional.of(edited);
            }
            edited = applied(edited, edits);
        }
        return Optional.empty();
    }

    private static Document withOtherDocuments(Document file, List<List<JsonNode>> wanted) {
        List<Node> roots = rootsOf(file);
        List<TextEdit> edits = new ArrayList<>();
        for (int i = 0; i < roots.size(); i++) {
            List<JsonNode> documents = wanted.get(i);
            edits.addAll(
                    documents.isEmpty()
                            ? List.of(TextEdit.delete(
                                    roots.get(i).start(), roots.get(i).end()))
                            : TextEdits.addDocuments(roots.get(i), documents.subList(1, documents.size())));
        }
        return applied(file, edits);
    }

    private static Document applied(Document file, List<TextEdit> edits) {
        return ChangedText.edited(file, new Comments(rootsOf(file)).keptThrough(edits), OwnOutput.UNLIMITED);
    }

    private static boolean holds(Document file, List<JsonNode> data) {
        List<Node> roots = rootsOf(file);
        return !file.report().hasErrors()
                && roots.size() == data.size()
                && IntStream.range(0, data.size()).allMatch(i -> Reconciliation.holds(roots.get(i), data.get(i)));
    }

    private static List<Node> rootsOf(Document file) {
        return ParsedDocument.partsOf(file).stream().map(ParsedDocument::root).toList();
    }
}
