package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the schedule and the time zone of a CronJob as Kubernetes does. */
final class Schedules {
    private static final RuleId INVALID = RuleId.of("schedule.invalid");
    private static final String FORM =
            "write the minute, hour, day of the month, month and day of the week, as in `30 2 * * 1-5`";

    private static final Pattern SHORTHAND = Pattern.compile(
            "@(?:yearly|annually|monthly|weekly|daily|midnight|hourly|every [-+]?(?:0|(?:(?:[0-9]++\\.?[0-9]*+|\\.[0-9]++)(?:[nuµμm]?s|m|h))++))");

    /** After a star, Kubernetes does not look at the end of a range. */
    private static final Pattern RANGE =
            Pattern.compile("(?:[*?](?:-[^-/]*+)?|\\+?(\\w++)(?:-\\+?(\\w++))?)(?:/\\+?0*+[1-9][0-9]{0,17})?");

    private static final Pattern NUMBER = Pattern.compile("0*[0-9]{1,9}");

    private static final List<Field> FIELDS = List.of(
            new Field("minute", 0, 59, List.of()),
            new Field("hour", 0, 23, List.of()),
            new Field("day of the month", 1, 31, List.of()),
            new Field("month", 1, 12, List.of("jan feb mar apr may jun jul aug sep oct nov dec".split(" "))),
            new Field("day of the week", 0, 6, List.of("sun mon tue wed thu fri sat".split(" "))));

    /** The time zone database has these, and some or all releases of Java do not. */
    private static final Set<String> OTHER_ZONES = Set.of(
            "EST",
            "MST",
            "HST",
            "ROC",
            "GMT+0",
            "GMT-0",
            "Factory",
            "Europe/Kyiv",
            "America/Ciudad_Juarez",
            "America/Coyhaique");

    private Schedules() {}

    static void check(Node schedule, Refusals refusals) {
        if (!schedule.isString() || SHORTHAND.matcher(schedule.text()).matches()) {
            return;
        }
        List<String> parts = List.of(schedule.text().strip().split("\\s++"));
        if (schedule.text().contains("TZ")) {
            refusals.error(INVALID, schedule, "a schedule cannot name a time zone", "give it as `timeZone`");
        } else if (schedule.text().startsWith("@")) {
            refusals.error(
                    INVALID,
                    schedule,
                    refusals.quote(schedule) + " is not a schedule",
                    "use `@hourly`, `@daily`, `@weekly`, `@monthly`, `@yearly` or one such as `@every 90m`");
        } else if (parts.size() != FIELDS.size()) {
            refusals.error(INVALID, schedule, "a schedule has 5 fields, but this has " + parts.size(), FORM);
        } else {
            for (int i = 0; i < parts.size(); i++) {
                Field field = FIELDS.get(i);
                if (!Stream.of(parts.get(i).split(",")).allMatch(range -> range.isEmpty() || field.takes(range))) {
                    refusals.error(
                            INVALID,
                            schedule,
                            "the " + field.name + " of a schedule cannot be " + Words.quote(parts.get(i)),
                            "write `*`, or numbers and rising ranges from " + field.first + " to " + field.last
                                    + ", each with an optional `/step`");
                }
            }
        }
    }

    static void checkZone(Node zone, Refusals refusals) {
        if (zone.isString()
                && !OTHER_ZONES.contains(zone.text())
                && !ZoneId.getAvailableZoneIds().contains(zone.text())) {
            refusals.error(
                    INVALID,
                    zone,
                    refusals.quote(zone) + " is not a time zone",
                    "write a name of the time zone database, such as `Europe/Berlin` or `Etc/UTC`");
        }
    }

    private record Field(String name, int first, int last, List<String> names) {
        boolean takes(String range) {
            Matcher parts = RANGE.matcher(range);
            if (!parts.matches()) {
                return false;
            }
            int from = parts.group(1) == null ? first : valueOf(parts.group(1));
            int to = parts.group(2) == null ? from : valueOf(parts.group(2));
            return first <= from && from <= to && to <= last;
        }

        /** Returns less than the first value for a word that is none. */
        private int valueOf(String word) {
            return NUMBER.matcher(word).matches()
                    ? Integer.parseInt(word)
                    : first + names.indexOf(word.toLowerCase(Locale.ROOT));
        }
    }
}
