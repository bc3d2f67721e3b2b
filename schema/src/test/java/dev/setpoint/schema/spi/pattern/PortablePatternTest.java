package dev.setpoint.schema.spi.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PortablePatternTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            ^[-a-z0-9._]{1,9}(?:\\.\\d+?)*$ => ^[-a-z0-9._]{1,9}(?:\\.\\d+?)*$
            (?<!a)(b)\\1\\b[^\\]\\x00-\\u00ff-] => (?<!a)(b)\\1\\b[^\\]\\x00-\\u00ff-]
            \\Aa\\Z => ^a$
            (a)(?P<n>b)(?P=n)1 => (a)(b)(?:\\2)1
            a(?#note)b => ab
            \\-\\_\\:\\ \\/ => -_: \\/
            {name}] => \\{name\\}\\]
            {2}(?=a)?\\cJ => \\{2\\}(?:(?=a))?\\x0A
            [^]a[b] => [\\s\\S]a[b]
            a{,3}b{2,} => a{0,3}b{2,}
            [][a] => [\\]\\[a]
            [\\w-.] => [\\w\\-.]
            [+-\\d] => [+\\-\\d]
            [\\_\\-\\.] => [_\\-\\.]
            (?i)a1[b-d] => [aA]1[b-dB-D]
            (?i:a)b => (?:[aA])b
            (?s). => [\\s\\S]
            (?m)^a$ => (?<![^\\n])a(?![^\\n])
            (?x) a [ ] b # note => a[ ]b
            \\pL\\p{Lu}\\a\\012 => \\p{L}\\p{Lu}\\x07\\x0A
            \\U0001F600\\x{2e} => 😀\\.
            \\Qa.b\\E => a\\.b
            """)
    void rewritesOnlyWhatEcmaScriptRefuses(String python, String ecmaScript) throws Exception {
        assertThat(new PortablePattern(python).text()).isEqualTo(ecmaScript);
        assertThat(new PortablePattern(python).isExact()).isTrue();
    }

    @Test
    void saysWhenItCannotKeepTheMeaning() throws Exception {
        assertThat(new PortablePattern("(?>a)b*+"))
                .returns("(?:a)b*", PortablePattern::text)
                .returns(false, PortablePattern::isExact);
    }
}
