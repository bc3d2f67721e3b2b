package dev.setpoint.beans;

import static dev.setpoint.beans.CompiledBeans.JSON;
import static dev.setpoint.beans.CompiledBeans.YAML;
import static dev.setpoint.beans.CompiledBeans.assertSameData;
import static dev.setpoint.beans.CompiledBeans.call;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LinkmlBeansTest {
    private static final Path PLANT = Path.of("src/test/resources/plant.yaml");
    private static final Path CORPUS = Path.of(System.getProperty("setpoint.corpus"), "margo");
    private static final String PLAIN = """
            {"name": "north", "shift": "early-morning", "port": 120, "tags": ["a"],
             "meters": {"gas": "m3", "power": {"unit": "kWh"}}}""";
    private static final String WITH_MACHINES = """
            {"name": "north", "port": "120",
             "machines": [{"serial": "P1", "kind": "Press", "force": 1}, {"kind": "HotPress", "heat": 2}]}""";

    private static CompiledBeans plant;
    private static Validator constraints;

    @BeforeAll
    static void generate(@TempDir Path folder) throws IOException {
        plant = CompiledBeans.of(
                CompiledBeans.generator(PLANT, folder, Beans.builder().beanValidation(true)), folder);
        constraints = Validation.byDefaultProvider()
                .configure()
                .messageInterpolator(new ParameterMessageInterpolator())
                .buildValidatorFactory()
                .getValidator();
    }

    @Test
    void bothJacksonsChooseTheSubclassAndWriteNoTag() throws Exception {
        var jackson3 = new tools.jackson.databind.ObjectMapper();
        for (String text : List.of(PLAIN, WITH_MACHINES)) {
            Object read = YAML.readValue(text, plant.type("Plant"));

            assertThat(YAML.writeValueAsString(read)).doesNotContain("!<");
            assertSameData(YAML.writeValueAsString(read), text);
            assertSameData(jackson3.writeValueAsString(jackson3.readValue(text, plant.type("Plant"))), text);
            assertThat(jackson3.readValue(text, plant.type("Plant")))
                    .isEqualTo(read)
                    .hasSameHashCodeAs(read);
        }
        Object machines = JSON.readValue(WITH_MACHINES, plant.type("Plant"));
        assertThat(call(machines, "getMachines", 0)).isInstanceOf(plant.type("Press"));
        assertThat(call(machines, "getMachines", 1)).isExactlyInstanceOf(plant.type("HotPress"));
        assertThat(call(machines, "getPort", "asString")).isEqualTo("120");
        assertThat(call(machines, "getPort", "asNumber")).isNull();
    }

    @Test
    @SuppressWarnings("unchecked")
    void aDefaultIsReadButNotWrittenAndAnAbsentListTakesItems() throws Exception {
        Object read = JSON.readValue("{\"name\":\"north\",\"password\":\"hunter2\"}", plant.type("Plant"));

        assertThat(call(read, "getLines")).isEqualTo(2L);
        assertThat(call(read, "getShift")).hasToString("night");
        assertThat((List<?>) call(read, "getTags")).isEmpty();
        assertThat(read.toString()).contains("north").doesNotContain("hunter2");
        assertSameData(JSON.writeValueAsString(read), "{name: north, password: hunter2}");

        ((List<Object>) call(read, "getMachines"))
                .add(plant.type("HotPress").getConstructor().newInstance());
        assertSameData(JSON.writeValueAsString(read), "{name: north, password: hunter2, machines: [{kind: HotPress}]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {name: 1abc1, meters: {gas: {unit: m3}}}                |
            {}                                                      | name
            {name: A1}                                              | name
            {name: abc, lines: 0}                                   | lines
            {name: abc, load: 0.6}                                  | load
            {name: abc, tags: [a b]}                                | tags[0].<list element>
            {name: abc, machines: [{kind: HotPress, force: 901}]}   | machines[0].force
            {name: abc, machines: [{kind: Press, serial: X}]}       | machines[0].serial
            """)
    void beanValidationRefusesWhatTheSchemaRefuses(String document, String fault) throws Exception {
        assertThat(constraints.validate(YAML.readValue(document, plant.type("Plant"))).stream()
                        .map(found -> found.getPropertyPath().toString())
                        .distinct())
                .containsExactlyElementsOf(fault == null ? List.of() : List.of(fault));
    }

    @Test
    void aPlainGsonReadsAndWritesThem(@TempDir Path folder) throws Exception {
        Class<?> type = CompiledBeans.of(
                        CompiledBeans.generator(PLANT, folder, Beans.builder().annotations(JsonLibrary.GSON)), folder)
                .type("Plant");

        for (String text : List.of(PLAIN, WITH_MACHINES)) {
            assertSameData(new Gson().toJson(new Gson().fromJson(text, type)), text);
        }
        assertThat(Files.readString(folder.resolve("p/Plant.java"))).doesNotContain("jackson");
    }

    @Test
    void aPlainJsonbReadsAndWritesThem(@TempDir Path folder) throws Exception {
        var generator = CompiledBeans.generator(PLANT, folder, Beans.builder().annotations(JsonLibrary.JSONB));
        assertThat(generator.build().generate().report().findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.rule()).isEqualTo("beans.subclass-not-chosen"));
        Class<?> type = CompiledBeans.of(generator, folder).type("Plant");
        Jsonb jsonb = JsonbBuilder.create();

        assertSameData(jsonb.toJson(jsonb.fromJson(PLAIN, type)), PLAIN);
    }

    @ParameterizedTest
    @EnumSource
    void aGeneratedValidatorChecksAndBindsThem(JsonLibrary library, @TempDir Path folder) throws Exception {
        CompiledBeans beans = CompiledBeans.of(
                CompiledBeans.generator(PLANT, folder, Beans.builder().annotations(library))
                        .validators(folder, folder),
                folder);
        Object validator = beans.type("PlantValidator").getConstructor().newInstance();
        var read = validator.getClass().getMethod("read", Document.class);

        Checked<?> valid = (Checked<?>) read.invoke(validator, Document.of(WITH_MACHINES, "a.json"));
        Checked<?> invalid = (Checked<?>) read.invoke(validator, Document.of("name: north\nlines: 0", "a.yaml"));

        assertThat(call(valid.orElseThrow(), "getMachines", 1, "getHeat")).isEqualTo(2L);
        assertThat(invalid.report().findings()).singleElement().asString().startsWith("a.yaml:2:8: error:");
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void margosExamplesComeBackEqual(boolean ours, @TempDir Path folder) throws Exception {
        assumeTrue(Files.isDirectory(CORPUS), "the corpus is absent");
        Path schema = ours
                ? Path.of("../schema/src/main/linkml/margo/pr1/desired-state.yaml")
                : CORPUS.resolve("linkml/desired-state-pr1.linkml.yaml");
        CompiledBeans beans = CompiledBeans.of(CompiledBeans.generator(schema, folder, Beans.builder()), folder);

        for (var example : Map.of("001", "Helm", "002", "Compose").entrySet()) {
            String text = Files.readString(CORPUS.resolve("deployment/pr1-DesiredState-" + example.getKey() + ".yaml"));
            Object state = YAML.readValue(text, beans.type("DesiredState"));

            assertThat(YAML.writeValueAsString(state)).doesNotContain("!<");
            assertSameData(YAML.writeValueAsString(state), text);
            assertThat(((Map<?, ?>) call(state, "getSpec", "getParameters")).values())
                    .hasOnlyElementsOfType(beans.type("Parameter"));
            if (ours) {
                assertThat(call(state, "getSpec", "getDeploymentProfile", "getComponents", 0))
                        .isInstanceOf(beans.type(example.getValue() + "Component"));
                assertThat(beans.typeOf("DeploymentProfile", "getComponents")).isEqualTo("List<? extends Component>");
            }
        }
    }
}
