package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.Optional;

/** Finds lines that another tool left in a file. They are sought before parsing, since some would parse as text. */
final class ForeignLines {
    private static final RuleId CONFLICT = RuleId.of("syntax.merge-conflict");
    private static final RuleId FENCE = RuleId.of("syntax.code-fence");

    private ForeignLines() {}

    static Optional<Problem> firstIn(Source source, DocumentExtent stretch) {
        String text = source.text();
        for (int line = stretch.start(); line < stretch.end(); line = DocumentExtent.nextLine(text, line)) {
            if (DocumentExtent.isMarker(text, line, "<<<<<<<")
                    || DocumentExtent.isMarker(text, line, "=======")
                    || DocumentExtent.isMarker(text, line, ">>>>>>>")) {
                return Optional.of(Problem.error(
                        CONFLICT,
                        Place.restOfLine(source, line),
                        "this line is a merge-conflict marker",
                        "resolve the conflict, and remove the `<<<<<<<`, `=======` and `>>>>>>>` lines"));
            }
            if (text.startsWith("```", line)
                    || DocumentExtent.isMarker(text, line, "~~~")
                    || DocumentExtent.isMarker(text, line, "~~~yaml")) {
                return Optional.of(fence(source, line));
            }
        }
        return Optional.empty();
    }

    static Problem fence(Source source, int at) {
        return Problem.error(
                FENCE,
                Place.restOfLine(source, at),
                "this line is a Markdown code fence",
                "remove the fence lines, and keep only what stands between them");
    }
}
