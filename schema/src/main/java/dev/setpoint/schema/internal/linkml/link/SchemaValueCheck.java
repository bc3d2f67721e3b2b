package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Literals;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reports values that cannot be right, and demands on data that will not be enforced. */
final class SchemaValueCheck {
    static final RuleId INVALID_VALUE = RuleId.of("schema.invalid-value");

    private static final List<String> PRESENCES = List.of("PRESENT", "ABSENT", "UNCOMMITTED");
    private static final List<String> SEVERITIES = List.of("error", "warning");
    private static final Pattern RULE_ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]*+");

    /** Each level is written out. NumPy stops here too. */
    private static final int MOST_DIMENSIONS = 64;

    private final Symbols symbols;
    private final PatternResolver patterns;
    private final Findings findings;

    SchemaValueCheck(Symbols symbols, PatternResolver patterns, Findings findings) {
        this.symbols = symbols;
        this.patterns = patterns;
        this.findings = findings;
    }

    void run() {
        symbols.definitions().forEach(definition -> definition.walk(this::check));
    }

    private void check(Element element) {
        patterns.of(element);
        Annotations.extraKeys(element).ifPresent(pattern -> patterns.of(pattern, element));
        checkAnnotations(element.table(Key.ANNOTATIONS));
        element.forEachValue(this::checkValue);
        for (Key key : EnumResolver.DYNAMIC) {
            if (element.has(key)) {
                Node value = element.value(key).orElseThrow();
                findings.warning(
                        CommonRules.SCHEMA_NOT_ENFORCED,
                        value.key(),
                        Words.quote(value.name()) + " is not enforced, because its values come from outside the schema",
                        "list the values under `permissible_values` to have them checked");
                break;
            }
        }
        if (element.kind() == Metaclass.ARRAY) {
            checkDepth(element);
        }
    }

    private void checkValue(Key key, Node value) {
        switch (key) {
            case VALUE_PRESENCE -> {
                if (!PRESENCES.contains(value.text())) {
                    reportValue(Severity.ERROR, value, PRESENCES);
                }
            }
            case MINIMUM_VALUE, MAXIMUM_VALUE, EQUALS_NUMBER -> {
                if (Literals.number(value.text()).isEmpty()) {
                    findings.warning(
                            CommonRules.SCHEMA_NOT_ENFORCED,
                            value,
                            "`" + key + "` is not enforced, because " + findings.quote(value) + " is not a number",
                            "give a number, or use a `pattern`");
                }
            }
            case BINDINGS ->
                findings.warning(
                        CommonRules.SCHEMA_NOT_ENFORCED,
                        value,
                        "`bindings` are not enforced",
                        "give the bound slot the enum as its range, with `slot_usage`");
            default -> {}
        }
    }

    private void checkDepth(Element array) {
        int deepest = Stream.of(
                        Key.EXACT_NUMBER_DIMENSIONS, Key.MINIMUM_NUMBER_DIMENSIONS, Key.MAXIMUM_NUMBER_DIMENSIONS)
                .flatMap(key -> array.count(key).stream())
                .reduce(array.children(Key.DIMENSIONS).size(), Math::max);
        if (deepest > MOST_DIMENSIONS) {
            findings.error(
                    INVALID_VALUE,
                    array,
                    "this array has " + deepest + " dimensions, and the limit is " + MOST_DIMENSIONS,
                    "for any number of dimensions, write `maximum_number_dimensions: false`");
        }
    }

    private void checkAnnotations(Map<String, Node> annotations) {
        // Other tools may use these annotations in their own way, so nothing here is an error.
        Node severity = annotations.get(Annotations.SEVERITY);
        if (severity != null && !SEVERITIES.contains(severity.text().toLowerCase(Locale.ROOT))) {
            reportValue(Severity.WARNING, severity, SEVERITIES);
        }
        Node rule = annotations.get(Annotations.RULE_ID);
        if (rule != null && !isRuleId(rule.text())) {
            findings.warning(
                    INVALID_VALUE,
                    rule,
                    findings.quote(rule) + " is not a rule id, and is ignored",
                    "use letters, digits, dots and hyphens, as in `name.too-long`");
        }
    }

    static boolean isRuleId(String text) {
        return RULE_ID.matcher(text).matches();
    }

    private void reportValue(Severity severity, Node value, List<String> allowed) {
        findings.add(new Problem(
                INVALID_VALUE,
                severity,
                value.place(),
                findings.quote(value) + " is not a value of " + Words.quote(value.name()),
                "use " + Words.anyOf(allowed)));
    }
}
