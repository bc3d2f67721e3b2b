package dev.setpoint.schema.spi.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.setpoint.schema.Limits;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PatternsTest {
    static Stream<Arguments> dialects() {
        return Stream.of(
                arguments("^[a-z]+$", "abc", "abc\n"),
                arguments("^a\\Z", "a", "a\n"),
                arguments("(?m)^b$", "a\nb\nc", "abc"),
                arguments("(?m)^$", "a\n", "a"),
                arguments("^[^]$", "\n", "ab"),
                arguments("^a[]?$", "a", "a]"),
                arguments("^[^]]+$", "ab", "a]"),
                arguments("^[][]+$", "[]", "a"),
                arguments("^[[a]+$", "[a", "b"),
                arguments("^[a&&b]+$", "a&b", "c"),
                arguments("^[\\w-.]+$", "a-b.c", "a,b"),
                arguments("^[+-\\d]+$", "+-1", ","),
                arguments("^[[:alpha:]_]+$", "a_B", "a:"),
                arguments("^(?P<first_part>a)(?<b>b)$", "ab", "a"),
                arguments("^\\s$", "\u00a0", "a"),
                arguments("^[\\S ]+$", "é 😀", "a\u00a0"),
                arguments("(?i)^[\\S]é$", "aÉ", " é"),
                arguments("^\\u00e9\\u{1F600}\\uD83D\\uDE00\\x41\\cJ\\0$", "é😀😀A\n\0", "e"),
                arguments("^\\p{Letter}\\P{L}\\pN$", "é-1", "éa1"),
                arguments("^\\p{Script=Greek}\\p{Han}$", "α字", "a字"),
                arguments("^a{,2}$", "aa", "aaa"),
                arguments("^{a}\\/\\_}$", "{a}/_}", "a"),
                arguments("^.$", "\r", "\n"),
                arguments("(?s)^.$", "\n", ""),
                arguments("(?x) ^ a + \\  b # note\n $", "aa b", "aab"),
                arguments("^a(?#note)(?i:b)c$", "aBc", "aBC"),
                arguments("^\\Qa.b\\E$", "a.b", "axb"),
                arguments("\\bb\\b", "a b", "ab"),
                arguments("^\\d$", "1", "١"));
    }

    @ParameterizedTest
    @MethodSource("dialects")
    void meansTheSameOnBothEngines(String pattern, String accepted, String refused) throws Exception {
        for (Regex regex : new Regex[] {Patterns.compile(pattern), Patterns.compile("(?=)" + pattern)}) {
            assertThat(regex.find(accepted, Limits.DEFAULT)).isEqualTo(Match.YES);
            assertThat(regex.find(refused, Limits.DEFAULT)).isEqualTo(Match.NO);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {"^(?!-)[a-z-]+(?<!-)$ a-b a-", "^(a|b)\\1$ aa ab", "^(?P<x_y>.)(?P=x_y)\\k<x_y>$ aaa aab"})
    void runsLookaroundAndBackReferences(String pattern, String accepted, String refused) throws Exception {
        assertThat(Patterns.compile(pattern).find(accepted, Limits.DEFAULT)).isEqualTo(Match.YES);
        assertThat(Patterns.compile(pattern).find(refused, Limits.DEFAULT)).isEqualTo(Match.NO);
    }

    @Test
    void findsAnywhereButMatchesWhole() throws Exception {
        Regex regex = Patterns.compile("a|ab");
        assertThat(regex.find("cab", Limits.DEFAULT)).isEqualTo(Match.YES);
        assertThat(regex.matches("cab", Limits.DEFAULT)).isEqualTo(Match.NO);
        assertThat(regex.matches("ab", Limits.DEFAULT)).isEqualTo(Match.YES);
    }

    @Test
    void ordinaryPatternsNeedNoBudget() throws Exception {
        Limits oneStep = Limits.DEFAULT.withMaxPatternSteps(1);
        assertThat(Patterns.compile("^(.*a){12}$").find("a".repeat(40) + "!", oneStep))
                .isEqualTo(Match.NO);
    }

    @Test
    void takesRepeatsThatRe2jCannot() throws Exception {
        Regex large = Patterns.compile("^.{1,2048}$");
        assertThat(large.find("a".repeat(2048), Limits.DEFAULT)).isEqualTo(Match.YES);
        assertThat(large.find("a".repeat(2049), Limits.DEFAULT)).isEqualTo(Match.NO);
        assertThat(Patterns.compile("((a{1000}){1000}){1000}").find("aaa", Limits.DEFAULT))
                .isEqualTo(Match.NO);
    }

    /** re2j is not asked when a pattern is compiled, so a refusal would surface in the middle of a check. */
    @Test
    void re2jAcceptsWhateverIsLeftToIt() {
        List<String> pieces = List.of("""
                a é \\x00 \\uD800 \\uD83D\\uDE00 \\U0010FFFF \\x{110000} \\777 . \\d \\W \\S \\b ^ $ \\Z \\p{Cs} \\P{C} \\pL [ [^ ] - [a-z] [] [^]
                [[:alpha:]] ( (?: () (a) (?i) (?s) (?m) (?x) (?P<n> ) | * + ? {0} {2} {,3} {2,} {40} {1000} {0,1000} { } \\Q \\E""".split("\\s"));
        Random random = new Random(1);
        int accepted = 0;
        for (int round = 0; round < 10_000; round++) {
            String pattern = random.ints(1 + random.nextInt(7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            try {
                Translation linear =
                        new Translation(round % 2 == 0 ? Patterns.parse(pattern) : Patterns.parsePython(pattern), true);
                if (linear.fitsLinearEngine()) {
                    assertThatCode(() -> com.google.re2j.Pattern.compile(linear.text()))
                            .as(pattern)
                            .doesNotThrowAnyException();
                    accepted++;
                }
            } catch (InvalidPatternException refused) {
                assertThat(refused.getMessage()).isNotBlank();
            }
        }
        assertThat(accepted).isGreaterThan(2000);
    }

    @Test
    void stopsRunawayMatches() throws Exception {
        Limits limits = Limits.DEFAULT.withMaxPatternSteps(100_000);
        assertThat(Patterns.compile("^(?=a)(.*a){12}$").find("a".repeat(40) + "!", limits))
                .isEqualTo(Match.OVER_BUDGET);
        assertThat(Patterns.compile("(|)".repeat(60) + "(?!)").find("", limits)).isEqualTo(Match.OVER_BUDGET);
    }

    @Test
    void theBudgetAlsoGovernsTheStack() throws Exception {
        Regex regex = Patterns.compile("^(?=a)(a|b)*$");
        String text = "ab".repeat(10_000);
        assertThat(regex.find(text, Limits.DEFAULT)).isEqualTo(Match.YES);
        assertThat(regex.find(text, Limits.DEFAULT.withMaxPatternSteps(100_000)))
                .isEqualTo(Match.OVER_BUDGET);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(a|a closing `)` is missing",
                "a)|a `)` closes no group",
                "[a|a closing `]` is missing",
                "\\p{L,}|`\\p` names no property",
                "*a|`*` has nothing to repeat",
                "a{3,2}|the count `{3,2}` runs backwards",
                "[z-a]|a range in brackets runs backwards",
                "a\\|it ends in a backslash",
                "\\y|`\\y` is not a known escape",
                "\\1|a back-reference names no earlier group",
                "(?z)|`(?` starts no known kind of group",
                "\\u12|an escape does not give a character's hexadecimal code"
            })
    void saysWhyAPatternDoesNotCompile(String pattern, String reason) {
        assertThatThrownBy(() -> Patterns.compile(pattern))
                .isInstanceOf(InvalidPatternException.class)
                .hasMessage(reason);
    }
}
