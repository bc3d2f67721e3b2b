package dev.setpoint.schema.spi.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Span;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SourceTest {
    private static final List<String> PIECES = List.of("a", "é", "\uD83D\uDD25", "a\n", "a\r\n", "\ra", "\n\n");

    @Test
    void positionsAreThoseOfCountingFromTheStart() {
        Random random = new Random(3);
        StringBuilder written = new StringBuilder();
        random.ints(800, 0, PIECES.size()).forEach(piece -> written.append(PIECES.get(piece)));
        String text = written.toString();
        Source reused = new Source("a", text);
        reused.line(0);

        int line = 1;
        int column = 1;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            Span expected = new Span(1, 1, line, column);
            assertThat(new Source("a", text).span(0, at)).isEqualTo(expected);
            assertThat(reused.span(0, at)).isEqualTo(expected);

            boolean endsLine = text.charAt(at) == '\n' || (text.charAt(at) == '\r' && text.charAt(at + 1) != '\n');
            line += endsLine ? 1 : 0;
            column = endsLine ? 1 : column + 1;
        }
    }
}
