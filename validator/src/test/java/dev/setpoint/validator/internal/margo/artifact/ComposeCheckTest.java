package dev.setpoint.validator.internal.margo.artifact;

import static dev.setpoint.validator.internal.margo.artifact.Samples.against;
import static dev.setpoint.validator.internal.margo.artifact.Samples.deployment;
import static dev.setpoint.validator.internal.margo.artifact.Samples.findings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComposeCheckTest {
    /** It reads A to L, and none of N1 to N5. */
    static final String[] PROJECT = {
        "compose.yaml", """
        include: [parts/more.yaml]
        services:
          app:
            image: app:${A}
            # ${N1}
            command: 'run $B $$N2 $${N3} ${C:-${D}} ${E:+on} ${F?} ${PRESET}'
            environment: [G, N4=fixed]
            env_file: app.env
            ports: !reset []
            extends: {file: parts/base.yaml, service: base}
          other:
            image: other
            environment: {H: , N5: fixed}
        """,
        ".env", "export PRESET=\"${I:-i}\"\n",
        "app.env", "LEVEL=${J:-info}\nTEXT='${N1}'\n",
        "parts/more.yaml", "services: {more: {image: 'more:${K:-1}'}}",
        "parts/base.yaml", "services: {base: {hostname: '${L:-base}'}}"
    };

    @TempDir
    Path folder;

    @Test
    void misspeltVariableNamesTheOneThatStaysEmpty() throws IOException {
        Samples.write(folder, "db.yaml", "services:\n  db:\n    environment: {POSTGRES_PASSWORD: '${POSTGRES_PW}'}\n");

        assertThat(findings(against(folder.resolve("db.yaml")), deployment("compose", "1.0.0", "POSTGRES_PASSWORD=x")))
                .satisfiesExactly(
                        unset -> assertThat(unset)
                                .startsWith("8 warning compose.unset-variable: db.yaml:3 reads `POSTGRES_PW`"),
                        unread -> assertThat(unread)
                                .startsWith("11 warning compose.unread-variable")
                                .endsWith("`POSTGRES_PW`"));
    }

    @Test
    void onlyVariablesWithoutADefaultAreMissed() throws IOException {
        assertThat(findings(against(Samples.write(folder, PROJECT)), deployment("compose", "1.0.0")))
                .extracting(line -> line.replaceFirst("8 (\\w+) .*?`(\\w+)`.*", "$1 $2"))
                .containsExactly("warning A", "warning B", "error F", "warning G", "warning H");
    }

    @Test
    void emptyValueFailsWhereComposeNeedsOne() throws IOException {
        Samples.write(folder, "compose.yaml", "services: {db: {image: '${A:?}${B?}'}}");

        assertThat(findings(against(folder), deployment("compose", "1.0.0", "A=''", "B=''")))
                .singleElement()
                .asString()
                .startsWith("11 error compose.unset-variable");
    }

    @ParameterizedTest
    @ValueSource(strings = {"services: {db: {env_file: ./.env}}", "include: [missing.yaml]"})
    void saysNothingWhereAnyVariableMayBeRead(String compose) throws IOException {
        assertThat(findings(
                        against(Samples.write(folder, "compose.yaml", compose)), deployment("compose", "1.0.0", "A=x")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            app/ app/compose.yaml app/conf/a app/b>conf/a |
            ./app/compose.yaml |
            compose.yaml | not one folder
            app/compose.yaml README | not one folder
            app/compose.yml | no file named `compose.yaml`
            app/deep/compose.yaml | no file named `compose.yaml`
            app/compose.yaml app/../up | `app/../up` is absolute or has `..`
            app/compose.yaml /abs | `/abs` is absolute
            app/compose.yaml app/out>../elsewhere | the link `app/out` leads out
            app/compose.yaml app/out>/elsewhere | the link `app/out` leads out
            app/compose.yaml app/key.txt | the secret file `key.txt`
            """)
    void archiveKeepsToMargosLayout(String entries, String fault) throws IOException {
        Path archive = folder.resolve("app.tgz");
        try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(archive)))) {
            for (String entry : entries.split(" ")) {
                add(tar, entry.split(">"));
            }
        }

        List<String> found = findings(against(archive), deployment("compose", "1.0.0"));

        assertThat(found)
                .hasSize(fault == null ? 0 : 1)
                .allMatch(line -> line.startsWith("9 error compose.layout") && line.contains(fault));
    }

    @Test
    void filesThatAreBroughtInNeedTheirVariablesToo() throws IOException {
        Samples.write(
                folder,
                "compose.yaml",
                "{include: [db/c.yaml, {path: q.yaml, env_file: q.env}], services: {a: {extends: {file: b.yaml, service: b}}}}",
                ".env",
                "COMPOSE_FILE=compose.yaml:more.yaml",
                "more.yaml",
                "services: {a: {user: '${MORE} ${OPTIONAL}'}}",
                "b.yaml",
                "services: {b: {image: '${BASE}'}, unused: {environment: [IDLE]}}",
                "db/c.yaml",
                "services: {db: {image: '${OWN} ${DB_PW:?}'}}",
                "db/.env",
                "OWN=1",
                "q.yaml",
                "services: {q: {image: '${QUEUE}'}}",
                "q.env",
                "QUEUE=${HANDED_ON}");

        assertThat(findings(against(folder), deployment("compose", "1.0.0", "MORE=a", "HANDED_ON=b")))
                .satisfiesExactlyInAnyOrder(
                        found -> assertThat(found).contains("warning", "b.yaml:1 reads `BASE`"),
                        found -> assertThat(found).contains("error", "db/c.yaml:1 requires `DB_PW`"));
    }

    private static void add(TarArchiveOutputStream tar, String[] nameAndTarget) throws IOException {
        String name = nameAndTarget[0];
        byte[] content =
                (name.contains("compose") ? "{services: {}, secrets: {key: {file: ./key.txt}}}" : "").getBytes(UTF_8);
        var entry = nameAndTarget.length > 1
                ? new TarArchiveEntry(name, TarConstants.LF_SYMLINK)
                : new TarArchiveEntry(name, true);
        entry.setLinkName(nameAndTarget.length > 1 ? nameAndTarget[1] : "");
        entry.setSize(content.length);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
    }
}
