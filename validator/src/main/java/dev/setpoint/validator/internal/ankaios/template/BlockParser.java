package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.validator.internal.ankaios.template.Fault.Kind;
import dev.setpoint.validator.internal.ankaios.template.Lexer.Piece;
import dev.setpoint.validator.internal.ankaios.template.Tag.Form;
import dev.setpoint.validator.internal.ankaios.template.TemplatePart.Block;
import dev.setpoint.validator.internal.ankaios.template.TemplatePart.Decorator;
import dev.setpoint.validator.internal.ankaios.template.TemplatePart.Partial;
import dev.setpoint.validator.internal.ankaios.template.TemplatePart.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pairs the tags of a template into blocks. */
final class BlockParser {
    private final Lexer lexer;

    /** Elements, and the {@code else} or closing tag that follows them; null at the end of the template. */
    private record Section(
            List<TemplatePart> elements, @Nullable Tag end) {}

    BlockParser(String source) {
        this.lexer = new Lexer(source);
    }

    List<TemplatePart> parse() {
        Section all = section(0);
        Tag stray = all.end();
        if (stray == null) {
            return all.elements();
        }
        throw stray.form() == Form.ELSE
                ? error(stray, "this `else` is outside any block", "put it between `{{#if …}}` and `{{/if}}`")
                : error(
                        stray,
                        "no " + Words.quote(stray.name()) + " block is open here",
                        "remove the tag, or open the block");
    }

    private Section section(int depth) {
        List<TemplatePart> elements = new ArrayList<>();
        while (true) {
            Piece piece = lexer.next();
            if (!piece.text().text().isEmpty()) {
                elements.add(piece.text());
            }
            Tag tag = piece.tag();
            if (tag == null) {
                return new Section(elements, null);
            }
            switch (tag.form()) {
                case ELSE, CLOSE, CLOSE_RAW -> {
                    return new Section(elements, tag);
                }
                case COMMENT -> {}
                case VALUE ->
                    elements.add(new Value(tag.at(), tag.call().arguments().get(0)));
                case OPEN, OPEN_RAW -> elements.add(block(tag, tag, depth + 1));
                case DECORATOR -> elements.add(new Decorator(tag.at(), tag.call(), null));
                case OPEN_DECORATOR -> elements.add(new Decorator(tag.at(), tag.call(), lastSection(tag, depth + 1)));
                case PARTIAL ->
                    elements.add(new Partial(tag.at(), tag.call(), lexer.indentOf(tag), piece.standalone(), null));
                case OPEN_PARTIAL ->
                    elements.add(
                            new Partial(tag.at(), tag.call(), "", piece.standalone(), lastSection(tag, depth + 1)));
            }
        }
    }

    /** Reads the block that {@code head} starts: {@code opening} itself, or an {@code else if} inside it. */
    private Block block(Tag opening, Tag head, int depth) {
        TemplateBudget.checkDepth(depth, head.at());
        Section body = section(depth);
        Tag end = body.end();
        List<TemplatePart> otherwise = null;
        if (end == null || end.form() != Form.ELSE) {
            checkCloses(opening, end);
        } else {
            otherwise = end.name().isEmpty() ? lastSection(opening, depth) : List.of(block(opening, end, depth + 1));
        }
        return new Block(head.at(), head.call(), head.parameters(), body.elements(), otherwise);
    }

    private List<TemplatePart> lastSection(Tag opening, int depth) {
        TemplateBudget.checkDepth(depth, opening.at());
        Section section = section(depth);
        checkCloses(opening, section.end());
        return section.elements();
    }

    private static void checkCloses(Tag opening, @Nullable Tag end) {
        boolean raw = opening.form() == Form.OPEN_RAW;
        String block = "the " + Words.quote(opening.name()) + " block";
        String hint =
                "close it with " + Words.quote(raw ? "{{{{/" + opening.name() + "}}}}" : "{{/" + opening.name() + "}}");
        if (end == null) {
            throw error(opening, block + " is never closed", hint);
        }
        if (end.form() == Form.ELSE) {
            throw error(end, block + " cannot take this `else`", hint);
        }
        if (!end.name().equals(opening.name()) || raw != (end.form() == Form.CLOSE_RAW)) {
            throw error(end, block + " is closed by " + Words.quote("/" + end.name()), hint);
        }
    }

    private static TagFailure error(Tag tag, String message, String hint) {
        return new TagFailure(Kind.SYNTAX, tag.at(), message, hint);
    }
}
