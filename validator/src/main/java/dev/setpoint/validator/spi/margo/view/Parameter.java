package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.names.margo.ParameterFields;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A parameter of a deployment or a description. */
public record Parameter(Node node) {
    public static final RuleId UNKNOWN = RuleId.of("parameter.unknown");
    public static final RuleId MISSING = RuleId.of("parameter.missing");

    /** Returns the parameters of a mapping by name. */
    public static List<Parameter> allIn(Node map) {
        return NodeValues.viewAll(map.members(), Parameter::new);
    }

    /** Hides secret values from excerpts, where any finding on their line would show them. Free without findings. */
    public static void concealSecrets(List<Parameter> parameters, Predicate<Parameter> isSecret, Findings findings) {
        if (!findings.problems().isEmpty()) {
            parameters.stream().filter(isSecret).forEach(parameter -> findings.conceal(parameter.value()));
        }
    }

    public String name() {
        return node.name();
    }

    /** Returns a deployment's value, or a description's default. */
    public Node value() {
        return node.get(ParameterFields.VALUE);
    }

    /** Whether there is a value and it is not empty. An empty default means that there is none. */
    public boolean isFilled() {
        return value().isScalar()
                ? !value().text().isEmpty()
                : !value().children().isEmpty();
    }

    public List<Target> targets() {
        return NodeValues.viewAll(node.get(ParameterFields.TARGETS).items(), Target::new);
    }

    /** Whether the value goes to any of these components. */
    public boolean reaches(Set<String> components) {
        return targets().stream()
                .flatMap(target -> target.components().stream())
                .anyMatch(name -> components.contains(name.text()));
    }

    /** Whether the name, or that of a place that the value goes to, suggests a secret. */
    public boolean looksSecret() {
        return hasName(Secrets::looksSecret);
    }

    /** Whether the parameter's own name, or the pointer of one of its targets, passes a test. */
    public boolean hasName(Predicate<String> test) {
        for (Target target : targets()) {
            if (test.test(target.pointer().text())) {
                return true;
            }
        }
        return test.test(name());
    }
}
