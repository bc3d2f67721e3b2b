package dev.setpoint.schema.internal.eval;

import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaContext;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.keyword.ContainsValidator;
import com.networknt.schema.keyword.Keyword;
import com.networknt.schema.keyword.KeywordFactory;
import com.networknt.schema.keyword.KeywordType;
import com.networknt.schema.keyword.KeywordValidator;
import com.networknt.schema.path.NodePath;
import com.networknt.schema.regex.RegularExpression;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/**
 * The dialect that we give networknt. Most keywords are its own. Ours take their place where it would lose what a finding
 * needs (which branch failed, which key), or where it prints JSON for a message, which loads a mapper.
 */
final class Keywords implements KeywordFactory {
    private static final Set<String> STOCK = Set.of(
            "patternProperties",
            "additionalProperties",
            "unevaluatedProperties",
            "required",
            "dependentRequired",
            "dependentSchemas",
            "minProperties",
            "maxProperties",
            "prefixItems",
            "unevaluatedItems",
            "minItems",
            "maxItems",
            "minimum",
            "maximum",
            "exclusiveMinimum",
            "exclusiveMaximum",
            "multipleOf",
            "minLength",
            "maxLength",
            "allOf",
            "true",
            "false",
            "items");
    private static final Set<String> OWN = Set.of(
            "$ref",
            "properties",
            "type",
            "enum",
            "const",
            "pattern",
            "format",
            "anyOf",
            "oneOf",
            "if",
            "not",
            "contains",
            "uniqueItems",
            "propertyNames",
            "x-linkml-warning",
            "x-linkml-pattern",
            "x-linkml-sensitive",
            "writeOnly",
            "x-linkml-class",
            "x-linkml-unique",
            "x-linkml-dict",
            "x-linkml-recommended");

    private final Evaluator evaluator;

    Keywords(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    @Override
    public @Nullable Keyword getKeyword(String name, SchemaContext context) {
        if (!STOCK.contains(name)) {
            return new Own(name);
        }
        // By name, this would be the `items` of older drafts.
        return name.equals("items") ? KeywordType.ITEMS : KeywordType.fromValue(name);
    }

    /** Whether a keyword is evaluated. Others only describe, or are read by the keyword that they belong to. */
    static boolean hasEffect(String name) {
        return STOCK.contains(name) || OWN.contains(name);
    }

    private @Nullable Check check(Site site) {
        JsonNode value = site.value();
        return switch (site.keyword()) {
            case "$ref" -> new Reference(evaluator, value.stringValue(""));
            case "properties" -> new DeclaredFields(site);
            case "type" -> new Type(Types.of(value));
            case "enum" -> new Among("enum", evaluator.choices(value));
            case "const" -> new Among("const", new Choices(List.of(value)));
            case "pattern" -> new TextPattern(evaluator.regex(value.stringValue("")));
            case "format" -> FormatCheck.of(site);
            case "anyOf", "oneOf" -> new Union(site, evaluator);
            case "if" -> new Conditional(site.subschema(), site.beside("then"), site.beside("else"));
            case "not" -> not(site.subschema());
            case "contains" -> contains(site);
            case "uniqueItems" -> value.booleanValue(false) ? Keywords::unique : null;
            case "propertyNames" -> propertyNames(site.subschema());
            case "x-linkml-warning" -> warning(site.subschema());
            case "x-linkml-pattern" -> scalarPattern(evaluator.regex(value.stringValue("")));
            case "x-linkml-sensitive", "writeOnly" -> value.booleanValue(false) ? Keywords::conceal : null;
            case "x-linkml-class" -> value.has("identifier") ? new Defer(site.keyword(), value) : null;
            case "x-linkml-unique", "x-linkml-dict", "x-linkml-recommended" -> new Defer(site.keyword(), value);
            default -> throw new IllegalArgumentException(site.keyword());
        };
    }

    static void conceal(Run run, JsonNode value, NodePath at) {
        run.sensitive.add(run.nodeAt(at));
    }

    /** networknt's own takes quadratic time on items whose hash codes are equal. */
    private static void unique(Run run, JsonNode value, NodePath at) {
        Choices seen = new Choices();
        if (value.isArray() && value.size() > 1 && !value.valueStream().allMatch(seen::add)) {
            run.fail("uniqueItems", at);
        }
    }

    private static Check not(Schema forbidden) {
        return (run, value, at) -> {
            if (run.passes(forbidden, value, at, Run.Mode.SILENT)) {
                run.fail("not", at);
            }
        };
    }

    /** Runs networknt's own, without remarks on the items that merely are not the ones looked for. */
    private static Check contains(Site site) {
        KeywordValidator contains = new ContainsValidator(site.location(), site.value(), site.schema(), site.context());
        return (run, value, at) -> {
            int before = run.getErrors().size();
            Run.Mode outer = run.mode;
            run.mode = Run.Mode.SILENT;
            contains.validate(run, value, value, at);
            run.mode = outer;
            if (run.getErrors().size() > before) {
                run.fail("contains", at);
            }
        };
    }

    private static Check propertyNames(Schema names) {
        return (run, value, at) -> {
            for (String name : value.propertyNames()) {
                run.onKey = true;
                names.validate(run, StringNode.valueOf(name), value, at.append(name));
                run.onKey = false;
            }
        };
    }

    private static Check warning(Schema advice) {
        return (run, value, at) -> run.passes(advice, value, at, Run.Mode.WARNING);
    }

    private static Check scalarPattern(RegularExpression pattern) {
        return (run, value, at) -> {
            if ((value.isNumber() || value.isBoolean())
                    && !pattern.matches(run.nodeAt(at).text())) {
                run.fail("x-linkml-pattern", at);
            }
        };
    }

    private record Type(Types types) implements Check {
        @Override
        public void apply(Run run, JsonNode value, NodePath at) {
            run.noteSlot(value, at);
            if (!types.admit(value)) {
                run.fail("type", at);
            }
        }
    }

    private record TextPattern(RegularExpression pattern) implements Check {
        @Override
        public void apply(Run run, JsonNode value, NodePath at) {
            if (value.isString() && !pattern.matches(value.stringValue())) {
                run.fail("pattern", at);
            }
        }
    }

    private record Conditional(Schema condition, Schema then, Schema otherwise) implements Check {
        @Override
        public void apply(Run run, JsonNode value, NodePath at) {
            // Each part has a path of its own, by which networknt forgets the members that a failed one evaluated.
            run.evaluationPathAddLast(0);
            boolean holds = run.passes(condition, value, at, Run.Mode.SILENT);
            run.evaluationPathRemoveLast();
            run.evaluationPathAddLast(1);
            (holds ? then : otherwise).validate(run, value, value, at);
            run.evaluationPathRemoveLast();
        }
    }

    private record Defer(String keyword, JsonNode argument) implements Check {
        @Override
        public void apply(Run run, JsonNode value, NodePath at) {
            if (value.isContainer()) {
                run.defer(keyword, argument, at);
            }
        }
    }

    private record Among(String keyword, Choices choices) implements Check {
        @Override
        public void apply(Run run, JsonNode value, NodePath at) {
            run.noteSlot(value, at);
            if (!choices.admit(value)) {
                run.fail(keyword, at);
            }
        }
    }

    /** Compiles its target when a document first reaches it, so a large schema costs only what is used of it. */
    private static final class Reference implements Check {
        private final Evaluator evaluator;
        private final String reference;
        private volatile @Nullable Schema target;

        Reference(Evaluator evaluator, String reference) {
            this.evaluator = evaluator;
            this.reference = reference;
        }

        @Override
        public void apply(Run run, JsonNode value, NodePath at) {
            Schema schema = target;
            if (schema == null) {
                schema = evaluator.compiled(reference);
                target = schema;
            }
            run.visits.apply(schema, value, at);
        }
    }

    private final class Own implements Keyword {
        private final String name;

        Own(String name) {
            this.name = name;
        }

        @Override
        public String getValue() {
            return name;
        }

        @Override
        public @Nullable KeywordValidator newValidator(
                SchemaLocation location, JsonNode value, Schema schema, SchemaContext context) {
            Check check = OWN.contains(name) ? check(new Site(name, value, location, schema, context)) : null;
            return check == null ? null : new Adapter(name, location, check);
        }
    }

    private record Adapter(String keyword, SchemaLocation location, Check check) implements KeywordValidator {
        @Override
        public void validate(ExecutionContext run, JsonNode value, JsonNode root, NodePath at) {
            check.apply((Run) run, value, at);
        }

        @Override
        public String getKeyword() {
            return keyword;
        }

        @Override
        public SchemaLocation getSchemaLocation() {
            return location;
        }
    }
}
