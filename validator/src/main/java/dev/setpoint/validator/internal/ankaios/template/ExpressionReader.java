package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.validator.internal.ankaios.template.Expression.Call;
import dev.setpoint.validator.internal.ankaios.template.Expression.Literal;
import dev.setpoint.validator.internal.ankaios.template.Expression.Origin;
import dev.setpoint.validator.internal.ankaios.template.Expression.Reference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Reads the paths, literals and calls inside a tag. */
final class ExpressionReader {
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]++\\.?+[0-9]*+(?:E-?[0-9]++)?+");
    private static final Pattern HEX_ESCAPE = Pattern.compile("u[0-9a-fA-F]{4}");
    private static final String ESCAPES = "\\/bfnrt";
    private static final String ESCAPED = "\\/\b\f\n\r\t";

    private final TagCursor in;
    private int depth;

    ExpressionReader(TagCursor in) {
        this.in = in;
    }

    /** Reads what a value tag or a pair of brackets holds: a helper with arguments, or one path. */
    Expression value() {
        if (in.takeToken("(")) {
            return subexpression();
        }
        int start = in.position();
        String name = in.takeName();
        if (!name.isEmpty() && in.peek() != '.' && in.peek() != '/' && atArgument()) {
            return call(name);
        }
        in.moveTo(start);
        return reference();
    }

    /** Reads the arguments that follow a name. */
    Call call(String name) {
        List<Expression> arguments = new ArrayList<>();
        Map<String, Expression> named = new LinkedHashMap<>();
        while (atArgument()) {
            int start = in.position();
            String key = in.takeName();
            if (!key.isEmpty() && in.takeToken("=")) {
                named.put(key, argument());
            } else {
                in.moveTo(start);
                arguments.add(argument());
            }
        }
        return new Call(name, arguments, named);
    }

    /** Reads up to and including the closing bracket. A name alone in brackets is still a helper's. */
    Call subexpression() {
        TemplateBudget.checkDepth(++depth, in.read());
        String name = in.takeName();
        if (name.isEmpty()) {
            throw in.expected("a helper's name");
        }
        Call call = call(name);
        in.expect(")");
        depth--;
        return call;
    }

    private boolean atArgument() {
        in.skipSpace();
        int start = in.position();
        boolean keyword = (in.takeWord("as") || in.takeWord("else")) && !in.takeToken("=");
        in.moveTo(start);
        return !keyword && (TagCursor.isNameCharacter(in.peek()) || "\"'([{@.".indexOf(in.peek()) >= 0);
    }

    private Expression argument() {
        if (in.takeToken("(")) {
            return subexpression();
        }
        int start = in.position();
        JsonNode literal = literal();
        if (literal != null) {
            return new Literal(literal);
        }
        in.moveTo(start);
        return reference();
    }

    private Reference reference() {
        in.skipSpace();
        int start = in.position();
        if (!in.take("this.") && !in.take("this/")) {
            in.take("./");
        }
        Origin origin =
                in.take("@root.") || in.take("@root/") ? Origin.ROOT : in.take("@") ? Origin.LOOP : Origin.CONTEXT;
        int up = 0;
        while (in.take("../") || in.take("...")) {
            up++;
        }
        List<String> segments = new ArrayList<>();
        do {
            String segment = segment();
            if (!segment.equals("this")) {
                segments.add(segment);
            }
        } while (in.take(".") || in.take("/"));
        return new Reference(in.since(start), origin, up, segments);
    }

    private String segment() {
        if (in.take("[")) {
            String key = in.takeWhile(c -> c != ']');
            in.expect("]");
            return key;
        }
        String name = in.takeWhile(TagCursor::isNameCharacter);
        if (name.isEmpty()) {
            throw in.expected("a name");
        }
        return name;
    }

    /** Returns null, with the cursor anywhere, if what comes next is no literal. */
    private @Nullable JsonNode literal() {
        in.skipSpace();
        if (in.peek() == '"' || in.peek() == '\'') {
            return StringNode.valueOf(string());
        }
        if (in.peek() == '[' || in.peek() == '{') {
            TemplateBudget.checkDepth(++depth, in.read());
            JsonNode collection = in.take("[") ? list() : map();
            depth--;
            return collection;
        }
        if (in.takeWord("null")) {
            return NullNode.getInstance();
        }
        if (in.takeWord("true")) {
            return BooleanNode.TRUE;
        }
        return in.takeWord("false") ? BooleanNode.FALSE : number();
    }

    private @Nullable JsonNode number() {
        int start = in.position();
        String digits = in.takeMatch(NUMBER);
        if (digits.isEmpty() || TagCursor.isNameCharacter(in.peek())) {
            return null;
        }
        return Values.number(digits).orElseThrow(() -> {
            in.moveTo(start);
            return in.expected("a number as JSON writes it");
        });
    }

    private @Nullable JsonNode list() {
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        while (!in.takeToken("]")) {
            JsonNode item = list.isEmpty() || in.takeToken(",") ? literal() : null;
            if (item == null) {
                return null;
            }
            list.add(item);
        }
        return list;
    }

    private @Nullable JsonNode map() {
        in.expect("{");
        ObjectNode map = JsonNodeFactory.instance.objectNode();
        while (!in.takeToken("}")) {
            JsonNode key = map.isEmpty() || in.takeToken(",") ? literal() : null;
            JsonNode value = key != null && key.isString() && in.takeToken(":") ? literal() : null;
            if (key == null || value == null) {
                return null;
            }
            map.set(key.asString(), value);
        }
        return map;
    }

    /** Reads a JSON string, in either kind of quotes. */
    String string() {
        String quote = Character.toString(in.peek());
        in.expect(quote);
        StringBuilder text = new StringBuilder();
        while (true) {
            text.append(in.takeWhile(c -> c != quote.charAt(0) && c != '\\' && c >= ' '));
            if (in.take(quote)) {
                return text.toString();
            }
            if (!in.take("\\")) {
                throw in.expected("the closing quote");
            }
            text.append(in.take(quote) ? quote.charAt(0) : escape());
        }
    }

    private char escape() {
        String hex = in.takeMatch(HEX_ESCAPE);
        if (!hex.isEmpty()) {
            return (char) Integer.parseInt(hex.substring(1), 16);
        }
        int known = ESCAPES.indexOf(in.peek());
        if (known < 0) {
            throw in.expected("an escape of JSON");
        }
        in.moveTo(in.position() + 1);
        return ESCAPED.charAt(known);
    }
}
