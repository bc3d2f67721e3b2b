package dev.setpoint.schema.internal.linkml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.YamlWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The language beyond the compliance suite: each case is a schema with data that it must accept or refuse. */
class VerdictsTest {
    @TestFactory
    Stream<DynamicTest> schemasGiveTheirVerdicts() throws IOException {
        return Fixtures.cases("verdicts.yaml").stream().map(each -> dynamicTest(each.name(), () -> check(each)));
    }

    private static void check(Node each) throws IOException {
        Schema schema = Schema.loader()
                .rootClass("C")
                .exactRanges(each.has("exact"))
                .load(Fixtures.document(
                        Fixtures.withHeader(YamlWriter.write(Trees.toJson(each.get("schema")))), "schema.yaml"))
                .orElseThrow();
        List<String> wrong = new ArrayList<>();
        for (String expected : List.of("valid", "warned", "invalid")) {
            for (Node data : each.get(expected).items()) {
                Report report = schema.validate(Fixtures.document(data));
                String verdict = report.hasErrors() ? "invalid" : report.warnings() > 0 ? "warned" : "valid";
                if (!verdict.equals(expected)) {
                    wrong.add(Trees.toJson(data) + " should be " + expected + ": " + report);
                }
            }
        }
        assertThat(wrong).as(each.name()).isEmpty();
    }
}
