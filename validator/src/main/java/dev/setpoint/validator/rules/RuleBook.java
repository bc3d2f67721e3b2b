package dev.setpoint.validator.rules;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.InvalidDocumentException;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.rules.Rule.Example;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The catalogue of every built-in rule, of all modules. Immutable.
 *
 * <pre>{@code
 * RuleBook.builtIn().find(finding.rule()).ifPresent(rule -> System.out.println(rule.toText()));
 * }</pre>
 */
public final class RuleBook {
    /** The commands of an example that names none. */
    static final List<String> PLAIN_RUN = List.of("validate ./example.yaml");

    /** The resources beside this class, in the order of the book. {@code general.yaml} describes their form. */
    private static final List<String> FILES = List.of(
            "general",
            "reading",
            "check",
            "margo",
            "artifacts",
            "planner",
            "ankaios",
            "kubernetes",
            "linkml",
            "generator",
            "changes");

    private static final RuleBook BUILT_IN = new RuleBook();

    private final List<Chapter> chapters = FILES.stream().map(RuleBook::chapter).toList();

    private RuleBook() {}

    /**
     * The rules of one format or area, by id.
     *
     * @param name a short name in lower case, such as {@code margo}
     */
    public record Chapter(String name, String title, List<Rule> rules) {
        public Chapter {
            rules = List.copyOf(rules);
        }
    }

    public static RuleBook builtIn() {
        return BUILT_IN;
    }

    public List<Chapter> chapters() {
        return chapters;
    }

    public List<String> ids() {
        return rules().map(Rule::id).toList();
    }

    public Optional<Rule> find(String id) {
        return rules().filter(rule -> rule.id().equals(id)).findFirst();
    }

    private static Node read(String file) {
        String resource = file + ".yaml";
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

    private static Rule rule(Node entry) {
        return new Rule(
                entry.name(),
                Severity.valueOf(entry.get("severity").text().toUpperCase(Locale.ROOT)),
                entry.get("summary").text().strip(),
                entry.get("reason").text().strip(),
                example(entry.get("wrong")),
                example(entry.get("right")));
    }

    private static Node frameOf(Node entry) {
        return entry.root().at("frames", entry.get("frame").text());
    }

    private Stream<Rule> rules() {
        return chapters.stream().flatMap(chapter -> chapter.rules().stream());
    }

    private static Chapter chapter(String name) {
        Node file = read(name);
        return new Chapter(
                name,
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
