package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.validator.internal.ankaios.template.Expression.Call;
import dev.setpoint.validator.internal.ankaios.template.Expression.Literal;
import dev.setpoint.validator.internal.ankaios.template.Tag.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.StringNode;

/** Reads one tag, from its opening braces to its closing ones. */
final class TagReader {
    private static final Call NOTHING = new Call("", List.of(), Map.of());

    private final TagCursor in;
    private final ExpressionReader expressions;
    private List<String> parameters = List.of();
    private boolean trimsBefore;

    TagReader(String source, int start) {
        this.in = new TagCursor(source, start);
        this.expressions = new ExpressionReader(in);
    }

    Tag read() {
        if (in.take("{{!")) {
            return comment();
        }
        if (in.take("{{{{")) {
            trimsBefore = in.takeToken("~");
            return in.takeToken("/") ? end(Form.CLOSE_RAW, closedName(), "}}}}") : end(Form.OPEN_RAW, helper(), "}}}}");
        }
        in.expect("{{");
        trimsBefore = in.takeToken("~");
        if (in.takeToken("{")) {
            return tripleBraces();
        }
        if (in.take("#")) {
            return opening();
        }
        if (in.take("/")) {
            return end(Form.CLOSE, closedName(), "}}");
        }
        if (in.take(">")) {
            return end(Form.PARTIAL, partial(), "}}");
        }
        if (in.take("*")) {
            return end(Form.DECORATOR, helper(), "}}");
        }
        if (in.take("^") || in.takeWord("else")) {
            in.skipSpace();
            return end(Form.ELSE, TagCursor.isNameCharacter(in.peek()) ? helper() : NOTHING, "}}");
        }
        // Nothing is ever escaped, so the mark that turns escaping off changes nothing.
        in.take("&");
        return end(Form.VALUE, value(), "}}");
    }

    private Tag comment() {
        boolean closed = (in.takeToken("--") && in.takeThrough("--}}")) || in.takeThrough("}}");
        if (!closed) {
            throw in.expected("`}}`");
        }
        return new Tag(Form.COMMENT, in.read(), NOTHING, List.of(), false, false);
    }

    /** A {@code ~} may stand inside the third brace or outside it. */
    private Tag tripleBraces() {
        trimsBefore |= in.takeToken("~");
        Call value = value();
        return in.takeToken("}") ? end(Form.VALUE, value, "}}") : end(Form.VALUE, value, "}}}");
    }

    private Tag opening() {
        if (in.takeToken("*")) {
            return end(Form.OPEN_DECORATOR, helper(), "}}");
        }
        return in.take(">") ? end(Form.OPEN_PARTIAL, partial(), "}}") : end(Form.OPEN, helper(), "}}");
    }

    private Call value() {
        return new Call("", List.of(expressions.value()), Map.of());
    }

    private Call helper() {
        Call call = expressions.call(required(in.takeName()));
        if (in.takeWord("as")) {
            in.expect("|");
            String first = required(in.takeName());
            String second = in.takeName();
            in.expect("|");
            parameters = second.isEmpty() ? List.of(first) : List.of(first, second);
        }
        return call;
    }

    /** The name may be worked out, so it travels as the first argument too. */
    private Call partial() {
        boolean computed = in.takeToken("(");
        String name = computed ? "" : partialName();
        List<Expression> arguments = new ArrayList<>();
        arguments.add(computed ? expressions.subexpression() : new Literal(StringNode.valueOf(name)));
        Call rest = expressions.call(name);
        arguments.addAll(rest.arguments());
        return new Call(name, arguments, rest.named());
    }

    private Call closedName() {
        return new Call(partialName(), List.of(), Map.of());
    }

    private String partialName() {
        in.skipSpace();
        if (in.peek() == '\'') {
            return expressions.string();
        }
        return required(in.takeWhile(c -> TagCursor.isNameCharacter(c) || c == '/' || c == '.' || c == '@'));
    }

    private String required(String name) {
        if (name.isEmpty()) {
            throw in.expected("a name");
        }
        return name;
    }

    private Tag end(Form form, Call call, String braces) {
        boolean trimsAfter = in.takeToken("~");
        in.expect(braces);
        return new Tag(form, in.read(), call, parameters, trimsBefore, trimsAfter);
    }
}
