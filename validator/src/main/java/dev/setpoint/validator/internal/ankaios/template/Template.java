package dev.setpoint.validator.internal.ankaios.template;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.POJONode;

/** Renders a template, or says at which tags it fails. */
public final class Template {
    /** Stands for a value that another mistake has left open. A tag that reads it fails without a fault of its own. */
    public static final JsonNode UNKNOWN = new POJONode("unknown");

    private Template() {}

    /**
     * The outcome of rendering.
     *
     * @param text the output, or null if a tag failed
     * @param faults one for each tag that failed; a syntax error or a limit is the last one
     */
    public record Result(@Nullable String text, List<Fault> faults) {}

    /** Renders with the members of {@code aliases} as the names that the template can see. */
    public static Result render(String template, JsonNode aliases, TemplateBudget budget) {
        if (!template.contains("{{")) {
            return new Result(template, List.of());
        }
        try {
            return new TemplateEvaluator(aliases, budget.forOneTemplate()).run(new BlockParser(template).parse());
        } catch (TagFailure failure) {
            return new Result(null, failure.fault().stream().toList());
        }
    }
}
