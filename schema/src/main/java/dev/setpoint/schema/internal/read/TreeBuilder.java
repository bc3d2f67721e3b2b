package dev.setpoint.schema.internal.read;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.internal.report.Problem;
import dev.setpoint.schema.internal.report.RuleId;
import dev.setpoint.schema.internal.report.Words;
import dev.setpoint.schema.internal.tree.Node;
import dev.setpoint.schema.internal.tree.Node.Kind;
import dev.setpoint.schema.internal.tree.Node.Style;
import dev.setpoint.schema.internal.tree.Place;
import dev.setpoint.schema.internal.tree.Scalars;
import dev.setpoint.schema.internal.tree.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Builds located trees from the YAML parser's events. */
final class TreeBuilder {
    private static final RuleId SYNTAX = RuleId.of("syntax.invalid");
    private static final RuleId REPEATED_KEY = RuleId.of("key.repeated");

    private final Source source;
    private final byte[] bytes;
    private final Parser parser;
    private final Map<String, Node> anchors = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    TreeBuilder(Source source, byte[] bytes, Limits limits) {
        this.source = source;
        this.bytes = bytes;
        LoadSettings settings = LoadSettings.builder()
                .setBufferSize(source.text().length() + 1)
                .setCodePointLimit((int) Math.min(Integer.MAX_VALUE, limits.maxFileSize()))
                .build();
        this.parser = new ParserImpl(settings, new StreamReader(settings, source.text()));
    }

    List<ParsedDocument> documents() {
        List<ParsedDocument> documents = new ArrayList<>();
        try {
            while (parser.hasNext()) {
                if (parser.next().getEventId() == Event.ID.DocumentStart) {
                    Node root = node();
                    if (root.hasValue()) {
                        documents.add(new ParsedDocument(bytes, root, problems));
                    }
                    problems.clear();
                }
            }
        } catch (MarkedYamlEngineException e) {
            int at = offset(e.getProblemMark());
            documents.add(broken(new Place(source, at, at, null), String.valueOf(e.getProblem())));
        }
        return documents.isEmpty() ? List.of(broken(Place.startOf(source), "the file is empty")) : documents;
    }

    private ParsedDocument broken(Place place, String message) {
        return new ParsedDocument(bytes, Node.absent(source), List.of(Problem.error(SYNTAX, place, message, null)));
    }

    private Node node() {
        Event event = parser.next();
        int start = offset(event.getStartMark());
        if (event instanceof AliasEvent alias) {
            return anchors.getOrDefault(alias.getAlias().getValue(), Node.absent(source))
                    .copy();
        }
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar, start)
                : event.getEventId() == Event.ID.SequenceStart ? list(start) : mapping(start);
        ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), node));
        return node;
    }

    private Node scalar(ScalarEvent event, int start) {
        Style style =
                event.isPlain() ? Style.PLAIN : event.isLiteral() || event.isFolded() ? Style.BLOCK : Style.QUOTED;
        Kind kind = event.isPlain() ? Scalars.kindOf(event.getValue()) : Kind.STRING;
        return Node.scalar(kind, style, event.getValue(), source, start, offset(event.getEndMark()));
    }

    private Node list(int start) {
        List<Node> items = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.SequenceEnd)) {
            items.add(node());
        }
        return Node.list(items, source, start, offset(parser.next().getEndMark()));
    }

    private Node mapping(int start) {
        Map<String, Node> members = new LinkedHashMap<>();
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
            Node key = node();
            Node first = members.putIfAbsent(key.text(), node().under(key));
            if (first != null) {
                String message = "the key " + Words.quote(key.text()) + " is already on line "
                        + first.key().place().line();
                problems.add(Problem.error(REPEATED_KEY, key, message, "remove or rename one of the two"));
            }
        }
        return Node.mapping(
                List.copyOf(members.values()),
                source,
                start,
                offset(parser.next().getEndMark()));
    }

    private int offset(Optional<Mark> mark) {
        return source.charOffset(mark.map(Mark::getIndex).orElse(0));
    }
}
