package dev.setpoint.schema.spi.report;

/** The rules that several formats or stages report. Any other id is declared in the one class that reports it. */
public final class CommonRules {
    public static final RuleId CONFIG_KEY_IN_BOTH = RuleId.of("config.key-in-both");
    public static final RuleId CONFIG_TOO_LARGE = RuleId.of("config.too-large");
    public static final RuleId DOCUMENT_SEVERAL = RuleId.of("document.several");
    public static final RuleId EDIT_REFUSED = RuleId.of("edit.refused");
    public static final RuleId FIELD_MISPLACED = RuleId.of("field.misplaced");
    public static final RuleId FIELD_MISSING = RuleId.of("field.missing");
    public static final RuleId FIELD_UNKNOWN = RuleId.of("field.unknown");
    public static final RuleId SCHEMA_INVALID_PATTERN = RuleId.of("schema.invalid-pattern");
    public static final RuleId SCHEMA_NO_ROOT = RuleId.of("schema.no-root");
    public static final RuleId SCHEMA_NOT_ENFORCED = RuleId.of("schema.not-enforced");
    public static final RuleId SCHEMA_TOO_LARGE = RuleId.of("schema.too-large");
    public static final RuleId SCHEMA_UNKNOWN_CLASS = RuleId.of("schema.unknown-class");
    public static final RuleId TABLE_HEADER = RuleId.of("table.header");
    public static final RuleId VALUE_DUPLICATE = RuleId.of("value.duplicate");
    public static final RuleId VALUE_ENUM = RuleId.of("value.enum");
    public static final RuleId VALUE_NOT_BASE64 = RuleId.of("value.not-base64");
    public static final RuleId VALUE_TYPE = RuleId.of("value.type");
    public static final RuleId VALUE_UNION = RuleId.of("value.union");

    private CommonRules() {}
}
