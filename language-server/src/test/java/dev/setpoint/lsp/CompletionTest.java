package dev.setpoint.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest extends EditorTest {
    @Test
    void finishesAHalfTypedKey() throws Exception {
        String half = DEPLOYMENT.replace("repository: oci://registry.example.com/vision/finder", "repo‸");

        assertThat(editor.complete("a.yaml", half))
                .contains("repository", "timeout")
                .doesNotContain("revision", "name");
        assertThat(editor.choose("a.yaml", half, "repository")).isEqualTo(half.replace("repo‸", "repository: "));
        assertThat(editor.choose("a.yaml", DEPLOYMENT.replace("repository", "rep‸ostry"), "repository"))
                .isEqualTo(DEPLOYMENT);
    }

    @Test
    void worksBesideAnotherBrokenLine() throws Exception {
        assertThat(editor.complete(
                        "a.yaml",
                        DEPLOYMENT.replace("namespace: plant", "namesp").replace("type: helm", "type: ‸")))
                .contains("helm", "compose");
    }

    @Test
    void goesByRevisionAndSubtype() throws Exception {
        String pr1 = """
                apiVersion: application.margo.org/v1alpha1
                kind: ApplicationDeployment
                metadata:
                  annotations: {id: b7f2c6a8-3e49-4d10-a6b3-91d8e0c5f247, applicationId: a}
                spec:
                  deploymentProfile:
                    type: helm.v3
                    components:
                      - name: a
                        properties:
                          ‸
                """;

        assertThat(editor.complete("a.yaml", pr1)).contains("repository").doesNotContain("packageLocation");
        assertThat(editor.complete("a.yaml", pr1.replace("helm.v3", "compose")))
                .contains("packageLocation")
                .doesNotContain("repository");
        assertThat(editor.complete("a.yaml", pr1.replace("‸", "").replace("helm.v3", "‸")))
                .contains("helm.v3")
                .doesNotContain("helm");
        assertThat(editor.complete("a.yaml", pr1.replace("‸", "").replace("type: helm.v3", "‸")))
                .contains("type");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[‸]", "[fi‸", "[\"fi‸", "\n            - ‸", "\n          - fi‸", "[other, ‸]"})
    void offersComponentsToATarget(String typed) throws Exception {
        assertThat(editor.complete("a.yaml", DEPLOYMENT.replace("[finder]", typed)))
                .containsExactly("finder");
    }

    @Test
    void offersWhatTheDescriptionHas() throws Exception {
        editor.save("margo.yaml", DESCRIPTION);

        assertThat(editor.complete("a.yaml", DEPLOYMENT.substring(0, DEPLOYMENT.indexOf("threshold:")) + "th‸"))
                .containsExactly("threshold");
        assertThat(editor.complete("a.yaml", DEPLOYMENT.replace("- name: finder", "- name: ‸")))
                .containsExactly("finder");
        assertThat(editor.complete("margo.yaml", DESCRIPTION.replace("parameter: threshold", "parameter: ‸")))
                .containsExactly("threshold");
    }

    @ParameterizedTest
    @CsvSource({"other, 'artifact: {finder: chart}'", "finder, ''"})
    void offersAChartsValues(String name, String settings) throws Exception {
        editor.save("chart/Chart.yaml", "apiVersion: v2\nname: " + name + "\nversion: 2.0.1\n");
        editor.save("chart/values.yaml", "model: {threshold: 1, a.b: 2}\nreplicas: 1\n");
        editor.save(".setpoint.yaml", "version: 1\n" + settings);

        assertThat(editor.complete("a.yaml", DEPLOYMENT.replace("model.threshold", "model.‸")))
                .contains("model.threshold", "model.a\\.b", "replicas");
    }

    @Test
    void offersConfigsAliasesAndWorkloads() throws Exception {
        assertThat(editor.complete("a.yaml", "apiVersion: v1\nw‸")).contains("workloads", "configs");
        assertThat(editor.complete("a.yaml", MANIFEST.replace("net: network", "net: ‸")))
                .containsExactly("network");
        assertThat(editor.complete("a.yaml", MANIFEST.replace("{{net.port}}", "{{n‸")))
                .containsExactly("net", "net.port");
        assertThat(editor.complete("a.yaml", MANIFEST.replaceFirst("agent: edge", "agent: \"{{‸")))
                .containsExactly("net", "net.port");
        assertThat(editor.complete("a.yaml", MANIFEST.replace("  web:\n", "  web:\n    dependencies:\n      ‸\n")))
                .containsExactly("db");
        assertThat(editor.complete("a.yaml", MANIFEST.replace("  web:\n", "  web:\n    restartPolicy: ‸\n")))
                .contains("ALWAYS", "NEVER");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"ag‸\n\"runtime\": \"a\"}}}",
                "\"runtime\": \"a\",\n\t\"‸\"}}}",
                "\"runtime\": \"a\"\n ag‸\n}}}",
                "\"ag‸",
                "‸}}}"
            })
    void writesJson(String rest) throws Exception {
        assertThat(editor.choose("a.json", "{\"apiVersion\": \"v1\", \"workloads\": {\"web\": {\n" + rest, "agent"))
                .contains("\"agent\": ")
                .doesNotContain("\"\"");
    }

    @Test
    void knowsKubernetesTypesInAkriAndComponents() throws Exception {
        assertThat(editor.complete("a.yaml", """
                apiVersion: akri.sh/v0
                kind: Configuration
                spec:
                  brokerSpec:
                    brokerPodSpec:
                      containers:
                        - name: a
                          ima‸
                """))
                .contains("image", "imagePullPolicy")
                .doesNotContain("name");
    }

    @Test
    void servesDataOfAUsersSchema() throws Exception {
        savePlant("together: true\n");
        editor.save("data/b.yaml", "machines: [{id: far}]");
        String start = "machines:\n  - id: near\n  - id: b\n";

        assertThat(editor.complete("data/a.yaml", "‸")).containsExactly("machines");
        assertThat(editor.complete("data/a.yaml", start + "    kind: Press\n    f‸"))
                .containsExactlyInAnyOrder("force", "feeds");
        assertThat(editor.complete("data/a.yaml", start + "    kind: ‸")).contains("Press", "Oven");
        assertThat(editor.complete("data/a.yaml", start + "    kind: Oven\n    fuel: ‸"))
                .containsExactly("gas", "coal");
        assertThat(editor.complete("data/a.yaml", start + "    feeds: ‸")).contains("near", "far");
    }

    @Test
    void servesLinkmlSchemas() throws Exception {
        editor.save("parts.yaml", PARTS);

        assertThat(editor.complete("a.yaml", SCHEMA.replace("range: Machine", "range: ‸")))
                .contains("Machine", "Press", "Fuel", "integer");
        assertThat(editor.complete("a.yaml", SCHEMA + "    slots:\n      - ‸")).containsExactly("id", "kind", "feeds");
        assertThat(editor.complete("a.yaml", SCHEMA + "    slot_usage:\n      ‸"))
                .containsExactly("fuel", "id", "kind", "feeds");
        assertThat(editor.complete("a.yaml", SCHEMA + "    abs‸"))
                .contains("abstract", "mixins")
                .doesNotContain("is_a", "range");
        assertThat(editor.complete("a.yaml", SCHEMA.replace("multivalued: true", "mul‸")))
                .contains("multivalued", "required")
                .doesNotContain("tree_root");
    }

    @Test
    void isSilentInCommentsAndOtherFiles() throws Exception {
        assertThat(editor.complete("a.yaml", DEPLOYMENT + "# a ‸")).isEmpty();
        assertThat(editor.complete("b.yaml", "jobs:\n  ‸")).isEmpty();
    }
}
