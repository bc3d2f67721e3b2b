package dev.setpoint.validator.internal.akri;

import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses a udev rule as Akri's handler does: tests such as {@code KERNEL=="video[0-9]*"}, with commas between. */
public final class UdevRule {
    private static final List<String> KEYED_FIELDS = List.of("ATTR", "ATTRS", "ENV");
    private static final List<String> PLAIN_FIELDS =
            List.of("DEVPATH", "DRIVER", "DRIVERS", "KERNEL", "KERNELS", "SUBSYSTEM", "SUBSYSTEMS", "TAG", "TAGS");
    private static final String FORM =
            "write each test as `FIELD==\"value\"` or `FIELD!=\"value\"`, with commas between";

    /** Every part may be empty, so that a match always gets as far as the fault. */
    private static final Pattern TEST = Pattern.compile(" *+(\\w*+)(\\{[^{}\"]*+\\})?([-+:!=]*+)(\"[^\"]*+\")? *+(,?)");

    private static final String IN_KEY = "$._*?[]-|\\/";
    private static final String IN_VALUE = "$._*:?[]-|\\/%{}";

    /** What is wrong with a rule. The message continues "the udev rule". */
    public record Fault(String message, String hint, Function<Node, List<Repair>> repairs) {
        Fault(String message, String hint) {
            this(message, hint, rule -> List.of());
        }
    }

    private UdevRule() {}

    /** Returns the first fault of a rule, if it has one. */
    public static Optional<Fault> check(String rule) {
        Matcher test = TEST.matcher(rule);
        int next = 0;
        do {
            if (!test.region(next, rule.length()).lookingAt()) {
                throw new IllegalStateException("the pattern matches the empty text");
            }
            Optional<Fault> fault =
                    checkField(test.group(1), test.start(1), test.group(2)).or(() -> checkComparison(test));
            if (fault.isPresent()) {
                return fault;
            }
            next = test.end();
        } while (!test.group(5).isEmpty());
        return next == rule.length()
                ? Optional.empty()
                : fault("has no comma after " + Words.quote(test.group(1)), FORM);
    }

    private static Optional<Fault> checkField(String field, int start, @Nullable String key) {
        if (field.isEmpty()) {
            return fault("lacks a field where a test should start", FORM);
        }
        if (KEYED_FIELDS.contains(field)) {
            return key != null && key.length() > "{}".length()
                    ? checkCharacters(key, IN_KEY, "key of " + Words.quote(field))
                    : fault("has no key for " + Words.quote(field), "write it as " + Words.quote(field + "{key}"));
        }
        if (PLAIN_FIELDS.contains(field)) {
            return key == null
                    ? Optional.empty()
                    : fault("has a key for " + Words.quote(field) + ", which takes none", "remove " + Words.quote(key));
        }
        List<String> all =
                Stream.concat(KEYED_FIELDS.stream(), PLAIN_FIELDS.stream()).toList();
        return Optional.of(new Fault(
                "tests " + Words.quote(field) + ", which Akri does not support",
                Spelling.closest(field, all)
                        .map(closest -> "the closest field is " + Words.quote(closest))
                        .orElse("use " + Words.anyOf(all)),
                rule -> Repair.closest(rule, start, field, key == null ? PLAIN_FIELDS : KEYED_FIELDS)));
    }

    private static Optional<Fault> checkComparison(Matcher test) {
        String field = Words.quote(test.group(1));
        return switch (test.group(3)) {
            case "==", "!=" ->
                test.group(4) == null
                        ? fault("has no value in double quotes for " + field, FORM)
                        : checkCharacters(test.group(4), IN_VALUE, "value for " + field);
            case "=", "+=", "-=", ":=" ->
                fault("assigns to " + field + ", and Akri only compares", "write `==` or `!=`");
            default -> fault("has no `==` or `!=` right after " + field, FORM);
        };
    }

    /** Akri's grammar lists the characters that may stand between the braces or the quotes, and has no escapes. */
    private static Optional<Fault> checkCharacters(String enclosed, String signs, String part) {
        return enclosed.substring(1, enclosed.length() - 1)
                .codePoints()
                .filter(c -> !(c < 128 && Character.isLetterOrDigit(c))
                        && Character.getType(c) != Character.SPACE_SEPARATOR
                        && signs.indexOf(c) < 0)
                .mapToObj(c -> new Fault(
                        "has " + Words.quote(Character.toString(c)) + " in the " + part
                                + ", which crashes Akri's handler",
                        "use only ASCII letters, digits, spaces and `" + signs + "`; a `.` matches any one character"))
                .findFirst();
    }

    private static Optional<Fault> fault(String message, String hint) {
        return Optional.of(new Fault(message, hint));
    }
}
