package dev.setpoint.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of a listing in {@code api/}, split into the part that must stay and the parts that may grow.
 *
 * @param subject what the line is about, with the heading that it stands under
 * @param offers the choices, the supertypes or the repetition that it allows
 * @param fewest the least that a caller must give: operands, or 1 for a required option
 * @param most the most operands that a caller may give
 */
record Promise(String line, String heading, String subject, Set<String> offers, long fewest, long most) {
    private static final Pattern OPERAND = Pattern.compile(" \\S+\\{(\\d+)(?:\\.\\.(\\d+|\\*))?}");
    private static final Pattern CHOICES = Pattern.compile("^(--\\S+(?:, -\\w)?) ([a-z]\\S*)");
    private static final String REQUIRED = " (required)";
    private static final String REPEATABLE = " (repeatable)";

    /** Returns each way in which a listing lets down a program that was written against an earlier one. */
    static List<String> broken(String earlier, String later) {
        Map<String, Promise> before = bySubject(earlier);
        Map<String, Promise> after = bySubject(later);
        List<String> breaks = new ArrayList<>();
        before.forEach((subject, made) -> {
            Promise now = after.get(subject);
            if (now == null) {
                breaks.add("gone: " + made);
            } else if (!now.keeps(made)) {
                breaks.add("narrowed: " + made + " is now " + now.line);
            }
        });
        after.forEach((subject, added) -> {
            if (!before.containsKey(subject) && before.containsKey(added.heading) && added.fewest > 0) {
                breaks.add("newly required: " + added);
            }
        });
        return breaks;
    }

    @Override
    public String toString() {
        return heading.isEmpty() ? line : heading + " > " + line;
    }

    private boolean keeps(Promise earlier) {
        return offers.containsAll(earlier.offers) && fewest <= earlier.fewest && most >= earlier.most;
    }

    private static Map<String, Promise> bySubject(String listing) {
        Map<String, Promise> promises = new LinkedHashMap<>();
        String heading = "";
        for (String line : listing.lines().filter(text -> !text.isBlank()).toList()) {
            Promise promise = line.startsWith(" ") ? member(heading, line.strip()) : heading(line);
            heading = promise.heading.isEmpty() ? promise.subject : heading;
            promises.put(promise.subject, promise);
        }
        return promises;
    }

    private static Promise heading(String line) {
        String[] typeAndParents = line.split(" : ", 2);
        long fewest = 0;
        long most = 0;
        Matcher operand = OPERAND.matcher(typeAndParents[0]);
        while (operand.find()) {
            String upper = operand.group(2) == null ? operand.group(1) : operand.group(2);
            fewest += Integer.parseInt(operand.group(1));
            most += upper.equals("*") ? Integer.MAX_VALUE : Integer.parseInt(upper);
        }
        // A comma between type arguments is followed by a closing bracket before any opening one.
        List<String> parents =
                typeAndParents.length == 1 ? List.of() : List.of(typeAndParents[1].split(", (?![^<]*>)"));
        return new Promise(
                line, "", operand.replaceAll(""), Set.copyOf(parents), fewest, Math.min(most, Integer.MAX_VALUE));
    }

    private static Promise member(String heading, String line) {
        Set<String> offers = new TreeSet<>(line.contains(REPEATABLE) ? Set.of(REPEATABLE) : Set.of());
        String fixed = line.replace(REQUIRED, "").replace(REPEATABLE, "");
        Matcher choices = CHOICES.matcher(fixed);
        if (choices.matches()) {
            offers.addAll(List.of(choices.group(2).split("\\|")));
            fixed = choices.group(1) + " CHOICE";
        }
        return new Promise(line, heading, heading + " > " + fixed, offers, line.contains(REQUIRED) ? 1 : 0, 0);
    }
}
