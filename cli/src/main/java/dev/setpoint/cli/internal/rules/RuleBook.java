package dev.setpoint.cli.internal.rules;

import dev.setpoint.cli.internal.rules.Rule.Example;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.InvalidDocumentException;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Every built-in rule, read from the files under {@code rules/}. {@code general.yaml} there describes their format. */
public record RuleBook(List<Chapter> chapters) {
    /** The commands of an example that names none. */
    static final List<String> PLAIN_RUN = List.of("validate ./example.yaml");

    static final List<String> FILES =
            List.of("general", "reading", "check", "margo", "planner", "ankaios", "kubernetes", "linkml", "generator");

    /** The rules of one area, by id. */
    public record Chapter(String title, List<Rule> rules) {}

    public static RuleBook load() {
        return new RuleBook(
                FILES.stream().map(RuleBook::read).map(RuleBook::chapter).toList());
    }

    public List<String> ids() {
        return rules().map(Rule::id).toList();
    }

    public Optional<Rule> find(String id) {
        return rules().filter(rule -> rule.id().equals(id)).findFirst();
    }

    static Node read(String file) {
        String resource = "/dev/setpoint/validator/rules/" + file + ".yaml";
        try (InputStream in = Objects.requireNonNull(RuleBook.class.getResourceAsStream(resource), resource)) {
            Findings findings = new Findings();
            Node root = ParsedDocument.onlyRoot(Document.read(in, resource), findings);
            if (findings.hasErrors()) {
                throw new InvalidDocumentException(findings.report());
            }
            return root;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Rule rule(Node entry) {
        return new Rule(
                entry.name(),
                Severity.valueOf(entry.get("severity").text().toUpperCase(Locale.ROOT)),
                entry.get("summary").text().strip(),
                entry.get("reason").text().strip(),
                example(entry.get("wrong")),
                example(entry.get("right")));
    }

    static Node frameOf(Node entry) {
        return entry.root().at("frames", entry.get("frame").text());
    }

    private Stream<Rule> rules() {
        return chapters.stream().flatMap(chapter -> chapter.rules().stream());
    }

    private static Chapter chapter(Node file) {
        return new Chapter(
                file.get("title").text(),
                file.get("rules").members().stream()
                        .map(RuleBook::rule)
                        .sorted(Comparator.comparing(Rule::id))
                        .toList());
    }

    private static Example example(Node side) {
        List<String> commands = Stream.of(side, side.parent(), frameOf(side.parent()))
                .map(owner -> owner.get("run"))
                .filter(Node::exists)
                .findFirst()
                .map(run -> run.text().lines().toList())
                .orElse(PLAIN_RUN);
        return new Example((side.isMapping() ? side.get("text") : side).text(), commands);
    }
}
