package dev.setpoint.schema.spi.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import java.util.List;
import java.util.Optional;

/** Whatever the fast path reads, the full parser reads alike. Run it with {@code scripts/fuzz PlainYamlFuzzer}. */
public final class PlainYamlFuzzer {
    private static final Limits LIMITS = Limits.DEFAULT.withMaxDepth(40);

    private PlainYamlFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        compare(new String(bytes, UTF_8));
    }

    /** Returns whether the fast path took the text as a whole. */
    static boolean compare(String text) {
        Source source = new Source("a.yaml", text);
        List<DocumentExtent> stretches = DocumentExtent.split(text);
        stretches.forEach(stretch -> compare(source, stretch));
        DocumentExtent whole = new DocumentExtent(0, text.length(), true);
        boolean taken = compare(source, whole);
        if (taken && !stretches.equals(List.of(whole))) {
            throw new AssertionError("the fast path took " + stretches + " for one document:\n" + text);
        }
        return taken;
    }

    private static boolean compare(Source source, DocumentExtent stretch) {
        byte[] outline = AsciiOutline.of(source.text(), source.text().getBytes(UTF_8));
        Optional<Parse> fast = PlainYaml.parse(source, outline, stretch, new ReadingBudget(LIMITS));
        if (fast.isEmpty()) {
            return false;
        }
        Parse full = ForeignLines.firstIn(source, stretch)
                .map(Parse::refused)
                .orElseGet(() -> YamlParser.parse(source, stretch, new ReadingBudget(LIMITS), true));
        if (!describe(fast.get()).equals(describe(full))) {
            throw new AssertionError(
                    source.text() + "\nfast path:\n" + describe(fast.get()) + "\nfull parser:\n" + describe(full));
        }
        return true;
    }

    private static String describe(Parse parse) {
        StringBuilder out = new StringBuilder("merged: " + parse.merged() + "\n");
        describe(parse.root(), out);
        for (Problem problem : parse.problems()) {
            out.append(List.of(problem.rule(), problem.severity(), problem.message(), String.valueOf(problem.hint())))
                    .append(problem.place().span())
                    .append(problem.place().pointer())
                    .append('\n');
        }
        return out.toString();
    }

    private static void describe(Node node, StringBuilder out) {
        out.append(List.of(node.pointer(), node.kind(), node.style(), node.text(), node.start(), node.end()))
                .append('\n');
        node.members().forEach(member -> describe(member.key(), out));
        node.children().forEach(child -> describe(child, out));
    }
}
