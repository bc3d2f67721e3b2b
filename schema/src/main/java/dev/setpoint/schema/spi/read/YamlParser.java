package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Node.Style;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Feeds one YAML document to a {@link TreeBuilder}, from the events of snakeyaml-engine. */
final class YamlParser {
    /**
     * The engine copies an unfinished token each time that it refills its buffer, which takes six bytes a character. A
     * fixed number of refills keeps a long scalar linear, and a large file within the heap.
     */
    private static final int MOST_REFILLS = 16;

    private static final int SMALLEST_REFILL = 1 << 16;

    private final Source source;
    private final DocumentExtent stretch;
    private final boolean masked;
    private final String input;
    private final boolean escapesMasked;
    private final boolean anchorsMasked;
    private final int inputCodePoints;
    private final TreeBuilder tree;
    private final Deque<Opening> openings = new ArrayDeque<>();

    // The engine counts code points from the start of the stretch; these two name one place in both ways.
    private int cursorCodePoints;
    private int cursorOffset;
    private int lastEnd;

    /** The start of a mapping or list; in flow style it ends with the bracket. */
    private record Opening(boolean flow, int end, Optional<String> tag) {}

    private YamlParser(Source source, DocumentExtent stretch, TreeBuilder tree, boolean masked) {
        this.source = source;
        this.stretch = stretch;
        this.tree = tree;
        this.inputCodePoints = source.text().codePointCount(stretch.start(), stretch.end());
        this.masked = masked;
        String text = masked ? Placeholders.mask(stretch.of(source.text())) : stretch.of(source.text());
        this.escapesMasked = SeparatorEscapes.mayBeIn(text);
        text = escapesMasked ? SeparatorEscapes.mask(text) : text;
        this.anchorsMasked = AnchorNames.mayBeIn(text);
        this.input = anchorsMasked ? AnchorNames.mask(text) : text;
        this.cursorOffset = stretch.start();
    }

    static Parse parse(Source source, DocumentExtent stretch, ReadingBudget budget, boolean merging) {
        Optional<Problem> control = SyntaxErrors.controlCharacter(source, stretch);
        if (control.isPresent()) {
            return Parse.refused(control.get());
        }
        ReadingBudget unspent = budget.copy();
        Parse parse = new YamlParser(source, stretch, new TreeBuilder(source, budget, merging), false).parse();
        if (!parse.stopped() || !Placeholders.isAbout(parse.cause())) {
            return parse;
        }
        Parse again = new YamlParser(source, stretch, new TreeBuilder(source, unspent, merging), true).parse();
        budget.catchUpWith(unspent);
        return again.problems().stream().anyMatch(Placeholders::isAbout) ? again : parse;
    }

    private Parse parse() {
        LoadSettings settings = LoadSettings.builder()
                .setBufferSize(Math.min(input.length() + 1, Math.max(SMALLEST_REFILL, input.length() / MOST_REFILLS)))
                .setCodePointLimit(Integer.MAX_VALUE)
                .build();
        StreamReader reader = new StreamReader(settings, new WholeLines(input));
        Parser parser = new ParserImpl(settings, reader);
        try {
            while (parser.hasNext()) {
                accept(parser.next());
            }
            return tree.finish();
        } catch (Refusal refusal) {
            return tree.abandon(refusal.problem());
        } catch (MarkedYamlEngineException e) {
            return tree.abandon(explain(e));
        } catch (NumberFormatException e) {
            // An escape of eight digits can overflow the engine's int.
            return tree.abandon(SyntaxErrors.badEscape(source, offset(reader.getMark())));
        } catch (YamlEngineException | IllegalArgumentException e) {
            // The engine gives no position for a version that it does not know, and a few other faults.
            int at = offset(reader.getMark());
            return tree.abandon(new SyntaxErrors(source, at, at, inFlow()).explain("", String.valueOf(e.getMessage())));
        }
    }

    private Problem explain(MarkedYamlEngineException failure) {
        int at = offset(failure.getProblemMark());
        int from = failure.getContextMark().isPresent() ? offset(failure.getContextMark()) : at;
        String context = String.valueOf(failure.getContext());
        if (at == stretch.end() && context.contains("flow")) {
            for (Opening opening : openings) {
                if (opening.flow() && "[{".indexOf(source.text().charAt(opening.end() - 1)) >= 0) {
                    return SyntaxErrors.neverClosed(source, opening.end() - 1);
                }
            }
        }
        return new SyntaxErrors(source, at, from, inFlow()).explain(context, failure.getProblem());
    }

    private void accept(Event event) {
        int start = offset(event.getStartMark());
        int end = offset(event.getEndMark());
        switch (event.getEventId()) {
            case Scalar -> {
                lastEnd = trimmed(start, end);
                tree.scalar(scalar((ScalarEvent) event, start, lastEnd), anchorOf((NodeEvent) event));
            }
            case Alias -> {
                lastEnd = end;
                tree.alias(nameOf(((AliasEvent) event).getAlias()), start, end);
            }
            case MappingStart -> start(Kind.MAPPING, (CollectionStartEvent) event, start);
            case SequenceStart -> start(Kind.LIST, (CollectionStartEvent) event, start);
            case MappingEnd, SequenceEnd -> {
                Opening opening = openings.pop();
                // A block has no closing token: the engine ends it where the next thing starts.
                lastEnd = opening.flow() ? end : lastEnd;
                Node container = tree.end(lastEnd);
                opening.tag().ifPresent(tag -> Tags.checkContainer(tag, container, tree));
            }
            default -> {}
        }
    }

    private void start(Kind kind, CollectionStartEvent event, int start) {
        if (tree.expectsKey()) {
            Optional<Problem> placeholder = Placeholders.onLineOf(source, start);
            if (placeholder.isPresent()) {
                throw new Refusal(placeholder.get());
            }
        }
        tree.start(kind, start, anchorOf(event));
        openings.push(new Opening(event.isFlow(), offset(event.getEndMark()), event.getTag()));
    }

    private Node scalar(ScalarEvent event, int start, int end) {
        String text = textOf(event);
        if (event.getTag().isPresent()) {
            return Tags.scalar(event.getTag().get(), text, new Place(source, start, end, null), tree);
        }
        if (!event.isPlain()) {
            Style style = event.isLiteral() || event.isFolded() ? Style.BLOCK : Style.QUOTED;
            return Node.scalar(Kind.STRING, style, text, source, start, end);
        }
        if (masked && (text.startsWith("{{") || (inFlow() && text.contains("{{")))) {
            Node standIn = TreeBuilder.standIn(text, new Place(source, start, end, null));
            tree.report(Placeholders.problem(standIn.place(), text));
            return standIn;
        }
        return Lookalikes.anyIn(text)
                ? Lookalikes.suspect(text, new Place(source, start, end, null), tree)
                : tree.plain(text, start, end);
    }

    private String textOf(ScalarEvent event) {
        String text = masked ? Placeholders.unmask(event.getValue()) : event.getValue();
        text = anchorsMasked ? AnchorNames.unmask(text) : text;
        return escapesMasked ? SeparatorEscapes.unmask(text, event.isDQuoted()) : text;
    }

    private boolean inFlow() {
        return !openings.isEmpty() && openings.element().flow();
    }

    /** A block scalar's end mark lies past the blank lines that follow it. */
    private int trimmed(int start, int end) {
        int last = end;
        while (last > start && DocumentExtent.isSpace(source.text().charAt(last - 1))) {
            last--;
        }
        return last;
    }

    private int offset(Optional<Mark> mark) {
        int codePoints = mark.isPresent() ? Math.min(mark.get().getIndex(), inputCodePoints) : cursorCodePoints;
        cursorOffset = source.text().offsetByCodePoints(cursorOffset, codePoints - cursorCodePoints);
        cursorCodePoints = codePoints;
        return cursorOffset;
    }

    private static @Nullable String anchorOf(NodeEvent event) {
        return event.getAnchor().map(YamlParser::nameOf).orElse(null);
    }

    private static String nameOf(Anchor anchor) {
        return AnchorNames.unmask(anchor.getValue());
    }
}
