package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** One file or stream, decoded: settles whether it is JSON, YAML or a table, and parses each of its documents. */
final class DecodedInput {
    private static final RuleId EMPTY = RuleId.of("file.empty");
    private static final Pattern JSON_START = Pattern.compile("\\s*+(?:[{\\[]|/[/*])");

    private final byte[] bytes;
    private final Encoding encoding;
    private final Source source;
    private final Limits limits;

    private record Part(DocumentExtent stretch, Parse parse) {}

    DecodedInput(byte[] bytes, String name, Limits limits) {
        this.bytes = bytes;
        this.encoding = Encoding.of(bytes);
        this.source = encoding.decode(bytes, name);
        this.limits = limits;
    }

    static boolean isNamedJson(String name) {
        return hasExtension(name, ".json");
    }

    static boolean isNamedTable(String name) {
        return hasExtension(name, ".csv") || hasExtension(name, ".tsv");
    }

    /** Returns at least one document. */
    List<ParsedDocument> documents() {
        DocumentExtent whole = new DocumentExtent(0, source.text().length(), true);
        if (isNamedTable(source.name())) {
            Parse table = new TableParser(source).parse(new ReadingBudget(limits));
            if (!table.root().exists()) {
                throw new Refusal(
                        EMPTY,
                        Place.startOf(source),
                        "the table is empty",
                        "write a header and rows in it, or remove it");
            }
            return List.of(document(new Part(whole, table), true));
        }
        Optional<Parse> plain = mayBeJson()
                ? Optional.empty()
                : PlainYaml.parse(source, AsciiOutline.of(source.text(), bytes), whole, new ReadingBudget(limits));
        if (plain.isPresent()) {
            return List.of(document(new Part(whole, plain.get()), true));
        }
        List<DocumentExtent> stretches = DocumentExtent.split(source.text());
        List<Part> parts = stretches.isEmpty() ? List.of() : parts(whole, stretches);
        if (parts.isEmpty()) {
            throw new Refusal(
                    EMPTY,
                    Place.startOf(source),
                    source.text().isBlank() ? "the file is empty" : "the file is empty but for comments and markers",
                    "write a document in it, or remove it");
        }
        return parts.stream().map(part -> document(part, parts.size() == 1)).toList();
    }

    private boolean mayBeJson() {
        String text = source.text();
        boolean startsWithKey = !text.isEmpty() && Character.isLetter(text.charAt(0));
        return isNamedJson(source.name())
                || (!startsWithKey && JSON_START.matcher(text).lookingAt());
    }

    private List<Part> parts(DocumentExtent whole, List<DocumentExtent> stretches) {
        if (isNamedJson(source.name())) {
            Parse json = JsonParser.parse(source, new ReadingBudget(limits));
            Optional<Problem> leftover = json.stopped() ? ForeignLines.firstIn(source, whole) : Optional.empty();
            return List.of(new Part(whole, leftover.map(Parse::refused).orElse(json)));
        }
        if (mayBeJson()) {
            Parse json = JsonParser.parse(source, new ReadingBudget(limits));
            if (!json.stopped() && isMeantAsJson(json)) {
                return List.of(new Part(whole, json));
            }
        }
        return yaml(stretches);
    }

    /**
     * What has the shape of JSON throughout is JSON, with JSON's rules, unless a name or a {@code #} comment says that
     * it is YAML. Even then {@code //} starts no comment, and YAML would silently make it part of a key.
     */
    private boolean isMeantAsJson(Parse json) {
        List<Integer> faults = json.problems().stream()
                .filter(JsonParser::isAbout)
                .map(problem -> problem.place().start())
                .toList();
        if (faults.isEmpty() || faults.stream().anyMatch(at -> source.text().charAt(at) == '/')) {
            return true;
        }
        boolean namedYaml = hasExtension(source.name(), ".yaml") || hasExtension(source.name(), ".yml");
        return !namedYaml && faults.stream().noneMatch(at -> source.text().charAt(at) == '#');
    }

    private List<Part> yaml(List<DocumentExtent> stretches) {
        ReadingBudget budget = new ReadingBudget(limits);
        List<Part> parts = new ArrayList<>();
        // The fast path has already declined a document that is the whole input.
        byte[] outline = stretches.size() > 1 ? AsciiOutline.of(source.text(), bytes) : null;
        for (DocumentExtent stretch : stretches) {
            Optional<Problem> leftover = ForeignLines.firstIn(source, stretch);
            Parse parse = leftover.map(Parse::refused)
                    .or(() -> outline != null ? PlainYaml.parse(source, outline, stretch, budget) : Optional.empty())
                    .orElseGet(() -> YamlParser.parse(source, stretch, budget, true));
            if (!parse.isEmpty()) {
                parts.add(new Part(stretch, parse));
            }
            // The other half of a fence or a conflict, or a further alias, would only repeat the finding.
            if (leftover.isPresent() || budget.isSpent()) {
                break;
            }
        }
        return parts;
    }

    private ParsedDocument document(Part part, boolean alone) {
        DocumentExtent stretch = part.stretch();
        Supplier<byte[]> ownBytes = alone ? bytes::clone : () -> encoding.encode(stretch.of(source.text()));
        Supplier<Parse> unmerged = () -> YamlParser.parse(source, stretch, new ReadingBudget(limits), false);
        return new ParsedDocument(part.parse(), stretch.first(), ownBytes, unmerged);
    }

    static boolean hasExtension(String name, String extension) {
        return name.regionMatches(true, name.length() - extension.length(), extension, 0, extension.length());
    }
}
