package dev.setpoint.validator.internal.component;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageNameTest {
    private static final String DIGEST = "sha256:" + "ab".repeat(32);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nginx                    | ''              | nginx      | ''
            team/web:1.2             | ''              | team/web   | 1.2
            localhost/web            | localhost       | web        | ''
            host:5000/a/b            | host:5000       | a/b        | ''
            r.example.com:443/web:v1 | r.example.com:443 | web      | v1
            [::1]:5000/a__b-c.d      | [::1]:5000      | a__b-c.d   | ''
            """)
    void splitsAReference(String text, String registry, String repository, String tag) {
        assertThat(ImageName.parse(text))
                .isEqualTo(new ImageName(registry, repository, tag, ""))
                .hasToString(text);
        assertThat(ImageName.parse(text + "@" + DIGEST)).isEqualTo(new ImageName(registry, repository, tag, DIGEST));
        assertThat(ImageName.parse(text + "@" + DIGEST).fault()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                | it has no repository
            https://r.io/web  | it starts with a scheme
            r.io:http/web     | its registry is not a host
            r.io/Web          | its repository is not a lower-case path
            web:              | its repository is not a lower-case path
            web:1+2           | its tag is not up to 128 letters, digits, `_`, `.` and `-`
            web@              | its digest is not an algorithm, `:` and hexadecimal digits
            web@sha256:abc    | its digest is not an algorithm, `:` and hexadecimal digits
            """)
    void namesThePartThatIsWrong(String text, String fault) {
        assertThat(ImageName.parse(text).fault()).contains(fault);
    }
}
