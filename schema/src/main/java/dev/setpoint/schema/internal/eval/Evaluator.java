package dev.setpoint.schema.internal.eval;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaContext;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.keyword.KeywordType;
import com.networknt.schema.regex.RegularExpression;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import dev.setpoint.schema.spi.pattern.Match;
import dev.setpoint.schema.spi.pattern.Patterns;
import dev.setpoint.schema.spi.pattern.Regex;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.StringNode;

/** networknt, set up for one self-contained JSON Schema 2020-12. It loads no meta-schema and no mapper. Thread-safe. */
public final class Evaluator {
    private final SchemaModel model;
    private final Limits limits;
    private final Shortcut shortcut = new Shortcut(this);
    private final Map<JsonNode, Schema> compiled = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<String, Schema> byReference = new ConcurrentHashMap<>();
    private final Map<String, RegularExpression> patterns = new ConcurrentHashMap<>();
    private final Map<JsonNode, Choices> choices = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<List<Identity>, JsonNode> mergedChoices = new ConcurrentHashMap<>();
    private @Nullable SchemaContext context;

    public Evaluator(SchemaModel model, Limits limits) {
        this.model = model;
        this.limits = limits;
    }

    public SchemaModel model() {
        return model;
    }

    Limits limits() {
        return limits;
    }

    /** Returns the values that a failed {@code enum} or {@code const} allows. */
    public Choices choices(Failure failure) {
        return failure.is("enum") ? choices(failure.expected()) : new Choices(failure.allowedValues());
    }

    Choices choices(JsonNode list) {
        return choices.computeIfAbsent(list, values -> new Choices(values));
    }

    /** Returns one list of all that some failed choices allow. Many values may fail alike, so each list is made once. */
    JsonNode allValues(List<Failure> failures) {
        List<Identity> key = failures.stream()
                .map(failure -> new Identity(failure.expected()))
                .toList();
        return mergedChoices.computeIfAbsent(key, unused -> {
            ArrayNode values = JsonNodeFactory.instance.arrayNode();
            Choices seen = new Choices();
            failures.stream()
                    .flatMap(failure -> failure.allowedValues().stream())
                    .filter(seen::add)
                    .forEach(values::add);
            return values;
        });
    }

    /**
     * Evaluates a tree, or each of its items, against the definition that a reference names.
     *
     * @param ambiguous the scalars whose {@linkplain Remark.Slot slots} are wanted
     * @throws OverBudgetException if a pattern uses up its steps
     * @throws TooManyStepsException if the evaluation uses up its own
     */
    public Evaluation evaluate(String reference, Node tree, boolean itemByItem, Set<Node> ambiguous) {
        Optional<Evaluation> valid = ambiguous.isEmpty()
                ? shortcut.evaluate(reference, itemByItem ? tree.items() : List.of(tree))
                : Optional.empty();
        return valid.isPresent() ? valid.get() : evaluateInFull(reference, tree, itemByItem, ambiguous);
    }

    Evaluation evaluateInFull(String reference, Node tree, boolean itemByItem, Set<Node> ambiguous) {
        Schema schema = compiled(reference);
        JsonNode json = Trees.toJson(tree);
        Run run = new Run(tree, ambiguous, this);
        if (itemByItem) {
            for (int i = 0; i < json.size(); i++) {
                schema.validate(run, json.get(i), json, Run.ROOT.append(i));
            }
        } else {
            schema.validate(run, json, json, Run.ROOT);
        }
        return new Evaluation(run.remarks, run.sensitive);
    }

    /** Whether a part of the schema would take this text in place of the scalar. */
    public boolean takes(JsonNode slot, Node scalar, String text) {
        return new Run(scalar, Set.of(), this)
                .passes(compiled(slot), StringNode.valueOf(text), Run.ROOT, Run.Mode.SILENT);
    }

    Schema compiled(String reference) {
        Schema schema = byReference.get(reference);
        if (schema == null) {
            schema = compiled(model.resolve(reference));
            byReference.put(reference, schema);
        }
        return schema;
    }

    private Schema compiled(JsonNode part) {
        return compiled.computeIfAbsent(part, json -> context().newSchema(SchemaLocation.DOCUMENT, json, null));
    }

    /** A run over valid documents never needs it, and starts sooner for that. */
    private synchronized SchemaContext context() {
        if (context == null) {
            Dialect dialect = Dialect.builder("urn:setpoint:dialect")
                    .specificationVersion(SpecificationVersion.DRAFT_2020_12)
                    .keyword(KeywordType.MIN_CONTAINS)
                    .keyword(KeywordType.MAX_CONTAINS)
                    .unknownKeywordFactory(new Keywords(this))
                    .build();
            SchemaRegistryConfig config = SchemaRegistryConfig.builder()
                    .regularExpressionFactory(this::regex)
                    .build();
            context = new SchemaContext(
                    dialect,
                    SchemaRegistry.builder().schemaRegistryConfig(config).build());
        }
        return context;
    }

    RegularExpression regex(String pattern) {
        return patterns.computeIfAbsent(pattern, LazyRegex::new);
    }

    /** Most patterns of a schema belong to fields that a given document leaves out. */
    private final class LazyRegex implements RegularExpression {
        private final String pattern;
        private final boolean hasPythonForm;
        private volatile @Nullable Regex regex;
        private volatile @Nullable Regex python;

        LazyRegex(String pattern) {
            this.pattern = pattern;
            hasPythonForm = model.patternNotes(pattern).has("python");
        }

        @Override
        public boolean matches(String text) {
            Match match = (hasPythonForm && !isPlain(text) ? python() : regex()).find(text, limits);
            if (match == Match.OVER_BUDGET) {
                throw new OverBudgetException(pattern, text);
            }
            return match == Match.YES;
        }

        /** Python and ECMAScript agree on such a text, and ECMAScript's smaller classes match sooner. */
        private static boolean isPlain(String text) {
            for (int i = 0; i < text.length(); i++) {
                if (text.charAt(i) >= 0x80) {
                    return false;
                }
            }
            return !text.endsWith("\n");
        }

        private Regex python() {
            Regex known = python;
            if (known == null) {
                try {
                    known = Patterns.compile(pattern, model.parsed(pattern));
                } catch (InvalidPatternException e) {
                    // Someone has edited the note by hand, and it is only a note.
                    known = regex();
                }
                python = known;
            }
            return known;
        }

        private Regex regex() {
            Regex known = regex;
            if (known == null) {
                try {
                    known = Patterns.compile(pattern);
                } catch (InvalidPatternException e) {
                    throw new IllegalStateException("a compiled schema holds the broken pattern " + pattern, e);
                }
                regex = known;
            }
            return known;
        }
    }
}
