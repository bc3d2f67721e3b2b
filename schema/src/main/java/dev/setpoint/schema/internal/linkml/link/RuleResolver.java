package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.ClassExpression;
import dev.setpoint.schema.internal.linkml.model.ClassRule;
import dev.setpoint.schema.internal.linkml.model.DeclaredAdvice;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the rules and boolean operators that a class states itself. */
final class RuleResolver {
    private final ExpressionResolver expressions;
    private final DefinitionFaults faults;
    private final Findings findings;
    private final Map<Element, List<ClassRule>> known = new HashMap<>();

    RuleResolver(ExpressionResolver expressions, DefinitionFaults faults, Findings findings) {
        this.faults = faults;
        this.expressions = expressions;
        this.findings = findings;
    }

    List<ClassRule> statedBy(Element definition) {
        return known.computeIfAbsent(definition, this::resolve);
    }

    private List<ClassRule> resolve(Element definition) {
        List<ClassRule> rules = new ArrayList<>();
        faults.of(definition, Layers.of(definition))
                .ifPresent(fault -> rules.add(always(definition, ClassExpression.NEVER, fault)));
        ClassExpression operators = expressions.classExpression(definition);
        Stream<Key> operatorKeys = Stream.concat(Operators.KEYS.values().stream(), Stream.of(Key.SLOT_CONDITIONS));
        if (!operators.isEmpty()
                && isDecidable(operatorKeys
                        .flatMap(key -> definition.children(key).stream())
                        .toList())) {
            rules.add(always(definition, operators, Annotations.advice(definition)));
        }
        for (Element rule : definition.children(Key.RULES)) {
            if (!rule.isTrue(Key.DEACTIVATED) && isDecidable(List.of(rule))) {
                // Where the author gave no hint, the rule's description is the best explanation that there is.
                String description = rule.text(Key.DESCRIPTION)
                        .map(text -> text.strip().replaceAll("\\s++", " "))
                        .orElse(null);
                rules.add(new ClassRule(
                        definition.name(),
                        part(rule, Key.PRECONDITIONS),
                        part(rule, Key.POSTCONDITIONS),
                        part(rule, Key.ELSECONDITIONS),
                        rule.isTrue(Key.OPEN_WORLD),
                        rule.isTrue(Key.BIDIRECTIONAL),
                        Annotations.advice(rule).over(new DeclaredAdvice(null, description, null, false)),
                        Annotations.provenance(List.of(rule))));
            }
        }
        return rules;
    }

    private static ClassRule always(Element definition, ClassExpression demand, DeclaredAdvice advice) {
        return new ClassRule(
                definition.name(),
                null,
                demand,
                null,
                true,
                false,
                advice,
                Annotations.provenance(List.of(definition)));
    }

    private @Nullable ClassExpression part(Element rule, Key key) {
        return rule.child(key).map(expressions::classExpression).orElse(null);
    }

    /** Leaving out one condition would make a rule fire where it should not, so the whole rule has to go. */
    private boolean isDecidable(List<Element> parts) {
        List<Node> computed = new ArrayList<>();
        parts.forEach(part -> part.walk(element -> element.value(Key.EQUALS_EXPRESSION)
                .filter(expression ->
                        ValueConstraints.literal(expression.text()).isEmpty())
                .ifPresent(computed::add)));
        computed.forEach(expression -> findings.warning(
                CommonRules.SCHEMA_NOT_ENFORCED,
                expression,
                "this rule is not enforced, because the expression " + findings.quote(expression) + " is not a literal",
                "state the condition with `equals_string`, `equals_number` or bounds"));
        return computed.isEmpty();
    }
}
