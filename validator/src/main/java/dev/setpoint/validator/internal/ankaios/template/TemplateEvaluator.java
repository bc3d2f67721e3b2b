package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.validator.internal.ankaios.template.Expression.Call;
import dev.setpoint.validator.internal.ankaios.template.Expression.Reference;
import dev.setpoint.validator.internal.ankaios.template.Fault.Extent;
import dev.setpoint.validator.internal.ankaios.template.TemplatePart.Block;
import dev.setpoint.validator.internal.ankaios.template.TemplatePart.Decorator;
import dev.setpoint.validator.internal.ankaios.template.TemplatePart.Partial;
import dev.setpoint.validator.internal.ankaios.template.TemplatePart.Text;
import dev.setpoint.validator.internal.ankaios.template.TemplatePart.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.LongNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Renders a parsed template once. It goes on after a tag has failed, so that every faulty tag shows in one run. */
final class TemplateEvaluator {
    private static final String INDENT = "indent";
    private static final String PARTIAL_BLOCK = "@partial-block";

    private final JsonNode aliases;
    private final TemplateBudget budget;
    private final IndentedOutput output;
    private final Map<String, List<TemplatePart>> partials = new HashMap<>();
    private final Deque<List<TemplatePart>> partialBlocks = new ArrayDeque<>();
    private final Set<Extent> failedTags = new HashSet<>();
    private final List<Fault> faults = new ArrayList<>();
    private int depth;

    TemplateEvaluator(JsonNode aliases, TemplateBudget budget) {
        this.aliases = aliases;
        this.budget = budget;
        this.output = new IndentedOutput(budget);
    }

    Template.Result run(List<TemplatePart> template) {
        try {
            render(template, PathScope.of(aliases, aliases));
        } catch (TagFailure limit) {
            limit.fault().ifPresent(faults::add);
        }
        return new Template.Result(
                faults.isEmpty() && failedTags.isEmpty() ? output.text() : null, List.copyOf(faults));
    }

    private void render(List<TemplatePart> elements, PathScope scope) {
        depth++;
        for (TemplatePart element : elements) {
            TemplateBudget.checkDepth(depth - 1, element.at());
            budget.step(1, element.at());
            try {
                if (failedTags.isEmpty() || !failedTags.contains(element.at())) {
                    render(element, new Functions(scope, element.at(), budget));
                }
            } catch (TagFailure failure) {
                if (failure.isLimit()) {
                    throw failure;
                }
                failedTags.add(element.at());
                failure.fault().ifPresent(faults::add);
            }
        }
        depth--;
    }

    private void render(TemplatePart element, Functions tag) {
        if (element instanceof Text text) {
            output.write(text.text(), text.at());
        } else if (element instanceof Value value) {
            print(tag.required(helperOrValue(value.expression())), tag);
        } else if (element instanceof Block block) {
            block(block, tag);
        } else if (element instanceof Partial partial) {
            partial(partial, tag);
        } else {
            define((Decorator) element, tag);
        }
    }

    private static Expression helperOrValue(Expression expression) {
        return expression instanceof Reference path && Functions.isHelper(path.written())
                ? new Call(path.written(), List.of(), Map.of())
                : expression;
    }

    private void print(JsonNode value, Functions tag) {
        output.write(Values.print(value), tag.at());
    }

    private void block(Block block, Functions tag) {
        Call call = block.call();
        switch (call.name()) {
            case "if" -> branch(block, condition(call, tag), tag);
            case "unless" -> branch(block, !condition(call, tag), tag);
            case "each" -> each(block, tag.arguments(call, 1).get(0), tag);
            case "with" -> with(block, tag.arguments(call, 1).get(0), tag);
            case "raw" -> render(block.body(), tag.scope());
            case "len", "lookup", "log" -> print(tag.required(call), tag);
            default -> branch(block, Values.isTrue(tag.required(call)), tag);
        }
    }

    private static boolean condition(Call call, Functions tag) {
        JsonNode value = tag.arguments(call, 1).get(0);
        Expression includeZero = call.named().get("includeZero");
        return Values.isTrue(value)
                || (value.isNumber()
                        && includeZero != null
                        && tag.optional(includeZero).equals(BooleanNode.TRUE));
    }

    private void branch(Block block, boolean holds, Functions tag) {
        List<TemplatePart> chosen = holds ? block.body() : block.otherwise();
        if (chosen != null) {
            render(chosen, tag.scope());
        }
    }

    private void each(Block block, JsonNode items, Functions tag) {
        if (items.isEmpty()) {
            if (!items.isContainer()) {
                requireElse(block, "`each` needs a list or a map, but is given " + Values.kindOf(items), tag);
            }
            branch(block, false, tag);
            return;
        }
        budget.step(items.size(), block.at());
        List<String> keys =
                items.propertyNames().stream().sorted(Values.BYTE_ORDER).toList();
        for (int i = 0; i < items.size(); i++) {
            JsonNode index = LongNode.valueOf(i);
            JsonNode key = items.isObject() ? StringNode.valueOf(keys.get(i)) : index;
            JsonNode item = items.isObject() ? items.get(keys.get(i)) : items.get(i);
            JsonNode first = BooleanNode.valueOf(i == 0);
            JsonNode last = BooleanNode.valueOf(i == items.size() - 1);
            Map<String, JsonNode> loop = items.isObject()
                    ? Map.of("index", index, "first", first, "last", last, "key", key)
                    : Map.of("index", index, "first", first, "last", last);
            render(block.body(), tag.scope().enter(item, loop, bind(block.parameters(), List.of(item, key))));
        }
    }

    private void with(Block block, JsonNode item, Functions tag) {
        if (Values.isTrue(item)) {
            render(block.body(), tag.scope().enter(item, Map.of(), bind(block.parameters(), List.of(item))));
        } else {
            requireElse(block, "`with` is given an empty value", tag);
            branch(block, false, tag);
        }
    }

    private static void requireElse(Block block, String problem, Functions tag) {
        if (block.otherwise() == null) {
            // A path that leads nowhere has the better explanation.
            tag.required(block.call().arguments().get(0));
            throw tag.badCall(problem, "change the value, or give the block an `{{else}}`");
        }
    }

    private static Map<String, JsonNode> bind(List<String> names, List<JsonNode> values) {
        if (names.isEmpty() || names.size() > values.size()) {
            return Map.of();
        }
        Map<String, JsonNode> bound = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            bound.put(names.get(i), values.get(i));
        }
        return bound;
    }

    private void define(Decorator decorator, Functions tag) {
        List<JsonNode> arguments = tag.arguments(decorator.call(), 0);
        List<TemplatePart> body = decorator.body();
        if (!decorator.call().name().equals("inline")
                || body == null
                || arguments.isEmpty()
                || !arguments.get(0).isString()) {
            throw tag.badCall(
                    "the only decorator is `inline`, with a name in quotes and a body",
                    "write `{{#*inline \"name\"}}…{{/inline}}`");
        }
        partials.put(arguments.get(0).stringValue(), body);
    }

    private void partial(Partial partial, Functions tag) {
        List<JsonNode> arguments = tag.arguments(partial.call(), 1);
        String name = Values.print(arguments.get(0));
        PathScope scope = PathScope.of(
                aliases,
                withNamed(arguments.size() > 1 ? arguments.get(1) : tag.scope().item(), partial, tag));
        budget.write(partial.indent().length(), partial.at());
        List<TemplatePart> body = partial.body();
        if (body != null) {
            render(body.stream().filter(Decorator.class::isInstance).toList(), tag.scope());
        }
        if (name.equals(PARTIAL_BLOCK) && !partialBlocks.isEmpty()) {
            List<TemplatePart> block = partialBlocks.pop();
            output.indented(partial.indent(), partial.standalone(), () -> render(block, scope));
            partialBlocks.push(block);
            return;
        }
        List<TemplatePart> elements = find(name, partial, scope, tag);
        if (body != null) {
            partialBlocks.push(body);
        }
        output.indented(partial.indent(), partial.standalone(), () -> render(elements, scope));
        if (body != null) {
            partialBlocks.pop();
        }
    }

    private List<TemplatePart> find(String name, Partial partial, PathScope scope, Functions tag) {
        List<TemplatePart> elements = partials.get(name);
        if (elements != null) {
            return elements;
        }
        if (name.equals(INDENT)) {
            if (!scope.item().has("content")) {
                throw tag.badCall("`indent` is given no `content`", "write `{{> indent content=alias.key}}`");
            }
            Expression content = new Reference("content", Expression.Origin.CONTEXT, 0, List.of("content"));
            return List.of(new Value(partial.at(), content));
        }
        if (partial.body() == null) {
            String written = partial.call().name();
            throw tag.badCall(
                    "there is no partial " + (written.isEmpty() ? "of that name" : Words.quote(written)),
                    "use `indent`, or define it first with `{{#*inline \"name\"}}`");
        }
        return partial.body();
    }

    /** Lays a partial's named arguments over its item. One that is missing becomes null, which prints as nothing. */
    private JsonNode withNamed(JsonNode item, Partial partial, Functions tag) {
        if (partial.call().named().isEmpty()) {
            return item.isMissingNode() ? NullNode.getInstance() : item;
        }
        budget.step(item.size(), partial.at());
        ObjectNode merged = JsonNodeFactory.instance.objectNode();
        item.properties().forEach(member -> merged.set(member.getKey(), member.getValue()));
        for (int i = 0; item.isArray() && i < item.size(); i++) {
            merged.set(Integer.toString(i), item.get(i));
        }
        partial.call().named().forEach((key, expression) -> {
            JsonNode value = tag.optional(expression);
            merged.set(key, value.isMissingNode() ? NullNode.getInstance() : value);
        });
        return merged;
    }
}
