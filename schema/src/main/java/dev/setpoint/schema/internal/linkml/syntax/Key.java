package dev.setpoint.schema.internal.linkml.syntax;

import java.util.Locale;

/** The keys of the metamodel that decide the shape or validity of data, or that reach the output. */
public enum Key {
    // The schema
    ID(Form.TEXT),
    IMPORTS(Form.TEXTS),
    PREFIXES(Form.TABLE),
    SETTINGS(Form.TABLE),
    DEFAULT_PREFIX(Form.TEXT),
    DEFAULT_RANGE(Form.TEXT),
    CLASSES(Form.DEFINITIONS),
    SLOT_DEFINITIONS(Form.DEFINITIONS, "slots"),
    TYPES(Form.DEFINITIONS),
    ENUMS(Form.DEFINITIONS),

    // Any element
    NAME(Form.TEXT),
    DESCRIPTION(Form.PROSE),
    DEPRECATED(Form.PROSE),
    ANNOTATIONS(Form.TABLE),
    IS_A(Form.TEXT),
    MIXINS(Form.TEXTS),
    ABSTRACT(Form.FLAG),
    MIXIN(Form.FLAG),
    APPLY_TO(Form.TEXTS),
    ANY_OF(Form.EXPRESSIONS),
    ALL_OF(Form.EXPRESSIONS),
    EXACTLY_ONE_OF(Form.EXPRESSIONS),
    NONE_OF(Form.EXPRESSIONS),
    UNION_OF(Form.TEXTS),

    // Classes
    SLOTS(Form.TEXTS),
    ATTRIBUTES(Form.DEFINITIONS),
    SLOT_USAGE(Form.DEFINITIONS),
    SLOT_CONDITIONS(Form.DEFINITIONS),
    CLASS_URI(Form.TEXT),
    TREE_ROOT(Form.FLAG),
    ID_PREFIXES(Form.TEXTS),
    ID_PREFIXES_ARE_CLOSED(Form.FLAG),
    EXTRA_SLOTS(Form.EXPRESSION),
    ALLOWED(Form.FLAG),
    EXTRA_RANGE(Form.EXPRESSION, "range_expression"),
    UNIQUE_KEYS(Form.DEFINITIONS),
    UNIQUE_KEY_SLOTS(Form.TEXTS),
    CONSIDER_NULLS_INEQUAL(Form.FLAG),
    RULES(Form.EXPRESSIONS),
    PRECONDITIONS(Form.EXPRESSION),
    POSTCONDITIONS(Form.EXPRESSION),
    ELSECONDITIONS(Form.EXPRESSION),
    OPEN_WORLD(Form.FLAG),
    BIDIRECTIONAL(Form.FLAG),
    DEACTIVATED(Form.FLAG),

    // Slots
    ALIAS(Form.TEXT),
    SLOT_URI(Form.TEXT),
    RANGE(Form.TEXT),
    RANGE_EXPRESSION(Form.EXPRESSION),
    ENUM_RANGE(Form.EXPRESSION),
    BINDINGS(Form.ANYTHING),
    REQUIRED(Form.FLAG),
    RECOMMENDED(Form.FLAG),
    VALUE_PRESENCE(Form.TEXT),
    MULTIVALUED(Form.FLAG),
    INLINED(Form.FLAG),
    INLINED_AS_LIST(Form.FLAG),
    IDENTIFIER(Form.FLAG),
    KEY(Form.FLAG),
    DESIGNATES_TYPE(Form.FLAG),
    IFABSENT(Form.TEXT),
    SUBPROPERTY_OF(Form.TEXT),
    MINIMUM_CARDINALITY(Form.COUNT),
    MAXIMUM_CARDINALITY(Form.COUNT),
    EXACT_CARDINALITY(Form.COUNT),
    LIST_ELEMENTS_UNIQUE(Form.FLAG),
    ALL_MEMBERS(Form.EXPRESSION),
    HAS_MEMBER(Form.EXPRESSION),
    ARRAY(Form.EXPRESSION),
    DIMENSIONS(Form.EXPRESSIONS),
    EXACT_NUMBER_DIMENSIONS(Form.COUNT),
    MINIMUM_NUMBER_DIMENSIONS(Form.COUNT),
    MAXIMUM_NUMBER_DIMENSIONS(Form.COUNT_OR_FALSE),

    // Slots and types
    PATTERN(Form.TEXT),
    STRUCTURED_PATTERN(Form.EXPRESSION),
    SYNTAX(Form.TEXT),
    INTERPOLATED(Form.FLAG),
    PARTIAL_MATCH(Form.FLAG),
    MINIMUM_VALUE(Form.TEXT),
    MAXIMUM_VALUE(Form.TEXT),
    EQUALS_STRING(Form.TEXT),
    EQUALS_STRING_IN(Form.TEXTS),
    EQUALS_NUMBER(Form.TEXT),
    EQUALS_EXPRESSION(Form.TEXT),
    TYPEOF(Form.TEXT),
    BASE(Form.TEXT),
    URI(Form.TEXT),

    // Enums
    PERMISSIBLE_VALUES(Form.DEFINITIONS),
    INHERITS(Form.TEXTS),
    INCLUDE(Form.EXPRESSIONS),
    MINUS(Form.EXPRESSIONS),
    CONCEPTS(Form.TEXTS),
    REACHABLE_FROM(Form.ANYTHING),
    MATCHES(Form.ANYTHING),
    CODE_SET(Form.ANYTHING),
    PV_FORMULA(Form.ANYTHING);

    /** How a key's value is written. */
    enum Form {
        TEXT,
        /** Text that decides nothing, so that another kind of value is no reason to refuse a schema. */
        PROSE,
        TEXTS,
        FLAG,
        COUNT,
        COUNT_OR_FALSE,
        /** Values by name, each in a short or a long form. */
        TABLE,
        EXPRESSION,
        EXPRESSIONS,
        /** Elements by name. */
        DEFINITIONS,
        ANYTHING
    }

    private final Form form;
    private final String spelling;

    Key(Form form) {
        this.form = form;
        this.spelling = name().toLowerCase(Locale.ROOT);
    }

    Key(Form form, String spelling) {
        this.form = form;
        this.spelling = spelling;
    }

    Form form() {
        return form;
    }

    /** Returns the key as a schema writes it. */
    @Override
    public String toString() {
        return spelling;
    }
}
