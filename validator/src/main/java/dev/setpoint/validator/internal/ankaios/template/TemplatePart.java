package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.validator.internal.ankaios.template.Expression.Call;
import dev.setpoint.validator.internal.ankaios.template.Fault.Extent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a parsed template. Whitespace that tags remove is already gone from the text. */
sealed interface TemplatePart {
    Extent at();

    record Text(Extent at, String text) implements TemplatePart {}

    record Value(Extent at, Expression expression) implements TemplatePart {}

    /** A helper with a body. {@code else if} is a block that is the whole of {@code otherwise}. */
    record Block(
            Extent at,
            Call call,
            List<String> parameters,
            List<TemplatePart> body,
            @Nullable List<TemplatePart> otherwise)
            implements TemplatePart {}

    /**
     * The use of a partial.
     *
     * @param indent the blanks before the tag, which start each further line of the output
     * @param standalone whether the tag has a line to itself, so that the first line is indented too
     * @param body what stands between the tags of a partial block
     */
    record Partial(
            Extent at,
            Call call,
            String indent,
            boolean standalone,
            @Nullable List<TemplatePart> body) implements TemplatePart {}

    /** A decorator, of which only {@code inline} exists. */
    record Decorator(Extent at, Call call, @Nullable List<TemplatePart> body) implements TemplatePart {}
}
