package dev.setpoint.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** A program that knows nothing of fixes builds, compares and stores findings. */
class FindingTest {
    private static final Span SPAN = new Span(1, 1, 1, 5);
    private static final Finding PLAIN =
            new Finding("field.unknown", Severity.ERROR, "unknown", null, "a.yaml", SPAN, "/nmae", null);

    @Test
    void fixesDoNotTellFindingsApart() {
        List<Fix> fixes = List.of(new Fix("Write `name`", true, List.of(new Fix.Edit(SPAN, "name"))));

        assertThat(new Finding("field.unknown", Severity.ERROR, "unknown", null, "a.yaml", SPAN, "/nmae", null, fixes))
                .isEqualTo(PLAIN)
                .hasSameHashCodeAs(PLAIN)
                .isNotEqualTo(new Finding(
                        "field.unknown", Severity.ERROR, "unknown", null, "b.yaml", SPAN, "/nmae", null, fixes));
    }

    @Test
    void oneThatWasStoredWithoutFixesIsRead() {
        Finding read = JsonMapper.shared().readValue("""
                {"rule": "field.unknown", "severity": "error", "message": "unknown", "hint": null, "file": "a.yaml",
                 "span": {"line": 1, "column": 1, "endLine": 1, "endColumn": 5}, "pointer": "/nmae", "excerpt": null}
                """, Finding.class);

        assertThat(read).isEqualTo(PLAIN);
        assertThat(read.fixes()).isEmpty();
    }
}
