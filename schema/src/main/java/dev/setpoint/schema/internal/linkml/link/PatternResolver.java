package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.internal.linkml.model.WrittenPattern;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import dev.setpoint.schema.spi.pattern.PortablePattern;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
    private final Map<String, WrittenPattern> written = new TreeMap<>();

    PatternResolver(Symbols symbols, Findings findings) {
        this.symbols = symbols;
        this.findings = findings;
        symbols.files().stream()
                .filter(file -> !file.origin().builtIn())
                .forEach(file -> settings.putAll(file.table(Key.SETTINGS)));
    }

    static boolean isStatedBy(Element element) {
        return element.has(Key.PATTERN) || element.has(Key.STRUCTURED_PATTERN);
    }

    /** Returns the patterns that an element states. One that does not compile is reported and left out. */
    List<String> of(Element element) {
        if (!isStatedBy(element)) {
            return List.of();
        }
        Optional<String> plain = element.value(Key.PATTERN).flatMap(pattern -> of(pattern, element));
        Optional<String> structured = element.child(Key.STRUCTURED_PATTERN)
                .flatMap(pattern -> pattern.value(Key.SYNTAX)
                        .flatMap(syntax -> resolved.computeIfAbsent(syntax, same -> structured(pattern, syntax))));
        if (plain.isEmpty() || structured.isEmpty()) {
            return plain.or(() -> structured).map(List::of).orElse(List.of());
        }
        // The reference's tools write the expansion of a structured pattern beside it, and then go by that.
        boolean isExpansion =
                structured.map(written::get).map(WrittenPattern::expanded).equals(element.text(Key.PATTERN));
        return isExpansion || plain.equals(structured) ? List.of(plain.get()) : List.of(plain.get(), structured.get());
    }

    Optional<String> of(Node pattern, Element owner) {
        String text = pattern.text();
        return owner.origin().builtIn()
                ? Optional.of(text)
                : resolved.computeIfAbsent(pattern, same -> portable(text, false, pattern, owner));
    }

    /** Returns, by its rewritten text, each pattern that differs from that text. */
    Map<String, WrittenPattern> written() {
        return written;
    }

    private Optional<String> structured(Element structured, Node syntax) {
        boolean isWhole = !structured.isTrue(Key.PARTIAL_MATCH);
        return interpolate(structured, syntax)
                .flatMap(text -> structured.origin().builtIn()
                        ? Optional.of(anchored(text, isWhole))
                        : portable(text, isWhole, syntax, structured));
    }

    private static String anchored(String pattern, boolean isWhole) {
        return isWhole ? "^(?:" + pattern + ")$" : pattern;
    }

    private Optional<String> interpolate(Element structured, Node syntax) {
        Map<String, Node> own = symbols.fileOf(structured).table(Key.SETTINGS);
        // As in the reference, the root schema has the last word.
        Map<String, Node> first =
                structured.origin().builtIn() ? own : symbols.root().table(Key.SETTINGS);
        String text = syntax.text();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            StringBuilder next = new StringBuilder();
            int copied = 0;
            for (Matcher found = PLACEHOLDER.matcher(text); next.length() <= LONGEST_PATTERN && found.find(); ) {
                String name = found.group(1);
                Node setting =
                        name == null ? null : first.getOrDefault(name, own.getOrDefault(name, settings.get(name)));
                if (name != null && setting == null && structured.isTrue(Key.INTERPOLATED)) {
                    reportUnknownSetting(syntax, name);
                } else if (setting != null) {
                    if (!structured.isTrue(Key.INTERPOLATED)) {
                        findings.warning(
                                SpecificationNotes.DIFFERS,
                                syntax,
                                "the settings in this pattern are filled in, though by the specification they are text",
                                "add `interpolated: true`");
                    }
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

    private void reportUnknownSetting(Node syntax, String name) {
        findings.warning(
                LITERAL_BRACES,
                syntax,
                Words.quote("{" + name + "}") + " is matched as text, because there is no such setting",
                Spelling.closest(name, new TreeSet<>(settings.keySet()))
                        .map(closest -> "the closest setting is " + Words.quote(closest))
                        .orElse("define it under `settings`, or write `\\{` for a brace"));
    }

    private Optional<String> portable(String pattern, boolean isWhole, Node at, Element owner) {
        // The reference's validator never compiles a structured pattern, so published schemas have broken ones.
        Severity ifInvalid = owner.kind() == Metaclass.PATTERN ? Severity.WARNING : Severity.ERROR;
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
        String text = anchored(portable.text(), isWhole);
        boolean isPython =
                (portable.meansMoreInPython() || isWhole) && !Annotations.hasEcmaScriptPatterns(symbols.fileOf(owner));
        if (isPython || !text.equals(at.text())) {
            written.putIfAbsent(
                    text, new WrittenPattern(at.text(), pattern, isPython ? anchored(pattern, isWhole) : null));
        }
        return Optional.of(text);
    }
}
