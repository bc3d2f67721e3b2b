package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Node.Style;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Scalars;
import java.util.Map;

/** Honours the tags of YAML's core schema. Any other asks for something that only one tool can do, and is refused. */
final class Tags {
    private static final RuleId UNKNOWN = RuleId.of("tag.unknown");
    private static final RuleId MISMATCH = RuleId.of("tag.mismatch");

    private static final String STANDARD = "tag:yaml.org,2002:";
    private static final String NON_SPECIFIC = "!";
    private static final Map<String, Kind> KINDS = Map.of(
            "!!str", Kind.STRING,
            "!!timestamp", Kind.STRING,
            "!!merge", Kind.STRING,
            "!!int", Kind.NUMBER,
            "!!float", Kind.NUMBER,
            "!!bool", Kind.BOOLEAN,
            "!!null", Kind.NULL,
            "!!map", Kind.MAPPING,
            "!!seq", Kind.LIST);

    private Tags() {}

    static Node scalar(String uri, String text, Place place, TreeBuilder tree) {
        String tag = shorten(uri);
        Kind kind = tag.equals(NON_SPECIFIC) ? Kind.STRING : KINDS.get(tag);
        if (kind != null && fits(tag, kind, text)) {
            // A tag settles the type as quotes do, and only a plain `<<` merges.
            Style style = tag.equals("!!merge") ? Style.PLAIN : Style.QUOTED;
            return Node.scalar(kind, style, text, place.source(), place.start(), place.end());
        }
        // An unquoted password may start with `!`; as the text of its node, it is hidden like any other.
        Node standIn = TreeBuilder.standIn(tree.expectsKey() ? text : tag, place);
        tree.report(problem(tag, standIn.place()));
        return standIn;
    }

    static void checkContainer(String uri, Node container, TreeBuilder tree) {
        String tag = shorten(uri);
        if (!tag.equals(NON_SPECIFIC) && KINDS.get(tag) != container.kind()) {
            tree.report(problem(
                    tag, Place.restOfLine(container.source(), container.start()).marking(container)));
        }
    }

    private static boolean fits(String tag, Kind kind, String text) {
        if (kind == Kind.STRING) {
            return true;
        }
        return Scalars.kindOf(text) == kind
                && (!tag.equals("!!int") || Scalars.number(text).scale() == 0);
    }

    private static Problem problem(String tag, Place place) {
        if (KINDS.containsKey(tag)) {
            return Problem.error(
                    MISMATCH,
                    place,
                    "the value does not fit its tag `" + tag + "`",
                    "correct the value, or remove the tag");
        }
        String fault = " is an unknown tag";
        String hint = "remove the tag, or quote the value if it is text that starts with `!`";
        return Problem.error(UNKNOWN, place, Words.quote(tag) + fault, hint)
                .orIfSecret(Findings.HIDDEN_VALUE + fault, hint);
    }

    private static String shorten(String uri) {
        return uri.startsWith(STANDARD) ? "!!" + uri.substring(STANDARD.length()) : uri;
    }
}
