package dev.setpoint.planner.margo;

import static dev.setpoint.planner.margo.Samples.ID;
import static dev.setpoint.planner.margo.Samples.data;
import static dev.setpoint.planner.margo.Samples.deployment;
import static dev.setpoint.planner.margo.Samples.example;
import static dev.setpoint.planner.margo.Samples.findings;
import static dev.setpoint.planner.margo.Samples.line;
import static dev.setpoint.planner.margo.Samples.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.planner.Converter;
import dev.setpoint.planner.Plan;
import dev.setpoint.planner.Renderer;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expectations are what the sandbox's agent does, by its source: YAML 1.1, then JSON, then Go's {@code %v}. */
class ReferenceClientTest {
    private static final Renderer SANDBOX = Renderer.builder().client("sandbox").build();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "false"          | "false"              | false
            false            | false                | false
            off              | false                | false
            "120"            | "120"                | 120
            999999           | 999999               | 999999
            1000000          | 1000000              | 1e+06
            1048576          | 1048576              | 1.048576e+06
            "1048576"        | "1048576"            | 1048576
            9007199254740993 | 9007199254740992     | 9.007199254740992e+15
            1.50             | 1.5                  | 1.5
            0.0001           | 0.0001               | 0.0001
            0.00001          | 0.00001              | 1e-05
            010              | 8                    | 8
            1_000            | 1000                 | 1000
            0                | 0                    | 0
            [a, 2, true]     | [a, 2, true]         | [a 2 true]
            """)
    void valueKeepsItsYamlTypeForHelmAndIsPrintedForCompose(String written, String forHelm, String forCompose) {
        assertThat(configuration("helm", line("p", written, "a"), "values"))
                .isEqualTo(data("{fullnameOverride: web-5f0c2b1e, a: " + forHelm + "}"));
        assertThat(configuration("compose", line("p", written, "A"), "environment"))
                .isEqualTo(Map.of("A", forCompose));
    }

    @Test
    void helmPointerIsSplitAtDotsAlone() {
        String parameters = line("a", "x", "hosts[0].name")
                + line("b", "z", "labels.a\\.b")
                + line("c", "mine", "fullnameOverride");

        assertThat(configuration("helm", parameters, "values"))
                .isEqualTo(data("{'hosts[0]': {name: x}, labels: {'a\\': {b: z}}, fullnameOverride: web-5f0c2b1e}"));
    }

    @Test
    void composePointerGivesItsFirstKeyInCapitals() {
        String parameters = line("a", "p", "http_proxy")
                + line("b", "x", "ENV.SITE")
                + line("c", "2", "ENV.LINE")
                + line("d", "8080", "PORTS.80")
                + line("e", "on-top", "web.mode");

        assertThat(configuration("compose", parameters, "environment"))
                .isEqualTo(Map.of(
                        "HTTP_PROXY", "p", "ENV", "map[LINE:2 SITE:x]", "PORTS", "map[80:8080]", "MODE", "on-top"));
    }

    @Test
    void planHidesASecretInsideAPrintedMap() {
        Plan plan = Plan.between(
                SANDBOX.render(deployment("compose", line("token", "hunter2", "ENV.KEY"))),
                SANDBOX.render(deployment("compose", line("token", "hunter3", "ENV.KEY"))));

        assertThat(plan.changes().get(0).fields())
                .map(Object::toString)
                .containsExactly("/environment/ENV: (secret, changed)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            boolean | false   | helm    | false
            integer | 1048576 | helm    | 1048576
            double  | 0.85    | helm    | 0.85
            string  | false   | helm    | "false"
            integer | 4100    | compose | "4100"
            integer | 1048576 | compose | "1048576"
            double  | 1.50    | compose | "1.50"
            """)
    void instantiatedValueReachesTheClientInItsType(String dataType, String given, String type, String seen)
            throws IOException {
        Document made = instantiate(dataType, given, type).orElseThrow();

        Map<String, Object> content = SANDBOX.render(made)
                .orElseThrow()
                .units()
                .get(type.equals("helm") ? 1 : 0)
                .content();
        Object value = type.equals("helm")
                ? ((Map<?, ?>) ((Map<?, ?>) content.get("values")).get("sampling")).get("hertz")
                : ((Map<?, ?>) content.get("environment")).get("SAMPLE_RATE");
        assertThat(Map.of("v", value)).isEqualTo(data("v: " + seen));
    }

    @ParameterizedTest
    @CsvSource({"2.50, 2.5", "2.0, 2", "1e3, 1000", "0.00000010, 0.0000001"})
    void doubleIsWrittenSoThatItNeedsNoDescription(String given, String written) throws IOException {
        Document made = instantiate("double", given, "helm").orElseThrow();

        assertThat(text(made)).contains("value: " + written + "\n");
        assertThat(findings(Renderer.create().render(made))).isEmpty();
    }

    @Test
    void textThatADeviceWouldRetypeGetsAWarning() throws IOException {
        assertThat(findings(instantiate("string", "4100", "helm")))
                .containsExactly(
                        "--set:1:12: warning: parameter `sampleRate` is text, but a device without the description"
                                + " reads `4100` as a number [parameter.retyped]");
        assertThat(findings(instantiate("string", "04100", "helm"))).isEmpty();
        assertThat(findings(instantiate("string", "4100", "compose"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pr1", "rc2", "rc3"})
    void convertWritesWaitAsABooleanAndKeepsLabels(String revision) {
        Document labelled = Samples.yaml(
                Samples.deploymentText("helm", "").replace("name: shop,", "name: shop, labels: {wave: two},"));

        assertThat(text(Converter.to(revision)
                        .build()
                        .convert(labelled)
                        .orElseThrow()
                        .get(0)))
                .contains("wait: true\n", "wave: two");
    }

    private static Checked<Document> instantiate(String dataType, String value, String type) throws IOException {
        String description = text(example("margo.yaml"))
                .replace("dataType: integer, minValue: 100, maxValue: 20000", "dataType: " + dataType)
                .replace("    value: 1000\n", "");
        Document device = Document.of(text(example("device.json")).replace("helm", type), "device.json");
        return Instantiation.of(Document.of(description, "margo.yaml"), device)
                .values(example("site.yaml"))
                .set("sampleRate", value)
                .id(UUID.fromString(ID))
                .deployment();
    }

    private static Object configuration(String type, String parameters, String key) {
        return SANDBOX.render(deployment(type, parameters))
                .orElseThrow()
                .units()
                .get(0)
                .content()
                .get(key);
    }
}
