package dev.setpoint.schema.spi.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class SharingImportsTest {
    private final SchemaCompiler whole = new SchemaCompiler(LoadOptions.of(null, null, false, null, Limits.DEFAULT));

    @TempDir
    Path work;

    @Test
    void aLaterSchemaGetsWhatItReachesAndNoMore() throws IOException {
        write("shared", "", """
                enums: {Mode: {permissible_values: {auto: }}}
                slots: {mode: {range: Mode}}
                classes:
                  Thing: {}
                  Pump: {is_a: Thing, slots: [mode]}
                  Jet: {is_a: Pump}
                  Valve: {is_a: Thing}
                  Tagged: {apply_to: [Pump], attributes: {tag: }}
                """);
        Path first = write("first", "shared", "classes: {First: {}}");
        Path second = write("second", "shared", "classes: {Second: {attributes: {pump: {range: Pump}}}}");
        SchemaCompiler sharing = whole.sharingImports(false);

        assertThat(definitions(sharing, first)).isEqualTo(definitions(whole, first));
        JsonNode excerpt = definitions(sharing, second);
        assertThat(excerpt.propertyNames())
                .contains("Pump", "Jet", "Thing", "Mode")
                .doesNotContain("Valve");
        JsonNode all = definitions(whole, second);
        excerpt.forEachEntry((name, definition) -> assertThat(definition).isEqualTo(all.get(name)));
    }

    private static JsonNode definitions(SchemaCompiler compiler, Path file) throws IOException {
        return compiler.compile(file).orElseThrow().model().json().path("$defs");
    }

    private Path write(String name, String imports, String body) throws IOException {
        String header = "id: https://example.com/%1$s\nname: %1$s\nimports: [linkml:types, %2$s]\n";
        return Files.writeString(work.resolve(name + ".yaml"), header.formatted(name, imports) + body);
    }
}
