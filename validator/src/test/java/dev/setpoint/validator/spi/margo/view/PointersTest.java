package dev.setpoint.validator.spi.margo.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.validator.spi.margo.view.Step.Index;
import dev.setpoint.validator.spi.margo.view.Step.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointersTest {
    @Test
    void helmPointerHasKeysIndexesAndEscapes() throws MalformedPointerException {
        assertThat(HelmPointer.parse("pods[0][65536].labels.example\\.com/a\\,b\\\\"))
                .containsExactly(
                        new Key("pods"),
                        new Index(0),
                        new Index(65_536),
                        new Key("labels"),
                        new Key("example.com/a,b\\"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''       | it has an empty key
            .a       | it has an empty key
            a.       | it has an empty key
            [0]      | it has an empty key
            a[0]b    | only `.` or `[` may follow `]`
            a[]      | `[` must be followed by a list index and `]`
            a[-1]    | `[` must be followed by a list index and `]`
            a[1      | `[` must be followed by a list index and `]`
            a[65537] | Helm takes no list index above 65536
            a=b      | `=` in a key needs a backslash before it
            a,b      | `,` in a key needs a backslash before it
            a\\      | it ends in a backslash
            a. b     | a key starts or ends with a space
            """)
    void malformedHelmPointerSaysWhy(String pointer, String reason) {
        assertThatThrownBy(() -> HelmPointer.parse(pointer)).hasMessage(reason);
    }

    @Test
    void helmPointerNestsAsDeeplyAsHelmAllows() throws MalformedPointerException {
        assertThat(HelmPointer.parse("a" + ".a".repeat(30))).hasSize(31);
        assertThatThrownBy(() -> HelmPointer.parse("a" + ".a".repeat(31))).hasMessage("it is nested too deeply");
    }

    @ParameterizedTest
    @CsvSource({"ENV.LOG_LEVEL, LOG_LEVEL", "_a1, _a1", "ENV, ENV"})
    void composePointerDropsItsPrefix(String pointer, String name) throws MalformedPointerException {
        assertThat(ComposePointer.parse(pointer)).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({"ENV., the name is empty", "1A, it starts with a digit", "env.A, it holds `.`", "É, it holds `É`"})
    void malformedComposePointerSaysWhy(String pointer, String reason) {
        assertThatThrownBy(() -> ComposePointer.parse(pointer)).hasMessage(reason);
    }
}
