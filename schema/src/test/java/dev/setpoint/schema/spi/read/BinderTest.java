package dev.setpoint.schema.spi.read;

import static dev.setpoint.schema.spi.read.Reading.yaml;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.spi.report.Findings;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BinderTest {
    public record Model(List<String> texts, Long count, Integer small, BigInteger large) {}

    @Test
    void stringKeepsItsWrittenText() {
        assertThat(yaml("texts: [1.10, 0755, 1e3, 0x1F, True, no]\ncount: 2.0")
                        .bind(Model.class)
                        .orElseThrow())
                .isEqualTo(new Model(List.of("1.10", "0755", "1e3", "0x1F", "True", "no"), 2L, null, null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"count: 1.9", "small: 1.9", "large: 1.9", "count: 18446744073709551615", "small: 1e30"})
    void numberIsNeverCutToFit(String text) {
        assertThat(yaml(text).bind(Model.class).report().findings())
                .map(Finding::toString)
                .containsExactly(
                        "a.yaml:1:8: error: `" + text.substring(7) + "` does not fit the class Model [model.mismatch]");
    }

    @Test
    void chosenScalarsAreBoundAsText() {
        assertThat(Binder.bind(
                                yaml("{a: 0755, b: 7}").root(),
                                Object.class,
                                new Findings(),
                                node -> node.name().equals("a"))
                        .orElseThrow())
                .isEqualTo(Map.of("a", "0755", "b", 7));
    }

    @Test
    void nullIsNoModel() {
        assertThat(yaml("null").bind(Model.class).report().findings())
                .map(Finding::rule)
                .containsExactly("model.mismatch");
    }

    @Test
    void modelIsWrittenAsItsNameSays() {
        Map<String, String> model = Map.of("a", "1.10");

        assertThat(new String(Document.ofModel(model, "a").bytes(), UTF_8)).isEqualTo("a: \"1.10\"\n");
        assertThat(new String(Document.ofModel(model, "a.json").bytes(), UTF_8)).isEqualTo("{\n  \"a\": \"1.10\"\n}\n");
    }
}
