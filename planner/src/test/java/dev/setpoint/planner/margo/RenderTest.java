package dev.setpoint.planner.margo;

import static dev.setpoint.planner.margo.Samples.ID;
import static dev.setpoint.planner.margo.Samples.OTHER_ID;
import static dev.setpoint.planner.margo.Samples.data;
import static dev.setpoint.planner.margo.Samples.deployment;
import static dev.setpoint.planner.margo.Samples.deploymentText;
import static dev.setpoint.planner.margo.Samples.example;
import static dev.setpoint.planner.margo.Samples.findings;
import static dev.setpoint.planner.margo.Samples.line;
import static dev.setpoint.planner.margo.Samples.render;
import static dev.setpoint.planner.margo.Samples.yaml;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.planner.FieldChange;
import dev.setpoint.planner.OutputFile;
import dev.setpoint.planner.Plan;
import dev.setpoint.planner.Renderer;
import dev.setpoint.planner.State;
import dev.setpoint.planner.Unit;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderTest {
    private static final Document CREDENTIALS = Document.of("""
            credentials:
              - {registry: one.example.com, username: all, secret: s0, expiresAt: "2999-01-01T00:00:00Z"}
              - {registry: one.example.com, repositories: [shop/web], username: web, secret: s1, expiresAt: "2999-01-01T00:00:00Z"}
              - {registry: unused.example.com, username: other, secret: s2, expiresAt: "2999-01-01T00:00:00Z"}
            """, "credentials.yaml");

    @Test
    void eachComponentIsAUnitInInstallOrder() {
        List<Unit> units =
                render(deployment("helm", line("size", "'2'", "pool.size"))).units();

        assertThat(units)
                .map(Unit::toString)
                .containsExactly("HelmRelease " + ID + "/web on edge-1", "HelmRelease " + ID + "/db on edge-1");
        assertThat(units.get(0).content()).isEqualTo(data("""
                {repository: "oci://one.example.com/shop/web", revision: 1.0.0+b7, wait: true, values: {pool: {size: 2}}}
                """));
        assertThat(units.get(1).content()).containsEntry("values", Map.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            helm    | a[1].b  | x         | {values: {a: [null, {b: x}]}}
            helm    | a\\.b.c | 'x,y'     | {values: {a.b: {c: 'x,y'}}}
            helm    | a       | 1.10      | {values: {a: '1.10'}}
            helm    | a       | 007       | {values: {a: '007'}}
            helm    | a       | 'True'    | {values: {a: true}}
            helm    | a       | ['1', x]  | {values: {a: [1, x]}}
            compose | ENV.A   | 1.10      | {environment: {A: '1.10'}}
            compose | A       | [x, true] | {environment: {A: 'x,true'}}
            custom  | a.b     | 1         | {parameters: {a.b: '1'}}
            """)
    void parameterGoesWhereItsPointerSays(String type, String pointer, String value, String expected) {
        Map<String, Object> content = render(deployment(type, line("p", value, pointer)))
                .units()
                .get(0)
                .content();

        assertThat(content.entrySet()).containsAll(entries(data(expected)));
    }

    @Test
    void descriptionTypesTheValues() {
        Document description = yaml("""
                apiVersion: v1
                id: shop
                metadata: {name: Shop, version: 1.0.0, catalog: {organization: [{name: Example}]}}
                deploymentProfiles:
                  - id: cluster
                    type: helm
                    components:
                      - {name: web, properties: {repository: "oci://one.example.com/shop/web", revision: 1.0.0_b7, wait: true}}
                      - {name: db, properties: {repository: "oci://two.example.com/shop/db", revision: 2.0.0}}
                parameters:
                  zip: {targets: [{pointer: zip, components: [web]}]}
                  cpu: {targets: [{pointer: cpu, components: [web]}]}
                  ports: {targets: [{pointer: ports, components: [web]}]}
                configuration:
                  sections:
                    - name: All
                      settings:
                        - {parameter: zip, name: Zip, schema: text}
                        - {parameter: cpu, name: CPU, schema: number}
                        - {parameter: ports, name: Ports, schema: numbers}
                  schema:
                    - {name: text, dataType: string}
                    - {name: number, dataType: double}
                    - {name: numbers, dataType: "array[integer]"}
                """);
        Document deployment = deployment(
                "helm", line("zip", "12345", "zip") + line("cpu", "'1.5'", "cpu") + line("ports", "['080']", "ports"));

        State state = Renderer.builder()
                .application(description)
                .build()
                .render(deployment)
                .orElseThrow();

        assertThat(files(state).get(ID + "/web/values.yaml")).isEqualTo("cpu: 1.5\nports:\n  - 80\nzip: \"12345\"\n");
    }

    @Test
    void planHidesAValueThatIsSecretByItsNameOrItsPointer() {
        String parameters = line("adminPassword", "OLD", "a[0]") + line("b", "OLD", "db.token") + line("c", "OLD", "c");

        Plan plan = Plan.between(
                render(deployment("helm", parameters)), render(deployment("helm", parameters.replace("OLD", "NEW"))));

        assertThat(plan.changes().get(0).fields())
                .map(FieldChange::toString)
                .containsExactly(
                        "/values/a/0: (secret, changed)",
                        "/values/db/token: (secret, changed)",
                        "/values/c: \"OLD\" -> \"NEW\"");
    }

    @Test
    void registryConfigHasOnlyTheEntriesNeededAndIsPrivate() {
        State state = withCredentials(deployment("helm", ""));

        assertThat(data(files(state).get("config.json"))).isEqualTo(data("auths: {one.example.com: {auth: d2ViOnMx}}"));
        assertThat(state.files())
                .filteredOn(file -> file.mode().isPresent())
                .extracting(file ->
                        file.path() + " " + Integer.toOctalString(file.mode().getAsInt()))
                .containsExactly("config.json 600");
        assertThat(state.toYaml()).doesNotContain("s1", "d2ViOnMx");
    }

    @Test
    void componentsThatNeedTwoLoginsOfOneHostGetAConfigEach() {
        Map<String, String> files =
                files(withCredentials(yaml(deploymentText("helm", "").replace("two.", "one."))));

        assertThat(data(files.get("config.json"))).isEqualTo(data("auths: {}"));
        assertThat(files.get(ID + "/web/config.json")).contains("d2ViOnMx");
        assertThat(files.get(ID + "/db/config.json")).contains("YWxsOnMw");
    }

    @Test
    void oneIdTwiceIsOneErrorWhateverItsLetterCase() {
        Document twin =
                Document.of(deploymentText("compose", "").replace(ID, ID.toUpperCase(Locale.ROOT)), "twin.yaml");

        assertThat(findings(Renderer.create().render(List.of(deployment("helm", ""), twin))))
                .containsExactly("twin.yaml:1:5: error: the state already has the deployment `" + ID
                        + "`, from in.yaml:1 [deployment.duplicate-id]");
    }

    @Test
    void descriptionMaySitBesideADeploymentButIsNoStateAlone() throws IOException {
        assertThat(render(example("margo.yaml"), deployment("helm", "")).units())
                .hasSize(2);
        assertThat(findings(Renderer.create().render(example("margo.yaml"))))
                .containsExactly(
                        "margo.yaml:2:1: error: this document is not a desired state, so it has no units [document.not-a-state]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            helm    | a[2000000000]   | x                  | 15:39 pointer.helm-path
            helm    | a[60000][60000] | x                  | 15:39 pointer.too-sparse
            helm    | a               | 9007199254740993   | 15:16 parameter.beyond-helm
            compose | A               | "a\\0b"            | 15:16 parameter.nul
            """)
    void valueThatCannotBeHandedOverIsReportedAtItsPlace(String type, String pointer, String value, String expected) {
        List<Finding> findings = Renderer.create()
                .render(deployment(type, line("p", value, pointer)))
                .report()
                .findings();

        assertThat(findings)
                .map(finding -> finding.span().line() + ":" + finding.span().column() + " " + finding.rule())
                .containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource({"name: db, name: ../../db", "name: db, name: /tmp/db", ID + ", ../" + OTHER_ID, "'id: " + ID + "', ''"})
    void nameThatCouldLeadOutOfTheFolderGivesNoState(String sound, String harmful) {
        assertThat(Renderer.create()
                        .render(yaml(deploymentText("helm", "").replace(sound, harmful)))
                        .value())
                .isEmpty();
    }

    private static State withCredentials(Document deployment) {
        return Renderer.builder()
                .credentials(CREDENTIALS)
                .build()
                .render(deployment)
                .orElseThrow();
    }

    private static Map<String, String> files(State state) {
        return state.files().stream()
                .collect(Collectors.toMap(OutputFile::path, file -> new String(file.bytes(), UTF_8)));
    }

    @SuppressWarnings("unchecked")
    private static Iterable<Map.Entry<String, Object>> entries(Object map) {
        return ((Map<String, Object>) map).entrySet();
    }
}
