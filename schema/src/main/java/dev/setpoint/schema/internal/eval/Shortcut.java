package dev.setpoint.schema.internal.eval;

import com.networknt.schema.regex.RegularExpression;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Scalars;
import dev.setpoint.schema.spi.tree.Trees;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The fast path for a document with nothing wrong in it, under the keywords that LinkML mostly compiles to. It explains
 * nothing. At a failure, a warning or any other keyword it gives up, and networknt evaluates the document afresh;
 * whatever it does pass, networknt must pass with the same remarks. Thread-safe.
 */
final class Shortcut {
    private static final int FREE_STEPS = 4096;
    private static final int STEPS_FOR_A_NODE = 256;

    private final Evaluator evaluator;
    private final Map<String, Part> byReference = new ConcurrentHashMap<>();

    Shortcut(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** Returns nothing unless each value is sure to be valid against the definition that the reference names. */
    Optional<Evaluation> evaluate(String reference, List<Node> values) {
        Walk walk = new Walk(values, evaluator.limits().maxCheckSteps());
        return all(definition(reference), values, walk) && !walk.gaveUp
                ? Optional.of(new Evaluation(walk.remarks, walk.sensitive))
                : Optional.empty();
    }

    /** The state of one evaluation. Once it has given up, no verdict means anything. */
    private static final class Walk {
        final List<Remark> remarks = new ArrayList<>();
        final List<Node> sensitive = new ArrayList<>();
        boolean gaveUp;

        private final List<Node> values;
        private final long limit;
        private long steps;
        private long allowed;

        Walk(List<Node> values, long limit) {
            this.values = values;
            this.limit = limit;
            allowed = Math.min(limit, FREE_STEPS);
        }

        /** The walk remembers nothing, so it gives up when it does more work than the size of the document explains. */
        void step() {
            if (++steps > allowed && !gaveUp) {
                allowed = Math.min(limit, STEPS_FOR_A_NODE * count(values));
                gaveUp = steps > allowed;
            }
        }

        private static long count(List<Node> nodes) {
            long count = nodes.size();
            for (Node node : nodes) {
                count += count(node.children());
            }
            return count;
        }

        boolean giveUp() {
            gaveUp = true;
            return false;
        }
    }

    private interface Test {
        boolean holds(Node value, Walk walk);
    }

    /** A schema or subschema. Its type, which is all that most have, is tested without a call. */
    private static final class Part {
        final Types types;
        private final Test[] tests;

        Part(Types types, List<Test> tests) {
            this.types = types;
            this.tests = tests.toArray(new Test[0]);
        }

        /** Goes on after a failure, since even a branch that fails can mark a value as sensitive. */
        boolean holds(Node value, Walk walk) {
            walk.step();
            boolean holds = types.admit(value);
            for (int i = 0; i < tests.length && !walk.gaveUp; i++) {
                holds &= tests[i].holds(value, walk);
            }
            return holds;
        }

        boolean holdsWithoutRemarks(Node value, Walk walk) {
            int before = walk.remarks.size();
            boolean holds = holds(value, walk);
            if (walk.remarks.size() > before) {
                walk.remarks.subList(before, walk.remarks.size()).clear();
            }
            return holds;
        }
    }

    private Part definition(String reference) {
        Part part = byReference.get(reference);
        if (part == null) {
            part = compile(evaluator.model().resolve(reference));
            byReference.put(reference, part);
        }
        return part;
    }

    /** A missing node allows anything. */
    private Part compile(JsonNode schema) {
        List<Test> tests = new ArrayList<>();
        if (schema.has("properties") || schema.has("patternProperties") || schema.has("additionalProperties")) {
            tests.add(new Fields(schema));
        }
        for (Map.Entry<String, JsonNode> keyword : schema.properties()) {
            Test test =
                    Keywords.hasEffect(keyword.getKey()) ? test(keyword.getKey(), keyword.getValue(), schema) : null;
            if (test != null) {
                tests.add(test);
            }
        }
        return new Part(schema.booleanValue(true) ? Types.of(schema.path("type")) : new Types(0), tests);
    }

    private @Nullable Test test(String keyword, JsonNode argument, JsonNode schema) {
        return switch (keyword) {
            case "type", "properties", "patternProperties", "additionalProperties" -> null;
            case "$ref" -> new Reference(argument.stringValue(""));
            case "enum" -> among(evaluator.choices(argument));
            case "const" -> among(new Choices(List.of(argument)));
            case "pattern" -> pattern(evaluator.regex(argument.stringValue("")));
            case "minimum" -> bound(argument.decimalValue(), 1);
            case "maximum" -> bound(argument.decimalValue(), -1);
            case "minItems" -> (value, walk) -> !value.isList() || value.childCount() >= argument.doubleValue();
            case "maxItems" -> (value, walk) -> !value.isList() || value.childCount() <= argument.doubleValue();
            case "required" -> required(argument);
            case "items" -> items(compile(argument));
            case "allOf" -> allOf(compileEach(argument));
            case "anyOf" -> anyOf(compileEach(argument));
            case "if" -> conditional(compile(argument), compile(schema.path("then")), compile(schema.path("else")));
            case "not" -> not(compile(argument));
            case "x-linkml-warning" -> warning(compile(argument));
            case "x-linkml-sensitive", "writeOnly" ->
                argument.booleanValue(false) ? (value, walk) -> walk.sensitive.add(value) : null;
            case "x-linkml-class" -> argument.has("identifier") ? defer(keyword, argument) : null;
            case "x-linkml-unique", "x-linkml-dict", "x-linkml-recommended" -> defer(keyword, argument);
            default -> (value, walk) -> walk.giveUp();
        };
    }

    private Part[] compileEach(JsonNode schemas) {
        List<Part> parts = new ArrayList<>();
        for (JsonNode schema : schemas) {
            parts.add(compile(schema));
        }
        return parts.toArray(new Part[0]);
    }

    /** It is followed when a value first reaches it, since a schema may refer to itself. */
    private final class Reference implements Test {
        private final String reference;
        // Threads may each look it up; the final fields of a part publish it safely.
        private @Nullable Part target;

        Reference(String reference) {
            this.reference = reference;
        }

        @Override
        public boolean holds(Node value, Walk walk) {
            Part part = target;
            if (part == null) {
                part = definition(reference);
                target = part;
            }
            return part.holds(value, walk);
        }
    }

    private static Test among(Choices choices) {
        return (value, walk) -> value.isString() ? choices.hasText(value.text()) : choices.admit(Trees.toJson(value));
    }

    private static Test pattern(RegularExpression pattern) {
        return (value, walk) -> !value.isString() || pattern.matches(value.text());
    }

    /** The side is 1 if numbers must lie at or above the bound, and -1 if at or below. */
    private static Test bound(BigDecimal bound, int side) {
        return (value, walk) ->
                value.kind() != Node.Kind.NUMBER || Scalars.number(value.text()).compareTo(bound) * side >= 0;
    }

    /** The names are interned, as the reader's common keys are. */
    private static Test required(JsonNode argument) {
        String[] names =
                argument.valueStream().map(name -> name.stringValue().intern()).toArray(String[]::new);
        return (value, walk) -> {
            for (String name : names) {
                if (value.isMapping() && !value.has(name)) {
                    return false;
                }
            }
            return true;
        };
    }

    private static Test items(Part item) {
        return (value, walk) -> {
            boolean holds = true;
            for (int i = 0; value.isList() && i < value.childCount(); i++) {
                holds &= item.holds(value.child(i), walk);
            }
            return holds;
        };
    }

    private static boolean all(Part part, List<Node> values, Walk walk) {
        boolean holds = true;
        for (Node value : values) {
            holds &= part.holds(value, walk);
        }
        return holds;
    }

    private static Test allOf(Part[] parts) {
        return (value, walk) -> all(parts, value, walk);
    }

    private static boolean all(Part[] parts, Node value, Walk walk) {
        boolean holds = true;
        for (Part part : parts) {
            holds &= part.holds(value, walk);
        }
        return holds;
    }

    /** A second branch for a mapping or a list would meet the same children again, and is left to the evaluation that has a memory. */
    private static Test anyOf(Part[] branches) {
        return (value, walk) -> {
            boolean entered = false;
            for (Part branch : branches) {
                if (branch.types.admit(value)) {
                    if (entered) {
                        return walk.giveUp();
                    }
                    if (branch.holds(value, walk)) {
                        return true;
                    }
                    entered = value.isMapping() || value.isList();
                }
            }
            return false;
        };
    }

    private static Test conditional(Part condition, Part then, Part otherwise) {
        return (value, walk) -> (condition.holdsWithoutRemarks(value, walk) ? then : otherwise).holds(value, walk);
    }

    private static Test not(Part forbidden) {
        return (value, walk) -> !forbidden.holdsWithoutRemarks(value, walk);
    }

    private static Test warning(Part advice) {
        return (value, walk) -> advice.holds(value, walk) || walk.giveUp();
    }

    private static Test defer(String keyword, JsonNode argument) {
        return (value, walk) -> {
            if (value.isMapping() || value.isList()) {
                walk.remarks.add(new Remark.Deferred(keyword, argument, value));
            }
            return true;
        };
    }

    /** {@code properties}, {@code patternProperties} and {@code additionalProperties}, in one pass over the members. */
    private final class Fields implements Test {
        private final JsonNode declared;
        private final Map<RegularExpression, Part> byPattern = new LinkedHashMap<>();
        private final Part additional;
        private final Map<String, Part[]> byDeclaredName = new ConcurrentHashMap<>();

        Fields(JsonNode schema) {
            declared = schema.path("properties");
            additional = compile(schema.path("additionalProperties"));
            for (Map.Entry<String, JsonNode> entry :
                    schema.path("patternProperties").properties()) {
                byPattern.put(evaluator.regex(entry.getKey()), compile(entry.getValue()));
            }
        }

        @Override
        public boolean holds(Node value, Walk walk) {
            boolean holds = true;
            for (int i = 0; value.isMapping() && i < value.childCount(); i++) {
                Node member = value.child(i);
                Part[] parts = byDeclaredName.get(member.name());
                holds &= all(parts != null ? parts : partsFor(member.name()), member, walk);
            }
            return holds;
        }

        private Part[] partsFor(String name) {
            if (byPattern.isEmpty() && !declared.has(name)) {
                return new Part[] {additional};
            }
            List<Part> parts = new ArrayList<>(1);
            for (Map.Entry<RegularExpression, Part> entry : byPattern.entrySet()) {
                if (entry.getKey().matches(name)) {
                    parts.add(entry.getValue());
                }
            }
            if (declared.has(name)) {
                parts.add(compile(declared.get(name)));
                byDeclaredName.put(name, parts.toArray(new Part[0]));
            } else if (parts.isEmpty()) {
                parts.add(additional);
            }
            return parts.toArray(new Part[0]);
        }
    }
}
