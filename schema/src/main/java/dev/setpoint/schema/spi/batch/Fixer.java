package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.EditedFile;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Fix;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.edit.TextEdit;
import dev.setpoint.schema.spi.files.ChangedText;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Applies the automatic fixes of inputs that are checked together, in memory. A fix is kept only if checking again
 * shows no error that was not there before, once the fixes that it brings to light have been applied as well.
 */
public final class Fixer {
    /** A parser stops at the first faulty line, so each such line takes a round. */
    private static final int MOST_ROUNDS = 1000;

    /** Clearing one fix of suspicion takes several checks of all inputs. Past this many, their place alone rules them out. */
    private static final int MOST_SUSPECTS = 16;

    private final Function<Map<String, Document>, Report> check;
    private final Limits limits;
    private Attempt current;

    /** The readable inputs by name, their findings, and the findings that were fixed to get them. */
    private record Attempt(Map<String, Document> documents, Report report, List<Finding> fixed) {}

    /** Tells findings apart from one attempt to the next. Automatic fixes move columns, but no lines. */
    private record Spot(String file, int line, String what) {
        static Spot of(Finding finding, String what) {
            return new Spot(finding.file(), finding.span().line(), what);
        }
    }

    /**
     * Reads the inputs and checks them.
     *
     * @param check gives the findings that count, with these documents in place of the inputs of their names
     */
    public Fixer(List<Input> inputs, Limits limits, Function<Map<String, Document>, Report> check) {
        this.check = check;
        this.limits = limits;
        Map<String, Document> documents = new LinkedHashMap<>();
        inputs.forEach(input -> input.read(limits).value().ifPresent(read -> documents.put(input.name(), read)));
        this.current = new Attempt(documents, check.apply(documents), List.of());
    }

    /** Fixes each input on its own, unless the check relates them. */
    static List<EditedFile> fix(Iterator<Input> inputs, InputCheck check, Set<String> ignored) {
        List<Input> all = new ArrayList<>();
        inputs.forEachRemaining(all::add);
        if (check.relatesInputs()) {
            return fixTogether(all, check, ignored);
        }
        List<EditedFile> edited = new ArrayList<>();
        Iterator<Input> inTurn = all.iterator();
        check.check(all.iterator(), outcome -> {
            Input input = inTurn.next();
            if (!fixable(outcome.report().without(ignored)).isEmpty()) {
                edited.addAll(fixTogether(List.of(input), check, ignored));
            }
        });
        return edited;
    }

    private static List<EditedFile> fixTogether(List<Input> inputs, InputCheck check, Set<String> ignored) {
        Function<Map<String, Document>, Report> again = documents -> {
            List<Report> reports = new ArrayList<>();
            Stream<Input> edited = inputs.stream()
                    .map(input ->
                            documents.containsKey(input.name()) ? input.holding(documents.get(input.name())) : input);
            check.check(edited.iterator(), outcome -> reports.add(outcome.report()));
            return Report.combine(reports).without(ignored);
        };
        return new Fixer(inputs, check.limits(), again).run();
    }

    /** Returns the inputs that have changed. */
    public List<EditedFile> run() {
        Map<String, Document> originals = current.documents;
        boolean improved = true;
        while (improved) {
            improved = tryOut(List.copyOf(fixable(current.report)));
        }
        Map<String, List<Finding>> byFile = current.fixed.stream().collect(Collectors.groupingBy(Finding::file));
        List<EditedFile> edited = new ArrayList<>();
        originals.forEach((name, before) -> {
            if (byFile.containsKey(name)) {
                edited.add(new ChangedText(before, current.documents.getOrDefault(name, before), byFile.get(name)));
            }
        });
        return edited;
    }

    /** Tries all of these fixes at once, and if that does harm, each half. Returns whether any was kept. */
    private boolean tryOut(List<Spot> fixes) {
        Set<Spot> leftAlone = fixable(current.report);
        fixes.forEach(leftAlone::remove);
        Attempt attempt = current;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Attempt next = applied(attempt, leftAlone);
            if (next == null) {
                break;
            }
            attempt = next;
        }
        Set<Spot> harm = newErrors(attempt.report, current.report);
        if (harm.isEmpty() && isProgress(attempt.report, current.report)) {
            current = attempt;
            return true;
        }
        Set<Spot> blamed = nearestAbove(harm, fixes);
        if (blamed.size() > MOST_SUSPECTS) {
            return tryOut(fixes.stream().filter(fix -> !blamed.contains(fix)).toList());
        }
        if (fixes.size() < 2) {
            return false;
        }
        boolean first = tryOut(fixes.subList(0, fixes.size() / 2));
        return tryOut(fixes.subList(fixes.size() / 2, fixes.size())) || first;
    }

    /** Applies one round of fixes; of two that touch, the second waits for the next. Null if there are none. */
    private @Nullable Attempt applied(Attempt attempt, Set<Spot> leftAlone) {
        Map<String, List<TextEdit>> edits = new HashMap<>();
        List<Finding> fixed = new ArrayList<>(attempt.fixed);
        for (Finding finding : attempt.report.findings()) {
            Document document = attempt.documents.get(finding.file());
            Fix fix = automaticFixOf(finding);
            if (document != null && fix != null && !leftAlone.contains(Spot.of(finding, fix.title()))) {
                List<TextEdit> own = editsOf(fix, ChangedText.sourceOf(document));
                List<TextEdit> earlier = edits.computeIfAbsent(finding.file(), file -> new ArrayList<>());
                if (earlier.isEmpty()
                        || earlier.get(earlier.size() - 1).end() < own.get(0).start()) {
                    earlier.addAll(own);
                    fixed.add(finding);
                }
            }
        }
        Map<String, Document> documents = new LinkedHashMap<>(attempt.documents);
        edits.forEach(
                (file, own) -> documents.computeIfPresent(file, (name, old) -> ChangedText.edited(old, own, limits)));
        return edits.isEmpty() ? null : new Attempt(documents, check.apply(documents), fixed);
    }

    private static Set<Spot> newErrors(Report after, Report before) {
        Map<Spot, Long> known = errorsIn(before);
        Map<Spot, Long> errors = new HashMap<>(errorsIn(after));
        errors.entrySet().removeIf(error -> error.getValue() <= known.getOrDefault(error.getKey(), 0L));
        return errors.keySet();
    }

    /** There must be fewer errors or else fewer warnings to fix, so that fixing comes to an end. */
    private static boolean isProgress(Report after, Report before) {
        return after.errors() < before.errors() || fixableWarnings(after) < fixableWarnings(before);
    }

    private static long fixableWarnings(Report report) {
        return report.findings().stream()
                .filter(finding -> finding.severity() == Severity.WARNING && automaticFixOf(finding) != null)
                .count();
    }

    /** Returns the fixes on the line of each error, or else on the nearest line above it that has any. */
    private static Set<Spot> nearestAbove(Set<Spot> errors, List<Spot> fixes) {
        Map<String, NavigableMap<Integer, List<Spot>>> byLine = fixes.stream()
                .collect(Collectors.groupingBy(
                        Spot::file, Collectors.groupingBy(Spot::line, TreeMap::new, Collectors.toList())));
        return errors.stream()
                .map(error -> byLine.getOrDefault(error.file, Collections.emptyNavigableMap())
                        .floorEntry(error.line))
                .filter(Objects::nonNull)
                .flatMap(line -> line.getValue().stream())
                .collect(Collectors.toSet());
    }

    private static Map<Spot, Long> errorsIn(Report report) {
        return report.findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .collect(Collectors.groupingBy(finding -> Spot.of(finding, finding.rule()), Collectors.counting()));
    }

    private static Set<Spot> fixable(Report report) {
        Set<Spot> spots = new LinkedHashSet<>();
        for (Finding finding : report.findings()) {
            Fix fix = automaticFixOf(finding);
            if (fix != null) {
                spots.add(Spot.of(finding, fix.title()));
            }
        }
        return spots;
    }

    private static @Nullable Fix automaticFixOf(Finding finding) {
        return finding.fixes().stream().filter(Fix::automatic).findFirst().orElse(null);
    }

    private static List<TextEdit> editsOf(Fix fix, Source source) {
        return fix.edits().stream()
                .map(edit -> new TextEdit(
                        source.offset(edit.span().line(), edit.span().column()),
                        source.offset(edit.span().endLine(), edit.span().endColumn()),
                        edit.text()))
                .toList();
    }
}
