package dev.setpoint.schema.spi.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.spi.tree.Ambiguity.Sort;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScalarsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.10                 | NUMBER  | ORDINARY_NUMBER  | true  | the number 1.1
            1e3                  | NUMBER  | ORDINARY_NUMBER  | true  | the number 1000
            0x1F                 | NUMBER  | ORDINARY_NUMBER  | true  | the number 31
            007                  | NUMBER  | ORDINARY_NUMBER  | true  | the number 7
            123e4567             | NUMBER  | ORDINARY_NUMBER  | true  | a rounded number
            0755                 | NUMBER  | DISPUTED         | true  | the number 755, or as octal for 493
            089                  | NUMBER  | DISPUTED         | true  | the number 89
            True                 | BOOLEAN | ORDINARY_BOOLEAN | true  | the boolean true
            no                   | STRING  | DISPUTED         | false | the boolean false
            ON                   | STRING  | DISPUTED         | false | the boolean true
            12:30:45             | STRING  | DISPUTED         | false | the number 45045 (base 60)
            1_000                | STRING  | DISPUTED         | false | a number
            0b101                | STRING  | DISPUTED         | false | a number
            .inf                 | STRING  | DISPUTED         | true  | infinity
            2024-01-02           | STRING  | ORDINARY_DATE    | false | a date
            2024-01-02T03:04:05Z | STRING  | ORDINARY_DATE    | false | a timestamp
            """)
    void tellsWhatAnotherReaderMakesOfIt(String plain, Node.Kind kind, Sort sort, boolean typed, String becomes) {
        assertThat(Scalars.kindOf(plain)).isEqualTo(kind);
        assertThat(Scalars.ambiguity(plain)).contains(new Ambiguity(sort, becomes, typed));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "web",
                "0",
                "100",
                "-1.5",
                "true",
                "1.2.3",
                "10.0.0.1",
                "8080:80",
                "500m",
                "18446744073709551615"
            })
    void leavesAloneWhatEveryReaderKeeps(String plain) {
        assertThat(Scalars.ambiguity(plain)).isEmpty();
    }
}
