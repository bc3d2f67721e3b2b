package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Fix;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.tree.Located;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the problems of one piece of work, which may lie in several files. A derived node counts as its {@linkplain
 * Node#origin() origin} throughout. Not thread-safe.
 */
public final class Findings {
    /** Stands for a secret in a sentence. */
    public static final String HIDDEN_VALUE = "the hidden value";

    private final List<Problem> problems = new ArrayList<>();
    private final Set<Node> faulty = new HashSet<>();
    private final Concealment secrets = new Concealment();
    private final Set<Node> dismissed = new HashSet<>();
    private boolean hasErrors;

    public void error(RuleId rule, Located at, String message, @Nullable String hint) {
        add(Problem.error(rule, at, message, hint));
    }

    public void warning(RuleId rule, Located at, String message, @Nullable String hint) {
        add(Problem.warning(rule, at, message, hint));
    }

    public void add(Problem problem) {
        Node node = problem.place().node();
        if (node != null && node.isStandIn()) {
            // Nobody wrote it, so nobody can mend it.
            return;
        }
        problems.add(node == null ? problem : problem.at(problem.place().marking(node.origin())));
        if (problem.severity() == Severity.ERROR) {
            hasErrors = true;
            if (node != null) {
                faulty.add(node.origin());
            }
        }
    }

    public void addAll(Collection<Problem> more) {
        more.forEach(this::add);
    }

    /** Returns findings that start as these do, and go their own way. */
    public Findings copy() {
        Findings copy = new Findings();
        copy.addAll(problems);
        copy.dismissed.addAll(dismissed);
        secrets.concealed().forEach(copy.secrets::conceal);
        return copy;
    }

    public List<Problem> problems() {
        return Collections.unmodifiableList(problems);
    }

    public boolean hasErrors() {
        return hasErrors;
    }

    /** Whether an error already points at this node, in which case a second one would only repeat the mistake. */
    public boolean hasErrorAt(Node node) {
        return hasErrors && faulty.contains(node.origin());
    }

    /** Leaves the warnings at a node out of the report, since a later rule knows better what the value means. */
    public void dismissWarnings(Node node) {
        if (!problems.isEmpty()) {
            dismissed.add(node.origin());
        }
    }

    /** Keeps a value, and all that is inside it, out of excerpts and out of later calls to {@link #quote}. */
    public void conceal(Node secret) {
        secrets.conceal(secret.origin());
    }

    /** Names a value for a message: a scalar in backquotes unless it is secret, anything else by its kind. */
    public String quote(Node value) {
        return switch (value.kind()) {
            case MAPPING -> "a mapping";
            case LIST -> "a list";
            case NULL, ABSENT -> "nothing";
            case STRING, NUMBER, BOOLEAN -> secrets.hides(value.origin()) ? HIDDEN_VALUE : Words.quote(value.text());
        };
    }

    /** Returns the report of one document. */
    public Report report() {
        return report(1);
    }

    /** Returns the findings by file, in the order that files were first met, and then by position. */
    public Report report(int documents) {
        if (problems.isEmpty()) {
            return new Report(documents, 0, List.of());
        }
        Map<Source, Integer> fileOrder = new HashMap<>();
        problems.forEach(problem -> fileOrder.putIfAbsent(problem.place().source(), fileOrder.size()));
        List<Problem> sorted = new ArrayList<>(problems);
        sorted.removeIf(problem -> problem.severity() == Severity.WARNING
                && dismissed.contains(problem.place().node()));
        Comparator<Place> byPosition = (one, other) -> one.source().equals(other.source())
                ? Integer.compare(one.start(), other.start())
                : fileOrder.getOrDefault(one.source(), 0) - fileOrder.getOrDefault(other.source(), 0);
        sorted.sort((one, other) -> byPosition.compare(one.place(), other.place()));

        sorted.forEach(secrets::suspect);
        Excerpts excerpts = new Excerpts(secrets);
        // A mistake under an anchor is met once for each alias, and is still one mistake.
        Set<String> toldHere = new HashSet<>();
        Place last = null;
        List<Finding> findings = new ArrayList<>();
        for (Problem problem : sorted) {
            Place place = problem.place();
            if (last != null && byPosition.compare(last, place) != 0) {
                toldHere = new HashSet<>();
            }
            last = place;
            if (toldHere.add(problem.rule().name() + " " + problem.message())) {
                Finding.Excerpt excerpt = findings.size() < Finding.MAX_EXCERPTS ? excerpts.of(place) : null;
                findings.add(finish(secrets.disclose(problem), excerpt));
            }
        }
        return new Report(documents, 0, findings);
    }

    /** Works out a value if there are no errors, and pairs it with the report, which the work may still add to. */
    public <T> Checked<T> checked(int documents, Supplier<T> work) {
        if (hasErrors) {
            return Checked.failed(report(documents));
        }
        T value = work.get();
        return Checked.of(value, report(documents));
    }

    private Finding finish(Problem problem, Finding.@Nullable Excerpt excerpt) {
        Place place = problem.place();
        String hint = problem.hint();
        return new Finding(
                problem.rule().name(),
                problem.severity(),
                Secrets.maskLinks(problem.message()),
                hint == null ? null : Secrets.maskLinks(hint),
                place.source().name(),
                place.span(),
                place.pointer(),
                excerpt,
                fixesOf(problem));
    }

    /** A fix changes the file of its finding and no other. */
    private List<Fix> fixesOf(Problem problem) {
        Node node = problem.place().node();
        return problem.repairs().stream()
                .filter(repair -> !repair.edits().isEmpty()
                        && repair.source().equals(problem.place().source()))
                .filter(repair -> node == null || !node.isScalar() || repair.isWordless() || !secrets.hides(node))
                .map(Repair::toFix)
                .toList();
    }
}
