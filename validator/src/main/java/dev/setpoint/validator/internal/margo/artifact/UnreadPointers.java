package dev.setpoint.validator.internal.margo.artifact;

import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.chart.Chart;
import dev.setpoint.validator.spi.chart.KnownValue;
import dev.setpoint.validator.spi.margo.view.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the pointers that a chart never reads. Where it cannot tell, it says nothing. */
final class UnreadPointers {
    private static final RuleId UNREAD = RuleId.of("chart.unread-pointer");
    private static final Pattern VALUES_IN_TEXT = Pattern.compile("\\.Values\\b(?:\\.(\\w++))?");

    private final Chart chart;

    /** The top keys that the parameters' own values name, which a chart may hand to {@code tpl}. Empty stands for all. */
    private final Set<String> namedInValues = new HashSet<>();

    UnreadPointers(Chart chart, List<Assignment> assignments) {
        this.chart = chart;
        for (Assignment assignment : assignments) {
            Node value = assignment.parameter().value();
            Stream.concat(Stream.of(value), value.items().stream())
                    .flatMap(text -> VALUES_IN_TEXT.matcher(text.text()).results())
                    .forEach(match -> namedInValues.add(Objects.requireNonNullElse(match.group(1), "")));
        }
    }

    Optional<Problem> whyUnread(Assignment assignment) {
        List<Step> path = assignment.path();
        if (namedInValues.contains("")
                || path.stream().anyMatch(step -> step instanceof Step.Key key && namedInValues.contains(key.name()))) {
            return Optional.empty();
        }
        List<KnownValue> reached = List.of(chart.values());
        boolean doubtful = false;
        for (int depth = 0; depth < path.size(); depth++) {
            if (reached.stream().anyMatch(KnownValue::isFreeForm)) {
                break;
            }
            doubtful |= reached.stream().anyMatch(KnownValue::isDoubtful);
            List<KnownValue> next = below(reached, path.get(depth));
            if (next.isEmpty() || (depth == path.size() - 1 && isOnlyAParent(reached, path.get(depth)))) {
                // Where the chart computes its top keys, the slip may be in the first step, which any key passes.
                return unread(assignment, depth, reached, doubtful)
                        .or(() -> isOnlyAParent(List.of(chart.values()), path.get(0))
                                ? unread(assignment, 0, List.of(chart.values()), true)
                                : Optional.empty());
            }
            reached = next;
        }
        return Optional.empty();
    }

    private static List<KnownValue> below(List<KnownValue> values, Step step) {
        List<KnownValue> next = new ArrayList<>();
        for (KnownValue value : values) {
            if (step instanceof Step.Key key && value.keys().containsKey(key.name())) {
                next.add(value.keys().get(key.name()));
            }
            value.others().ifPresent(next::add);
        }
        return next;
    }

    /** A chart that looks into every one of its top keys, as for {@code enabled}, does not read a scalar there. */
    private boolean isOnlyAParent(List<KnownValue> reached, Step step) {
        return reached.equals(List.of(chart.values())) && !chart.values().keys().containsKey(((Step.Key) step).name());
    }

    private Optional<Problem> unread(Assignment assignment, int depth, List<KnownValue> reached, boolean doubtful) {
        List<Step> path = assignment.path();
        Set<String> names = new LinkedHashSet<>();
        reached.forEach(value -> names.addAll(value.keys().keySet()));
        String written = path.get(depth) instanceof Step.Key key ? key.name() : "";
        // Where the chart may read more than is known, only a slip in a name that it does read is sure enough.
        if (doubtful && Spelling.closest(written, names).isEmpty()) {
            return Optional.empty();
        }
        Optional<String> meant =
                closest(path, depth, NearestName.of(written, names)).map(Assignment::spell);
        String hint = meant.map(closest -> "the closest value that it reads is " + Words.quote(closest))
                .orElse((depth == 0 ? "at the top" : "under " + Words.quote(Assignment.spell(path.subList(0, depth))))
                        + " it reads " + (names.isEmpty() ? "nothing" : Words.allOf(names)));
        return Optional.of(Problem.warning(
                        UNREAD,
                        assignment.pointer(),
                        "the chart " + Words.quote(chart.name()) + " never reads "
                                + Words.quote(assignment.pointer().text()),
                        hint)
                .fixedBy(meant
                        .map(closest ->
                                Repair.respell(assignment.pointer(), closest).onRequest())
                        .stream()
                        .toList()));
    }

    /** Tries an escape for a dot, the nearest name, and a level less or more, as when a subchart's name is forgotten. */
    private Optional<List<Step>> closest(List<Step> path, int depth, Optional<String> nearest) {
        List<List<Step>> guesses = new ArrayList<>();
        for (int end = depth + 2; end <= path.size(); end++) {
            guesses.add(with(path, depth, end, Assignment.spell(path.subList(depth, end))));
        }
        Optional<List<Step>> respelt = nearest.map(name -> with(path, depth, depth + 1, name));
        respelt.ifPresent(guesses::add);
        guesses.add(path.subList(1, path.size()));
        chart.values().keys().keySet().forEach(top -> guesses.add(with(path, 0, 0, top)));
        return guesses.stream().filter(this::namesALeaf).findFirst().or(() -> respelt);
    }

    /** Puts one key in the place of some steps. */
    private static List<Step> with(List<Step> path, int from, int to, String key) {
        List<Step> mended = new ArrayList<>(path.subList(0, from));
        mended.add(new Step.Key(key));
        mended.addAll(path.subList(to, path.size()));
        return mended;
    }

    private boolean namesALeaf(List<Step> path) {
        KnownValue value = chart.values();
        for (Step step : path) {
            value = step instanceof Step.Key key
                    ? value.keys().get(key.name())
                    : value.others().orElse(null);
            if (value == null) {
                return false;
            }
        }
        return !path.isEmpty() && value.isFreeForm();
    }

    /** Returns what is known at the end of a path. */
    static List<KnownValue> at(Chart chart, List<Step> path) {
        List<KnownValue> reached = List.of(chart.values());
        for (Step step : path) {
            reached = below(reached, step);
        }
        return reached;
    }
}
