package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import dev.setpoint.schema.spi.pattern.PortablePattern;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns {@code pattern} and {@code structured_pattern} into patterns that compile and that ECMAScript accepts. */
final class PatternResolver {
    private static final RuleId LITERAL_BRACES = RuleId.of("schema.literal-braces");

    /** A name in braces that is no count, such as {@code {2,3}}, and no part of an escape, such as {@code \p{L}}. */
    private static final Pattern PLACEHOLDER = Pattern.compile("\\\\[pPxu]\\{[^{}]*+}|\\\\.|\\{([A-Za-z_][\\w .-]*+)}");

    /** Settings may use settings, and so could grow without end. */
    private static final int MOST_ROUNDS = 16;

    private static final int LONGEST_PATTERN = 100_000;

    private final Symbols symbols;
    private final Findings findings;
    private final Map<String, Node> settings = new HashMap<>();
    private final Map<Node, Optional<String>> resolved = new HashMap<>();
    private final Map<String, PortablePattern> compiled = new HashMap<>();

    PatternResolver(Symbols symbols, Findings findings) {
        this.symbols = symbols;
        this.findings = findings;
        symbols.files().stream()
                .filter(file -> !file.origin().builtIn())
                .forEach(file -> settings.putAll(file.table(Key.SETTINGS)));
    }

    /** Returns the patterns that an element states. One that does not compile is reported and left out. */
    List<String> of(Element element) {
        List<String> patterns = new ArrayList<>();
        element.value(Key.PATTERN)
                .flatMap(pattern -> element.origin().builtIn() ? Optional.of(pattern.text()) : of(pattern))
                .ifPresent(patterns::add);
        element.child(Key.STRUCTURED_PATTERN)
                .flatMap(structured -> structured
                        .value(Key.SYNTAX)
                        .flatMap(syntax -> resolved.computeIfAbsent(syntax, same -> structured(structured, syntax))))
                .ifPresent(patterns::add);
        return patterns;
    }

    Optional<String> of(Node pattern) {
        return of(pattern, Severity.ERROR);
    }

    /** A pattern is compiled and reported once, so the severity of the first call counts. */
    Optional<String> of(Node pattern, Severity ifInvalid) {
        return resolved.computeIfAbsent(pattern, same -> portable(pattern.text(), pattern, ifInvalid));
    }

    private Optional<String> structured(Element structured, Node syntax) {
        Optional<String> text = interpolate(structured, syntax);
        if (!structured.origin().builtIn()) {
            // The reference's validator never compiles these, so published schemas have broken ones.
            text = text.flatMap(pattern -> portable(pattern, syntax, Severity.WARNING));
        }
        return structured.isTrue(Key.PARTIAL_MATCH) ? text : text.map(pattern -> "^(?:" + pattern + ")$");
    }

    private Optional<String> interpolate(Element structured, Node syntax) {
        Map<String, Node> own = symbols.fileOf(structured).table(Key.SETTINGS);
        Function<String, @Nullable Node> lookUp = name -> own.containsKey(name) ? own.get(name) : settings.get(name);
        String text = syntax.text();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            StringBuilder next = new StringBuilder();
            int copied = 0;
            for (Matcher found = PLACEHOLDER.matcher(text); next.length() <= LONGEST_PATTERN && found.find(); ) {
                String name = found.group(1);
                Node setting = name == null ? null : lookUp.apply(name);
                if (name != null && structured.isTrue(Key.INTERPOLATED) == (setting == null)) {
                    reportPlaceholder(syntax, name, setting != null);
                } else if (setting != null) {
                    next.append(text, copied, found.start()).append(setting.text());
                    copied = found.end();
                }
            }
            if (copied == 0) {
                return Optional.of(text);
            }
            if (next.length() > LONGEST_PATTERN) {
                break;
            }
            text = next.append(text, copied, text.length()).toString();
        }
        findings.warning(
                CommonRules.SCHEMA_NOT_ENFORCED,
                syntax,
                "this pattern is not enforced, because its settings expand without end",
                "make sure that no setting uses itself");
        return Optional.empty();
    }

    private void reportPlaceholder(Node syntax, String name, boolean isSetting) {
        String reason = isSetting ? "the pattern is not interpolated" : "there is no such setting";
        String hint = isSetting
                ? "add `interpolated: true`"
                : Spelling.closest(name, new TreeSet<>(settings.keySet()))
                        .map(closest -> "the closest setting is " + Words.quote(closest))
                        .orElse("define it under `settings`, or write `\\{` for a brace");
        findings.warning(
                LITERAL_BRACES, syntax, Words.quote("{" + name + "}") + " is matched as text, because " + reason, hint);
    }

    private Optional<String> portable(String pattern, Node at, Severity ifInvalid) {
        PortablePattern portable = compiled.get(pattern);
        if (portable == null) {
            try {
                portable = new PortablePattern(pattern);
                compiled.put(pattern, portable);
            } catch (InvalidPatternException e) {
                findings.add(new Problem(
                        CommonRules.SCHEMA_INVALID_PATTERN,
                        ifInvalid,
                        at.place(),
                        "the pattern " + Words.quote(pattern) + " does not compile"
                                + (ifInvalid == Severity.WARNING ? " and is not enforced: " : ": ") + e.getMessage(),
                        "put `\\` before a special character that is meant as text"));
                return Optional.empty();
            }
        }
        if (!portable.isExact()) {
            findings.warning(
                    CommonRules.SCHEMA_NOT_ENFORCED,
                    at,
                    "an atomic group or a possessive repeat is read as a plain one, because JSON Schema has neither",
                    "write the pattern without it");
        }
        return Optional.of(portable.text());
    }
}
