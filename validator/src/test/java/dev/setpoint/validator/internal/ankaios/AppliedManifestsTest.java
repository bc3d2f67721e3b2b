package dev.setpoint.validator.internal.ankaios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.validator.Validator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AppliedManifestsTest {
    private static final Validator TOGETHER = Validator.builder().together(true).build();
    private static final Document WEB = Document.of("""
            apiVersion: v1
            workloads:
              web:
                agent: a
                runtime: podman
                configs: {site: site}
                runtimeConfig: "{image: i, commandOptions: [-p, '{{site.port}}:80']}"
            """, "web.yaml");

    @Test
    void aConfigServesTheWorkloadsOfAnotherFile() {
        Document site = Document.of("apiVersion: v1\nconfigs: {site: {port: '80'}}", "site.yaml");
        Document other = Document.of("apiVersion: v1\nconfigs: {site: {name: n1}}", "site.yaml");

        assertThat(TOGETHER.validate(List.of(WEB, site)).findings()).isEmpty();
        assertThat(rules(TOGETHER.validate(List.of(WEB, other)))).containsExactly("template.unresolved");
        assertThat(rules(Validator.create().validate(List.of(WEB, site)))).containsExactly("config.unknown");
        assertThat(rules(TOGETHER.read(WEB).report())).containsExactly("config.unknown");
    }

    @Test
    void aConfigThatMayBeInABrokenFileIsNotMissing() {
        Report report = TOGETHER.validate(List.of(WEB, Document.of("configs: {site: {", "site.yaml")));

        assertThat(report.findings()).map(Finding::file).containsExactly("site.yaml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            a ; -p, '8080:81'                       ; true
            a ; '--publish=127.0.0.1:8080:81/tcp'   ; true
            a ; '-p8000-8100:8000-8100'             ; true
            a ; -p, '[::1]:8080:81'                 ; true
            b ; -p, '8080:80'                       ; false
            a ; -p, '8080:80/udp'                   ; false
            a ; -p, '80:8080'                       ; false
            a ; -p, '8080'                          ; false
            a ; --net=host, -p, '8080:80'           ; false
            """)
    void twoWorkloadsOnOneAgentCannotPublishOnePort(String agent, String options, boolean clash) {
        Document api = Document.of("""
                apiVersion: v1
                configs: {site: {port: '8080'}}
                workloads: {api: {agent: %s, runtime: podman, runtimeConfig: "{image: i, commandOptions: [%s]}"}}
                """.formatted(agent, options), "api.yaml");

        assertThat(rules(TOGETHER.validate(List.of(WEB, api))))
                .isEqualTo(clash ? List.of("port.published-twice") : List.of());
    }

    @Test
    void aPodClashesWithAContainerButAFallbackDoesNot() {
        Report report = Validator.create().validate(Document.of("""
                apiVersion: v1
                workloads:
                  main: {agent: a, runtime: podman, runtimeConfig: "{image: i, commandOptions: [-p, '80:80', -p, '90:90']}"}
                  spare:
                    agent: a
                    runtime: podman
                    dependencies: {main: ADD_COND_FAILED}
                    runtimeConfig: "{image: i, commandOptions: [-p, '80:80']}"
                  pod:
                    agent: a
                    runtime: podman-kube
                    runtimeConfig: |
                      manifest: |
                        spec: {containers: [{ports: [{containerPort: 1, hostPort: 90}]}]}
                """, "a.yaml"));

        assertThat(report.findings())
                .map(Finding::message)
                .containsExactly(
                        "`pod` publishes the host port 90/tcp that `main` (a.yaml:3) publishes on the same agent");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dependencies", "tags", "configs", "files"})
    void aBareColonIsEmptyInTheOldVersionAlone(String field) {
        String yaml =
                "apiVersion: %s\nworkloads:\n  w:\n    agent: a\n    runtime: podman\n    runtimeConfig: 'image: i'\n    %s:\n";

        assertThat(Validator.create()
                        .read(Document.of(yaml.formatted("v0.1", field), "a"))
                        .value())
                .isPresent();
        assertThat(rules(Validator.create().validate(Document.of(yaml.formatted("v1", field), "a"))))
                .containsExactly("field.no-value");
    }

    @Test
    void aCompleteStateMayHaveAnEffectiveState() {
        Document state =
                Document.of("desiredState: {apiVersion: v1}\neffectiveState: {apiVersion: v1, workloads: {}}", "a");

        assertThat(Validator.create().validate(state).findings()).isEmpty();
    }

    private static List<String> rules(Report report) {
        return report.findings().stream().map(Finding::rule).toList();
    }
}
