package dev.setpoint.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generates from a copy of our Margo schemas in which a slot has been added and a pattern tightened. */
class MargoTest {
    private static final String DEPLOYMENT = """
            apiVersion: application.margo.org/v1alpha1
            kind: ApplicationDeployment
            metadata:
              name: historian
              namespace: plant
              owner: line-3
              annotations: {applicationId: %s, id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90}
            spec:
              parameters: {}
              deploymentProfile:
                type: helm.v3
                components:
                  - name: historian
                    properties: {repository: "oci://registry.example.com/historian", revision: 1.4.2}
            """;

    @TempDir
    static Path work;

    private static URLClassLoader loader;

    @BeforeAll
    static void editAndBuild() throws IOException {
        Path original = Path.of(System.getProperty("setpoint.root"), "schema/src/main/linkml/margo");
        Path copy = work.resolve("linkml");
        try (Stream<Path> files = Files.walk(original)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(original.relativize(file)));
            }
        }
        edit(copy.resolve("types.yaml"), "(?s)(\n  ApplicationId:.*?pattern: )[^\n]*", "$1^com-");
        edit(
                copy.resolve("pr1/desired-state.yaml"),
                "(?s)(\n  DeploymentMetadata:.*?attributes:\n)",
                "$1      owner:\n");
        Generator.builder()
                .schemas(copy)
                .include("pr1/desired-state.yaml")
                .packageName("margo")
                .classes(work.resolve("java"))
                .validators(work.resolve("validators"), work.resolve("classes"))
                .build()
                .generate()
                .orElseThrow();
        Javac.model(work.resolve("java"), work.resolve("classes"));
        Javac.user(work.resolve("classes"), work.resolve("validators"));
        loader = Javac.loader(work.resolve("classes"));
    }

    @Test
    void aNewSlotReachesTheClassesAndANewPatternTheVerdicts() throws Exception {
        String valid = DEPLOYMENT.formatted("com-historian");
        assertThat(Mapper.YAML_3.read(valid, loader.loadClass("margo.pr1.DesiredState")))
                .hasFieldOrPropertyWithValue("metadata.owner", "line-3");
        assertThat(validate(loader, valid).findings()).isEmpty();
        assertThat(validate(loader, DEPLOYMENT.formatted("org-historian")).findings())
                .extracting(Finding::pointer)
                .containsExactly("/metadata/annotations/applicationId");
    }

    @Test
    void checkingLoadsNoModelClass() throws Exception {
        List<String> loaded = new ArrayList<>();
        URL[] classes = loader.getURLs();
        try (var watched = new URLClassLoader(classes, getClass().getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                loaded.add(name);
                return super.findClass(name);
            }
        }) {
            validate(watched, DEPLOYMENT.formatted("com-historian"));
        }
        assertThat(loaded).isNotEmpty().allMatch(name -> name.startsWith("margo.pr1.DesiredStateValidator"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pr1-DesiredState-001.yaml", "pr1-DesiredState-002.yaml"})
    void theUpstreamExamplesComeBackEqualAsYaml(String name) throws Exception {
        Path example = Path.of(System.getProperty("setpoint.corpus"), "margo/deployment", name);
        assumeTrue(Files.exists(example));
        String yaml = Files.readString(example);
        for (Mapper mapper : List.of(Mapper.YAML_2, Mapper.YAML_3)) {
            String written = mapper.write(mapper.read(yaml, loader.loadClass("margo.pr1.DesiredState")));
            assertThat(Mapper.data(written)).isEqualTo(Mapper.data(yaml));
        }
    }

    private static Report validate(ClassLoader classes, String yaml) throws ReflectiveOperationException {
        Class<?> validator = classes.loadClass("margo.pr1.DesiredStateValidator");
        return (Report) validator
                .getMethod("validate", Document.class)
                .invoke(validator.getConstructor().newInstance(), Document.of(yaml, "deployment.yaml"));
    }

    private static void edit(Path file, String regex, String replacement) throws IOException {
        String before = Files.readString(file);
        assertThat(before).containsPattern(regex);
        Files.writeString(file, before.replaceFirst(regex, replacement));
    }
}
