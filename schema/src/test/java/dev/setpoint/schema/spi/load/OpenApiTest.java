package dev.setpoint.schema.spi.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenApiTest {
    private static final String API = """
            openapi: 3.0.3
            info: {title: Plant, version: "1"}
            paths: {}
            components:
              schemas:
                Site:
                  type: object
                  required: [id]
                  example: {type: plant}
                  properties:
                    id: {type: string, readOnly: true}
                    note: {type: string, nullable: true}
                    mode: {type: string, nullable: true, enum: [fast]}
                    load: {type: number, maximum: 1, exclusiveMaximum: true}
                    main: {nullable: true, allOf: [$ref: '#/components/schemas/Device']}
                    link:
                      oneOf: [$ref: '#/components/schemas/Wire', $ref: '#/components/schemas/Radio']
                      discriminator: {propertyName: via, mapping: {cable: '#/components/schemas/Wire', fibre: Wire}}
                    signal: {$ref: '#/components/schemas/Signal'}
                Wire: {type: object, properties: {via: {type: string}, length: {type: integer}}}
                Radio: {type: object, properties: {via: {type: string}, band: {type: integer}}}
                Device:
                  type: object
                  required: [kind]
                  properties: {kind: {type: string}}
                  discriminator: {propertyName: kind}
                Oven: {allOf: [$ref: '#/components/schemas/Device', {required: [heat], properties: {heat: {type: integer}}}]}
                Kiln: {allOf: [$ref: '#/components/schemas/Oven']}
                Signal:
                  properties: {kind: {type: string}}
                  oneOf: [$ref: '#/components/schemas/Lamp', $ref: '#/components/schemas/Horn']
                  discriminator: {propertyName: kind}
                Lamp: {allOf: [$ref: '#/components/schemas/Signal', {properties: {watts: {type: integer}}}]}
                Horn: {allOf: [$ref: '#/components/schemas/Signal']}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Site   | {note: null, main: null}          |
            Site   | {id: null}                        | value.type /id
            Site   | {mode: null}                      | value.enum /mode
            Site   | {load: 1}                         | value.range /load
            Site   | {link: {via: cable}}              |
            Site   | {link: {via: fibre, band: x}}     |
            Site   | {link: {via: Radio, band: x}}     | value.type /link/band
            Site   | {link: {via: Wire}}               | value.enum /link/via
            Site   | {link: {length: 1}}               | field.missing /link
            Site   | {main: {kind: Device}}            |
            Site   | {main: {kind: Kiln, heat: 1}}     |
            Site   | {main: {kind: Kiln}}              | field.missing /main
            Site   | {main: {kind: Press}}             | value.enum /main/kind
            Site   | {signal: {kind: Horn}}            |
            Site   | {signal: {kind: Lamp, watts: x}}  | value.type /signal/watts
            Device | {kind: Oven, heat: x}             | value.type /heat
            Lamp   | {kind: Lamp, watts: 1}            |
            """)
    void checksADocumentAgainstAComponent(String component, String data, String expected) throws IOException {
        Checked<Schema> schema = Schema.loader().rootClass(component).load(Document.of(API, "api.yaml"));

        assertThat(schema.report().findings()).isEmpty();
        assertThat(schema.orElseThrow().validate(Document.of(data, "d.yaml")).findings())
                .extracting(finding -> finding.rule() + " " + finding.pointer())
                .containsExactly(expected == null ? new String[0] : new String[] {expected});
    }

    @Test
    void asksWhichComponentIsMeant() throws IOException {
        assertThat(Schema.loader().load(Document.of(API, "api.yaml")).report().findings())
                .singleElement()
                .extracting(Finding::hint)
                .asString()
                .contains("`Site`, `Wire`")
                .doesNotContain("__");
    }

    @Test
    void readsAnotherFileInTheDialectOfTheDescription(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("common.yaml"), "Note: {type: string, nullable: true}");
        String api = "{openapi: %s, components: {schemas: {Notes: {items: {$ref: 'common.yaml#/Note'}}}}}";
        Checked<Schema> old = Schema.load(Files.writeString(folder.resolve("old.yaml"), api.formatted("3.0.0")));
        Checked<Schema> later = Schema.load(Files.writeString(folder.resolve("later.yaml"), api.formatted("3.1.0")));

        assertThat(old.orElseThrow().validate(Document.of("[null]", "d.json")).errors())
                .isZero();
        assertThat(later.orElseThrow().validate(Document.of("[null]", "d.json")).errors())
                .isOne();
        assertThat(later.report().findings()).extracting(Finding::rule).containsExactly("schema.ignored-keyword");
    }
}
