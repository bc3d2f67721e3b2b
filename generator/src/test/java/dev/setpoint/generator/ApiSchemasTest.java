package dev.setpoint.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.schema.Document;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Classes from CRDs and from OpenAPI descriptions. */
class ApiSchemasTest {
    private static final String API = """
            openapi: 3.0.3
            components:
              schemas:
                Site:
                  type: object
                  properties:
                    main: {nullable: true, allOf: [$ref: '#/components/schemas/Device']}
                    signal: {$ref: '#/components/schemas/Signal'}
                    link:
                      oneOf: [$ref: '#/components/schemas/Wire', $ref: '#/components/schemas/Radio']
                      discriminator: {propertyName: via, mapping: {cable: Wire}}
                Wire: {type: object, properties: {via: {type: string}}}
                Radio: {type: object, properties: {via: {type: string}}}
                Device: {type: object, properties: {kind: {type: string}}, discriminator: {propertyName: kind}}
                Oven: {allOf: [$ref: '#/components/schemas/Device', {properties: {heat: {type: integer}}}]}
                Kiln: {allOf: [$ref: '#/components/schemas/Oven']}
                Signal:
                  type: object
                  required: [kind]
                  properties: {kind: {type: string}}
                  oneOf: [$ref: '#/components/schemas/Lamp', $ref: '#/components/schemas/Horn']
                  discriminator: {propertyName: kind}
                Lamp: {allOf: [$ref: '#/components/schemas/Signal', {properties: {watts: {type: integer}}}]}
                Horn: {allOf: [$ref: '#/components/schemas/Signal']}
            """;

    @TempDir
    Path work;

    @Test
    void akrisCrdsGiveClassesThatLoadItsFiles() throws Exception {
        Path akri = Path.of(System.getProperty("setpoint.corpus", "absent"), "akri");
        assumeTrue(Files.isDirectory(akri), "the corpus is absent");
        try (URLClassLoader loader = build(Generator.builder().schemas(akri).include("*-crd.yaml"))) {
            List<String[]> valid = Files.readAllLines(akri.resolve("index.tsv")).stream()
                    .map(line -> line.split("\t", -1))
                    .filter(row -> row[2].equals("akri.sh/v0") && row[3].equals("valid"))
                    .toList();
            assertThat(valid).isNotEmpty();
            for (String[] row : valid) {
                String text = Files.readString(akri.resolve(row[0]));
                for (Mapper mapper : List.of(Mapper.YAML_2, Mapper.YAML_3)) {
                    Object read = mapper.read(text, loader.loadClass("p." + row[1]));
                    assertThat(Mapper.data(mapper.write(read))).as(row[0]).isEqualTo(Mapper.data(text));
                }
            }
        }
    }

    @Test
    void eachOfSeveralServedVersionsHasAPackage() throws Exception {
        Path crd = Path.of(
                System.getProperty("setpoint.root"),
                "schema/src/test/resources/dev/setpoint/schema/spi/load/widget-crd.yaml");
        try (URLClassLoader loader = build(Generator.builder().schemas(crd))) {
            String head = "{'apiVersion': 'example.com/%s', 'kind': 'Widget', 'metadata': {'name': 'w'}, 'spec': %s}";

            Mapper.roundTrip(
                    loader.loadClass("p.v1.Widget"),
                    head.formatted(
                            "v1",
                            "{'port': 80, 'limit': '5%', 'mode': 'fast', 'empty': {}, 'free': {'b': [1]}, 'source': {'file': 'f'}}"));
            Mapper.roundTrip(loader.loadClass("p.v1beta1.Widget"), head.formatted("v1beta1", "{'count': 1}"));
            assertThat(work.resolve("java/p/v1alpha1")).doesNotExist();
        }
    }

    @Test
    void aDiscriminatorChoosesTheClass() throws Exception {
        try (URLClassLoader loader =
                build(Generator.builder().schemas(Files.writeString(work.resolve("api.yaml"), API)))) {
            Class<?> site = loader.loadClass("p.Site");
            String json =
                    "{'main': {'kind': 'Kiln', 'heat': 900}, 'signal': {'kind': 'Horn'}, 'link': {'via': 'Radio'}}";

            assertThat(Mapper.roundTrip(site, json).toString()).contains("Kiln{", "Horn{", "Radio{");
            assertThat(Mapper.roundTrip(site, "{'main': {'kind': 'Device'}, 'link': {'via': 'cable'}}")
                            .toString())
                    .contains("Device{", "Wire{");
            assertThat(Document.of("{main: {kind: Press}}", "d.yaml")
                            .bind(site)
                            .report()
                            .hasErrors())
                    .isTrue();
        }
    }

    private URLClassLoader build(Generator.Builder generator) throws IOException {
        generator
                .packageName("p")
                .classes(work.resolve("java"))
                .build()
                .generate()
                .orElseThrow();
        Javac.model(work.resolve("java"), work.resolve("classes"));
        return Javac.loader(work.resolve("classes"));
    }
}
