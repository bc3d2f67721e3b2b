package dev.setpoint.lsp.internal.protocol;

import dev.setpoint.schema.spi.tree.Source;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.Range;

/** The unit in which a client counts the columns of a line. */
enum Columns {
    UTF_8(PositionEncodingKind.UTF8),
    UTF_16(PositionEncodingKind.UTF16),
    UTF_32(PositionEncodingKind.UTF32);

    final String protocolName;

    Columns(String protocolName) {
        this.protocolName = protocolName;
    }

    /** Takes the client's first choice. */
    static Columns choose(List<String> offered) {
        return offered.stream()
                .flatMap(name -> Stream.of(values()).filter(unit -> unit.protocolName.equals(name)))
                .findFirst()
                .orElse(UTF_16);
    }

    /** A position beyond its line, or beyond the text, means the end of that. */
    int offset(Source source, Position position) {
        String text = source.text();
        if (position.getLine() >= source.line(text.length())) {
            return text.length();
        }
        int offset = source.offset(Math.max(0, position.getLine()) + 1, 1);
        int end = source.lineEnd(offset);
        for (int column = 0; offset < end && column < position.getCharacter(); ) {
            int codePoint = text.codePointAt(offset);
            column += width(codePoint);
            offset += Character.charCount(codePoint);
        }
        return offset;
    }

    Range range(Source source, int start, int end) {
        return new Range(position(source, start), position(source, end));
    }

    private Position position(Source source, int offset) {
        int lineStart = source.lineStart(offset);
        int column = this == UTF_16
                ? offset - lineStart
                : source.text()
                        .substring(lineStart, offset)
                        .codePoints()
                        .map(this::width)
                        .sum();
        return new Position(source.line(offset) - 1, column);
    }

    private int width(int codePoint) {
        return switch (this) {
            case UTF_8 -> codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
            case UTF_16 -> Character.charCount(codePoint);
            case UTF_32 -> 1;
        };
    }
}
