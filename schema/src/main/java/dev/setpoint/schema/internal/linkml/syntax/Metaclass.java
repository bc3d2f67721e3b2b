package dev.setpoint.schema.internal.linkml.syntax;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The kinds of element that a schema is made of, each with the keys that it may have. */
public enum Metaclass {
    SCHEMA("a schema", """
            id imports prefixes settings default_prefix default_range classes slots types enums bindings subsets
            version license default_curi_maps emit_prefixes generation_date metamodel_version slot_names_unique
            source_file source_file_date source_file_size"""),
    CLASS("a class", Shared.DEFINITION, Shared.OPERATORS, """
            slots attributes slot_usage slot_conditions class_uri tree_root extra_slots unique_keys rules union_of
            alias children_are_mutually_disjoint classification_rules defining_slots disjoint_with
            represents_relationship slot_names_unique subclass_of"""),
    SLOT("a slot", Shared.DEFINITION, Shared.OPERATORS, Shared.VALUES, Shared.SLOT_EXPRESSION, """
            alias slot_uri identifier key designates_type ifabsent subproperty_of union_of list_elements_unique
            list_elements_ordered singular_name domain domain_of owner inherited readonly shared role slot_group
            is_grouping_slot is_class_field is_usage_slot usage_slot_name inverse symmetric asymmetric reflexive
            irreflexive locally_reflexive transitive transitive_form_of reflexive_transitive_form_of relational_role
            path_rule disjoint_with children_are_mutually_disjoint type_mappings"""),
    TYPE("a type", Shared.OPERATORS, Shared.VALUES, "typeof base uri repr union_of"),
    ENUM("an enum", Shared.DEFINITION, Shared.ENUM_EXPRESSION, "enum_uri"),
    PERMISSIBLE_VALUE("a permissible value", "text meaning unit is_a mixins"),
    SLOT_EXPRESSION("a slot expression", Shared.OPERATORS, Shared.VALUES, Shared.SLOT_EXPRESSION),
    CLASS_EXPRESSION("a class expression", Shared.OPERATORS, "is_a slot_conditions"),
    ENUM_EXPRESSION("an enum expression", Shared.ENUM_EXPRESSION),
    RULE("a rule", "preconditions postconditions elseconditions open_world bidirectional deactivated"),
    UNIQUE_KEY("a unique key", "unique_key_name unique_key_slots consider_nulls_inequal"),
    ARRAY("an array", "dimensions exact_number_dimensions minimum_number_dimensions maximum_number_dimensions"),
    DIMENSION("a dimension", "alias exact_cardinality minimum_cardinality maximum_cardinality"),
    PATTERN("a structured pattern", "syntax interpolated partial_match"),
    EXTRA_SLOTS("`extra_slots`", "allowed range_expression");

    private static final Map<String, Key> READ_KEYS = readKeys();

    private final String noun;
    private final String keys;

    Metaclass(String noun, String... keys) {
        this.noun = noun;
        this.keys = String.join(" ", keys) + " " + Shared.METADATA;
    }

    /** Returns every key that the metamodel allows here, whether or not it matters to data. */
    Set<String> allowedKeys() {
        return new LinkedHashSet<>(Arrays.asList(keys.replace('\n', ' ').split(" ", -1)));
    }

    /** Returns the key of this spelling, if the compiler reads it. */
    @Nullable
    Key key(String spelling) {
        return switch (spelling) {
            case "slots" -> this == SCHEMA ? Key.SLOT_DEFINITIONS : Key.SLOTS;
            case "range_expression" -> this == EXTRA_SLOTS ? Key.EXTRA_RANGE : Key.RANGE_EXPRESSION;
            default -> READ_KEYS.get(spelling);
        };
    }

    /** Returns the kind of the elements under a key. */
    Metaclass under(Key key) {
        return switch (key) {
            case CLASSES -> CLASS;
            case SLOT_DEFINITIONS, ATTRIBUTES, SLOT_USAGE, SLOT_CONDITIONS -> SLOT;
            case TYPES -> TYPE;
            case ENUMS -> ENUM;
            case PERMISSIBLE_VALUES -> PERMISSIBLE_VALUE;
            case INCLUDE, MINUS, ENUM_RANGE -> ENUM_EXPRESSION;
            case RULES -> RULE;
            case PRECONDITIONS, POSTCONDITIONS, ELSECONDITIONS, RANGE_EXPRESSION -> CLASS_EXPRESSION;
            case UNIQUE_KEYS -> UNIQUE_KEY;
            case ARRAY -> ARRAY;
            case DIMENSIONS -> DIMENSION;
            case STRUCTURED_PATTERN -> PATTERN;
            case EXTRA_SLOTS -> EXTRA_SLOTS;
            default -> this == CLASS || this == CLASS_EXPRESSION ? CLASS_EXPRESSION : SLOT_EXPRESSION;
        };
    }

    /** Returns words for a message, such as {@code a class}. */
    public String noun() {
        return noun;
    }

    private static Map<String, Key> readKeys() {
        Map<String, Key> bySpelling = new HashMap<>();
        for (Key key : Key.values()) {
            bySpelling.put(key.toString(), key);
        }
        return bySpelling;
    }

    /** The keys that several kinds share. */
    private static final class Shared {
        static final String METADATA = """
                name description deprecated annotations id_prefixes id_prefixes_are_closed title aliases
                structured_aliases alt_descriptions local_names comments notes todos examples see_also keywords
                categories rank in_subset status source from_schema imported_from in_language conforms_to contributors
                created_by created_on modified_by last_updated_on definition_uri extensions implements instantiates
                mappings exact_mappings close_mappings related_mappings narrow_mappings broad_mappings
                deprecated_element_has_exact_replacement deprecated_element_has_possible_replacement""";
        static final String DEFINITION = "is_a mixins mixin abstract apply_to string_serialization values_from";
        static final String OPERATORS = "any_of all_of exactly_one_of none_of";
        static final String VALUES = """
                pattern structured_pattern minimum_value maximum_value equals_string equals_string_in equals_number
                implicit_prefix unit""";
        static final String SLOT_EXPRESSION = """
                range range_expression enum_range bindings required recommended value_presence multivalued inlined
                inlined_as_list minimum_cardinality maximum_cardinality exact_cardinality all_members has_member array
                equals_expression""";
        static final String ENUM_EXPRESSION = """
                permissible_values inherits include minus concepts reachable_from matches code_set code_set_tag
                code_set_version pv_formula""";
    }
}
