package dev.setpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class UsageTest {
    @ParameterizedTest
    @FieldSource("dev.setpoint.cli.Commands#NAMES")
    void everyCommandHasHelpWithAnExample(String command) {
        Run help = Run.setpoint(command, "--help");

        assertThat(help.status()).isZero();
        assertThat(help.out())
                .startsWith("Usage: setpoint " + command)
                .containsPattern("Example:\n.*setpoint " + command);
        assertThat(Run.setpoint("help", command)).isEqualTo(help);
    }

    @Test
    void versionIsTheBuilds() {
        assertThat(Run.setpoint("--version").out()).matches("setpoint \\d+\\.\\d+\\.\\d+\\S*\\R");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            valdate x                   | unknown command `valdate`; did you mean `validate`?
            validate --strct x          | unknown option `--strct`; did you mean `--strict`?
            validate x --fromat=json    | unknown option `--fromat`; did you mean `--format`?
            validate                    | missing required parameter: 'PATH'
            validate x --format xml     | --format takes `text`, `json`, `sarif`, `junit` or `github`, not `xml`
            generate x --json-schema -  | `--json-schema` needs a file, not -
            completion fish             | SHELL takes `bash` or `zsh`, not `fish`
            validate x --class A        | --class, --import-map and --exact-ranges go with --schema
            validate . --exclude [      | `[` is not a glob: Missing ']
            validate - --device -       | standard input can be read only once
            explain document.nnoe       | unknown rule `document.nnoe`; did you mean `document.none`?
            """)
    void misuseGetsOneMessageAndStatus2(String line, String message) {
        Run run = Run.setpoint((Object[]) line.split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("setpoint: " + message + "\n");
    }

    @Test
    void outputThatCannotBeWrittenFailsTheCommand() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("no space left");
            }
        };
        var err = new ByteArrayOutputStream();

        assertThat(Main.run(List.of("explain"), InputStream.nullInputStream(), full, err))
                .isEqualTo(2);
        assertThat(err).hasToString("setpoint: could not write to standard output\n");
    }
}
