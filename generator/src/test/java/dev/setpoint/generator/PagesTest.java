package dev.setpoint.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PagesTest {
    @TempDir
    Path work;

    @Test
    void aFieldShowsItsOwnTypeWhateverASubclassMakesOfIt() throws IOException {
        generate("classes: {Link: {attributes: {to: {}}}, Count: {is_a: Link, slot_usage: {to: {range: integer}}}}");
        assertThat(work.resolve("Link.md")).content().contains("| [`to`](slots/to.md) | string |", "string to");
        assertThat(work.resolve("Count.md")).content().contains("| [`to`](slots/to.md) | integer |", "integer to");
    }

    @Test
    void anIndexHasNoDiagramThatMermaidWouldRefuse() throws IOException {
        generate(IntStream.range(0, 250)
                .mapToObj(i -> "  C" + i + ": {attributes: {" + "a".repeat(200) + ": {}}}\n")
                .collect(Collectors.joining("", "classes:\n", "")));
        assertThat(work.resolve("index.md")).content().doesNotContain("mermaid");
        assertThat(work.resolve("C1.md")).content().contains("mermaid");
    }

    private void generate(String body) throws IOException {
        Path schema = Schemas.write(work.resolve("schema.yaml"), body);
        Generator.builder().schemas(schema).docs(work).build().generate().orElseThrow();
    }
}
