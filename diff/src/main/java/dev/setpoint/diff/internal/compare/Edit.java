package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.diff.report.SchemaChange;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One change in the making. Each spot that it shows in may add to what it breaks. */
final class Edit {
    final ChangeRule rule;
    final String message;
    final Place place;

    final Set<BreakKind> shown = EnumSet.noneOf(BreakKind.class);
    final Set<BreakKind> suspected = EnumSet.noneOf(BreakKind.class);
    final Map<Direction, SchemaChange.Example> examples = new EnumMap<>(Direction.class);
    final Set<String> lostMembers = new LinkedHashSet<>();

    /** Whether it is listed even if it breaks nothing. One that only follows from other edits is not. */
    boolean isWritten = true;

    /** Whether it would refuse documents that used a name which was free, and that was not counted. */
    boolean takesFreeName;

    Edit(ChangeRule rule, String message, Place place) {
        this.rule = rule;
        this.message = message;
        this.place = place;
    }

    Edit onlyIfBreaking() {
        isWritten = false;
        return this;
    }

    Optional<SchemaChange> finish() {
        Set<BreakKind> breaks = EnumSet.copyOf(shown);
        breaks.addAll(suspected);
        if (breaks.isEmpty() && !isWritten) {
            return Optional.empty();
        }
        Direction worst = breaks.contains(BreakKind.DOCUMENTS) ? Direction.OLD_TO_NEW : Direction.NEW_TO_OLD;
        return Optional.of(new JudgedChange(
                rule.id,
                breaks,
                breaks.equals(shown),
                message,
                hint(breaks),
                place.source().name(),
                place.span(),
                Optional.ofNullable(examples.get(worst))));
    }

    private String hint(Set<BreakKind> breaks) {
        List<String> hints = new ArrayList<>();
        if (!breaks.equals(shown)) {
            hints.add("no example was found, and no proof that there is none, so check it against your documents");
        } else if (breaks.contains(BreakKind.DOCUMENTS) || breaks.contains(BreakKind.MEANING)) {
            hints.add(rule.advice);
        } else if (breaks.contains(BreakKind.READERS)) {
            hints.add("upgrade the readers before anything writes such a document");
        } else if (takesFreeName) {
            hints.add(
                    "a document that already uses this name for something else would be refused, which only a strict run counts");
        }
        lostMembers.stream()
                .findFirst()
                .ifPresent(member -> hints.add("Java code that uses " + Words.quote(member)
                        + (lostMembers.size() > 1
                                ? ", or " + Words.count(lostMembers.size() - 1L, "other member") + ","
                                : "")
                        + " must change"));
        return String.join("; ", hints);
    }
}
