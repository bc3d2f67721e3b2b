package dev.setpoint.schema.spi.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Pattern;
import dev.setpoint.schema.Limits;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTableTest {
    private static final List<String> ATOMS =
            List.of("a", "b", "-", ".", "\\d", "\\W", "\\s", "[ab]", "[^a\\d]", "[]", "[^]", "é", "^", "$");
    private static final List<String> COUNTS = List.of("", "", "", "*", "+", "?", "*?", "{2}", "{1,3}", "{2,}");

    @Test
    void answersAsRe2jDoes() throws Exception {
        Random random = new Random(1);
        int found = 0;
        for (int round = 0; round < 1000; round++) {
            String written = random.nextBoolean() ? pattern(random, 2) : "^(" + pattern(random, 2) + ")$";
            Term.Group parsed = Patterns.parse(written);
            SearchTable table = new SearchTable(Automaton.of(parsed));
            Pattern reference = onRe2j(parsed);
            for (int i = 0; i < 20; i++) {
                StringBuilder text = new StringBuilder();
                random.ints(random.nextInt(7), 0, 8).forEach(at -> text.append("aabb1- \n".charAt(at)));
                boolean expected = reference.matcher(text).find();
                found += expected ? 1 : 0;
                if (table.find(text.toString()) != Match.of(expected)) {
                    throw new AssertionError(written + " on `" + text + "` should give " + expected);
                }
            }
        }
        assertThat(found).isBetween(4000, 16_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\d", "\\D", "\\w", "\\W", "\\s", "\\S", ".", "(?s).", "[^\\W\\d]", "[[:punct:]]"})
    void knowsEachClassInBothDialects(String written) throws Exception {
        for (Term.Group parsed : List.of(Patterns.parse(written), Patterns.parsePython(written))) {
            SearchTable table = new SearchTable(Automaton.of(parsed));
            Pattern reference = onRe2j(parsed);
            for (char c = 0; c < 0x80; c++) {
                String text = String.valueOf(c);
                assertThat(table.find(text))
                        .as("character %d", (int) c)
                        .isEqualTo(Match.of(reference.matcher(text).find()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"(?i)a", "\\p{L}", "\\ba", "(?m)^a", "(a{40}){40}", "(\\p{Nothing}){0}"})
    void leavesOtherPatternsToRe2j(String written) throws Exception {
        assertThat(Automaton.of(Patterns.parse(written))).isNull();
    }

    @Test
    void leavesATextToRe2jWhenTheTableIsFull() throws Exception {
        String written = "a[ab]{12}$";
        StringBuilder start = new StringBuilder();
        new Random(1).ints(5000, 'a', 'c').forEach(start::appendCodePoint);
        String text = start + "a" + "b".repeat(12);

        assertThat(new SearchTable(Automaton.of(Patterns.parse(written))).find(text))
                .isNull();
        assertThat(Patterns.compile(written).find(text, Limits.DEFAULT)).isEqualTo(Match.YES);
        assertThat(Patterns.compile(written).find(text + "b", Limits.DEFAULT)).isEqualTo(Match.NO);
    }

    private static Pattern onRe2j(Term.Group parsed) {
        return Pattern.compile(new Translation(parsed, true).text());
    }

    private static String pattern(Random random, int depth) {
        StringBuilder out = new StringBuilder();
        for (int terms = 1 + random.nextInt(3); terms > 0; terms--) {
            String atom = depth > 0 && random.nextInt(4) == 0
                    ? "(" + pattern(random, depth - 1) + ")"
                    : ATOMS.get(random.nextInt(ATOMS.size()));
            out.append(atom)
                    .append("^$".contains(atom) ? "" : COUNTS.get(random.nextInt(COUNTS.size())))
                    .append(random.nextInt(6) == 0 ? "|" : "");
        }
        return out.toString();
    }
}
