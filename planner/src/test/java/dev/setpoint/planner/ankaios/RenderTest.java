package dev.setpoint.planner.ankaios;

import static dev.setpoint.planner.ankaios.Manifests.data;
import static dev.setpoint.planner.ankaios.Manifests.describe;
import static dev.setpoint.planner.ankaios.Manifests.document;
import static dev.setpoint.planner.ankaios.Manifests.plan;
import static dev.setpoint.planner.ankaios.Manifests.state;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.planner.Converter;
import dev.setpoint.planner.OutputFile;
import dev.setpoint.planner.Plan;
import dev.setpoint.planner.Renderer;
import dev.setpoint.planner.State;
import dev.setpoint.planner.Unit;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("setpoint.root"), "examples", "ankaios", "valid");

    @Test
    void theWebServerGetsItsPortAndBothFiles() throws IOException {
        State state = render("web-server.yaml");
        List<OutputFile> files = state.files();

        assertThat(state.units().get(0).content())
                .containsEntry(
                        "runtimeConfig", "image: docker.io/library/nginx:1.27\ncommandOptions: [\"-p\", \"8081:80\"]");
        assertThat(files)
                .extracting(OutputFile::path)
                .containsExactly(
                        "ankaios/manifest.yaml",
                        "ankaios/files/web/usr/share/nginx/html/index.html",
                        "ankaios/files/web/usr/share/nginx/html/pixel.gif");
        assertThat(files.get(1).bytes()).asString().isEqualTo("<h1>Line 3 is running</h1>\n");
        assertThat(files.get(2).bytes()).startsWith("GIF89a".getBytes(StandardCharsets.US_ASCII));
    }

    @ParameterizedTest
    @ValueSource(strings = {"web-server.yaml", "environment.yaml", "templates.yaml", "legacy.yaml", "scalars.yaml"})
    void theWrittenManifestIsPlainAnkaios(String example) throws IOException {
        Document plain = Document.of(render(example).files().get(0).bytes(), "manifest.yaml");

        assertThat(Renderer.create().render(plain).report().findings()).isEmpty();
        assertThat(plain.bytes()).asString().doesNotContain("{{", "configs:");
    }

    @Test
    void modeAndOwnerReachTheUnitAndTheFile() throws IOException {
        State state = render("environment.yaml");
        OutputFile seed = state.files().get(1);

        assertThat(state.units().get(0).content().get("files"))
                .isEqualTo(
                        data(
                                "[{mountPoint: /etc/collector/seed.bin, binaryData: AAECAwQFBgc=, mode: '0640', owner: '1000:1000'}]"));
        assertThat(List.of(seed.mode(), seed.uid(), seed.gid()))
                .extracting(OptionalInt::getAsInt)
                .containsExactly(0640, 1000, 1000);
        assertThat(state.files().get(0).mode()).hasValue(0600);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "plain",
                "",
                "a \"b\", 'c' # d",
                "two\nlines\n\n",
                "]\nimage: other",
                " edge\u00a0",
                "\u0085\u2028\u007f😀",
                "{{b.A}}"
            })
    void anyValueOfEnvFromStaysOneArgument(String value) {
        AnkaiosState state = state(
                """
                apiVersion: v1
                workloads:
                  w:
                    agent: a
                    runtime: containerd
                    configs: {a: first, b: second}
                    envFrom: [a, b]
                    runtimeConfig: "{image: x, commandArgs: [1.10], commandOptions: [--rm]}"
                configs:
                  first: {z: lost, a: one}
                  second: {data: {z: "%s", B: two}}
                """.formatted(value.codePoints().mapToObj("\\U%08x"::formatted).collect(Collectors.joining())));
        Document plain = Document.of(state.render().files().get(0).bytes(), "manifest.yaml");
        Object runtimeConfig = Renderer.create()
                .render(plain)
                .orElseThrow()
                .units()
                .get(0)
                .content()
                .get("runtimeConfig");

        assertThat(data((String) runtimeConfig))
                .isEqualTo(Map.of(
                        "image", "x",
                        "commandArgs", List.of("1.10"),
                        "commandOptions", List.of("--rm", "-e", "B=two", "-e", "a=one", "-e", "z=" + value)));
    }

    @Test
    void workloadsComeAfterTheirDependencies() throws IOException {
        assertThat(render("templates.yaml").units()).extracting(Unit::name).containsExactly("broker", "bridge");
    }

    @Test
    void otherWaysToWriteAWorkloadUpdateNothing() {
        AnkaiosState before = state("""
                apiVersion: v0.1
                workloads:
                  w:
                    agent: a
                    runtime: podman
                    runtimeConfig: " image: {{old}} "
                    configs: {old: c}
                    tags: [{key: a, value: lost}, {key: b, value: two}, {key: a, value: one}]
                    controlInterfaceAccess: {allowRules: [{type: StateRule, operation: Read, filterMask: ["*"]}]}
                configs: {c: x}
                """);
        AnkaiosState after = state("""
                apiVersion: v1
                workloads:
                  w:
                    runtimeConfig: "image: {{new}}"
                    runtime: podman
                    agent: a
                    configs: {new: c}
                    tags: {b: two, a: one}
                    restartPolicy: NEVER
                    dependencies: {}
                    files: []
                    controlInterfaceAccess: {allowRules: [{filterMasks: ["*"], operation: Read, type: StateRule}], denyRules: []}
                configs: {c: x}
                """);

        assertThat(plan(before, after)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            c     | {password: %s}                     | {{c.password}}
            c     | {credentials: {list: [%s]}}        | {{#each c.credentials.list}}{{this}}{{/each}}
            c     | [{key: API_TOKEN, value: %s}]      | {{lookup c.[0] "value"}}
            token | %s                                 | {{> indent content=token}}
            c     | "password = %s"                    | {{c}}
            """)
    void aPlanShowsNoSecretThatATemplateHasSpread(String alias, String config, String tag) {
        String manifest = """
                apiVersion: v1
                workloads:
                  w:
                    agent: a
                    runtime: podman
                    configs: {%s: item}
                    runtimeConfig: 'image: x %s'
                    files: [{mountPoint: /a, data: '%2$s'}]
                configs: {item: %s}
                """.formatted(alias, tag, config);

        assertThat(plan(state(manifest.formatted("before")), state(manifest.formatted("after"))))
                .containsExactly("update w [/runtimeConfig: (secret, changed), /files/0/data: (secret, changed)]");
    }

    @Test
    void aCycleAcrossTwoManifestsIsFound() {
        String waiting =
                "{apiVersion: v1, workloads: {%s: {agent: a, runtime: podman, runtimeConfig: 'image: x', dependencies: {%s: ADD_COND_RUNNING}}}}";

        Report report = Renderer.create()
                .render(List.of(document(waiting.formatted("a", "b")), document(waiting.formatted("b", "a"))))
                .report();

        assertThat(report.findings())
                .extracting(Finding::message)
                .contains("the dependencies form a cycle: a -> b -> a");
    }

    @Test
    void convertingToV1ChangesOnlyTagsAndMasks() throws IOException {
        Document converted = Converter.to("v1")
                .build()
                .convert(EXAMPLES.resolve("legacy.yaml"))
                .orElseThrow()
                .get(0);

        assertThat(converted.bind(Object.class).orElseThrow()).isEqualTo(data("""
                apiVersion: v1
                workloads:
                  monitor:
                    agent: gateway
                    runtime: podman
                    tags: {team: line-3}
                    controlInterfaceAccess: {allowRules: [{type: StateRule, operation: Read, filterMasks: [workloadStates]}]}
                    runtimeConfig: "image: registry.example.com/monitor:0.9\\n"
                """));
        assertThat(describe(Plan.between(
                        render("legacy.yaml"),
                        Renderer.create().render(converted).orElseThrow())))
                .isEmpty();
    }

    private static State render(String example) throws IOException {
        return Renderer.create().render(EXAMPLES.resolve(example)).orElseThrow();
    }
}
