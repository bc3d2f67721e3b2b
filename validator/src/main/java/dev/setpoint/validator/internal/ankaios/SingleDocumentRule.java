package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.validator.spi.format.Format.Match;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Ankaios refuses a file with a second document, even an empty one. */
final class SingleDocumentRule {

    /** YAML forbids this at the start of a line of content, so it needs no parser. */
    private static final Pattern MARKER = Pattern.compile("[\\r\\n](---)(?![^ \\t\\r\\n])");

    private SingleDocumentRule() {}

    static void check(ParsedDocument document, Findings findings) {
        Node root = document.root();
        if (!root.exists()) {
            return;
        }
        if (!document.isFirst()) {
            findings.error(
                    CommonRules.DOCUMENT_SEVERAL,
                    root,
                    "another document comes before this one, but Ankaios reads only files of one",
                    "give the manifest a file of its own");
            return;
        }
        String text = root.source().text();
        Matcher marker = MARKER.matcher(text);
        // A manifest further down reports the mistake itself.
        if (marker.find(root.end()) && !holdsManifest(text.substring(marker.start(1)))) {
            findings.error(
                    CommonRules.DOCUMENT_SEVERAL,
                    new Place(root.source(), marker.start(1), marker.end(1), null),
                    "this starts a second document, but Ankaios reads only files of one",
                    "remove it, and move anything after it to another file");
        }
    }

    private static boolean holdsManifest(String yaml) {
        return ParsedDocument.partsOf(Document.of(yaml, "rest")).stream()
                .anyMatch(part -> AnkaiosFormat.matchOf(part.root()) != Match.NONE);
    }
}
