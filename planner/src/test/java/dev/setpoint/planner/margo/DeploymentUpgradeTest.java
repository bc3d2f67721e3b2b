package dev.setpoint.planner.margo;

import static dev.setpoint.planner.margo.Samples.data;
import static dev.setpoint.planner.margo.Samples.example;
import static dev.setpoint.planner.margo.Samples.findings;
import static dev.setpoint.planner.margo.Samples.text;
import static dev.setpoint.planner.margo.Samples.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.planner.Converter;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeploymentUpgradeTest {
    private static final String INSTALLED = """
            # Press shop, commissioned in May.
            id: 5F0C2B1E-7A43-4C9D-8E21-3B6A9D40C7F5
            metadata: {name: ours, namespace: plant, deviceId: press-shop-1, labels: {wave: one}}
            spec:
              applicationId: com-example-vibration-monitor
              deploymentProfile:
                type: helm
                components:
                # The database.
                - name: store
                  properties: {repository: "oci://registry.example.com/charts/sample-store", revision: 1.8.2}
                # The analysis.
                - name: analyser
                  properties:
                    repository: oci://registry.example.com/charts/analyser
                    revision: '2.4.0'   # pinned
                  x-ours-extensions: {owner: night-shift}
                deviceConstraints: {capacityRequirements: {memory: 4Gi}}
              parameters:
                # Agreed with maintenance.
                sampleRate:
                  value: 4000  # do not raise
                  targets: [{pointer: sampling.hertz, components: [analyser]}]
                line:
                  value: press-3
                  targets: [{pointer: site.line, components: &analyser [analyser]}]
                storePassword:
                  value: change-me
                  targets:
                    - {pointer: auth.password, components: [store]}
                    - {pointer: store.password, components: *analyser}
            """;

    @Test
    void sameDescriptionChangesNoByte() throws IOException {
        assertThat(text(upgrade(INSTALLED).deployment().orElseThrow())).isEqualTo(INSTALLED);
    }

    @Test
    void newVersionAndNewValueChangeOnlyThemselves() throws IOException {
        Document made = upgrade(INSTALLED, "revision: 2.4.0", "revision: 2.5.0")
                .set("sampleRate", "2000")
                .deployment()
                .orElseThrow();

        assertThat(text(made)).isEqualTo(INSTALLED.replace("2.4.0", "2.5.0").replace("4000", "2000"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"      - name: store\n", "      - name: analyser\n", "    deviceConstraints:\n"})
    void newComponentLeavesEachCommentWithItsOwn(String before) throws IOException {
        String added =
                "      - name: cache\n        properties: {repository: 'oci://a.example/cache', revision: 1.0.0}\n";

        String made =
                text(upgrade(INSTALLED, before, added + before).deployment().orElseThrow());

        assertThat(made.replaceFirst(" {4}- name: cache\n(?: {6}.*\n){3}", ""))
                .isEqualTo(INSTALLED)
                .isNotEqualTo(made);
    }

    @Test
    void componentsThatChangePlacesAndOneThatGoes() throws IOException {
        String description = text(example("margo.yaml"));
        String store = description.substring(
                description.indexOf("      - name: store"), description.indexOf("      - name: analyser"));
        String last =
                description.replace(store, "").replace("    deviceConstraints:", store + "    deviceConstraints:");
        String gone =
                description.replace(store, "").replace("      - {pointer: auth.password, components: [store]}\n", "");

        assertThat(text(Instantiation.from(yaml(INSTALLED), yaml(last))
                        .deployment()
                        .orElseThrow()))
                .containsSubsequence("name: analyser", "name: store")
                .contains("# The database.", "# The analysis.", "# pinned");
        assertThat(text(Instantiation.from(yaml(INSTALLED), yaml(gone))
                        .deployment()
                        .orElseThrow()))
                .doesNotContain("name: store", "auth.password")
                .contains("# The analysis.\n    - name: analyser", "# pinned");
    }

    @Test
    void retargetingThroughAnAnchorLeavesItsAliasAsItWas() throws IOException {
        String[] edit = {"site.line, components: [analyser]", "site.line, components: [store]"};

        Document made = upgrade(INSTALLED, edit).deployment().orElseThrow();

        assertThat(data(made))
                .isEqualTo(data(
                        INSTALLED.replace("&analyser [analyser]", "[store]").replace("*analyser", "[analyser]")));
        assertThat(text(made)).contains("# do not raise");
    }

    @Test
    void newRequiredValueIsReportedAndAnOldOneThatIsGoneIsNamed() throws IOException {
        Instantiation renamed = upgrade(INSTALLED, "storePassword", "dbPassword");

        assertThat(renamed.deployment().report().findings())
                .map(Finding::rule)
                .containsExactly("parameter.dropped", "parameter.missing");
        assertThat(text(renamed.set("dbPassword", "next").deployment().orElseThrow()))
                .contains("dbPassword:", "# Agreed with maintenance.")
                .doesNotContain("storePassword");
    }

    @Test
    void keptValueMustMeetTheNewSchemaAndAnImmutableOneMustStay() throws IOException {
        assertThat(findings(upgrade(INSTALLED, "20000", "2000")
                        .set("line", "press-4")
                        .deployment()))
                .containsExactly(
                        "--set:1:6: error: parameter `line` is immutable, but changes from `press-3` to `press-4` [parameter.immutable]",
                        "in.yaml:22:14: error: `4000` for parameter `sampleRate` is above the maximum of 2000 [parameter.range]");
    }

    @Test
    void takesTheRevisionOfItsDescriptionAndKeepsItsEncodingAndLineBreaks() throws IOException {
        String old = "# kept\n"
                + text(Converter.to("pr1")
                        .build()
                        .convert(yaml(INSTALLED))
                        .orElseThrow()
                        .get(0));
        Document saved =
                Document.of(("\uFEFF" + old.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8), "in.yaml");

        Document made = Instantiation.from(saved, example("margo.yaml"))
                .device(example("device.json"))
                .deployment()
                .orElseThrow();

        assertThat(data(made)).isEqualTo(data(INSTALLED));
        assertThat(text(made)).startsWith("\uFEFF# kept\r\n").doesNotContainPattern("[^\r]\n");
    }

    @Test
    void deviceThatRunsBothKindsKeepsTheProfileThatItHas() throws IOException {
        Document both =
                Document.of(text(example("device.json")).replace("\"helm\"", "\"helm\", \"compose\""), "device.json");
        Document compose = Instantiation.of(example("margo.yaml"), both)
                .values(example("site.yaml"))
                .profile("single-device")
                .deployment()
                .orElseThrow();

        assertThat(Instantiation.from(compose, example("margo.yaml"))
                        .device(both)
                        .deployment()
                        .orElseThrow()
                        .bytes())
                .isEqualTo(compose.bytes());
    }

    private static Instantiation upgrade(String installed, String... edit) throws IOException {
        String description = text(example("margo.yaml"));
        return Instantiation.from(
                yaml(installed),
                Document.of(edit.length == 0 ? description : description.replace(edit[0], edit[1]), "margo.yaml"));
    }
}
