package dev.setpoint.schema.spi.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Schema;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CrdTest {
    private static final String BARE = "<<: {apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}";

    @Test
    void givesTheVerdictsOfTheApiServer() throws IOException {
        Schema direct = load(resource("widget-crd.yaml")).orElseThrow();
        for (Schema schema : List.of(direct, load(direct.toJsonSchema()).orElseThrow())) {
            List<String> wrong = resource("widgets.txt")
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .filter(line -> !String.join(" ", rules(schema, line.split(" +", 2)[1]))
                            .equals(line.split(" ", 2)[0].replace("valid", "")))
                    .map(line -> line + " gives " + rules(schema, line.split(" +", 2)[1]))
                    .toList();
            assertThat(wrong).isEmpty();
        }
    }

    @Test
    void choosesAmongTheKindsOfAManifest() throws IOException {
        String widgets = resource("widget-crd.yaml");
        Document manifest = Document.of(
                "kind: Namespace\n---\n" + widgets + "---\n" + widgets.replace("idget", "adget"), "all.yaml");

        assertThat(rules(Schema.loader().load(manifest).orElseThrow(), "kind: Wadget"))
                .isEmpty();
        assertThat(rules(Schema.loader().rootClass("Widget").load(manifest).orElseThrow(), "kind: Wadget"))
                .containsExactly("value.enum");
        assertThat(rules(
                        Schema.loader()
                                .rootClass("Widget.v1beta1")
                                .load(manifest)
                                .orElseThrow(),
                        "spec: {count: 1}"))
                .containsExactly("value.enum");
        assertThat(Schema.loader().rootClass("Gadget").load(manifest).report().findings())
                .extracting(Finding::rule)
                .containsExactly("schema.unknown-class");
    }

    @Test
    void saysWhatItCannotReadOrEnforce() throws IOException {
        String crd = resource("widget-crd.yaml");

        for (String broken : List.of(
                crd.replace("k8s.io/v1", "k8s.io/v1beta1"),
                crd.replace("served: true", "served: false"),
                crd.replace("group:", "grp:"))) {
            assertThat(load(broken).report().findings())
                    .extracting(Finding::rule)
                    .containsExactly("schema.invalid-crd");
        }
        assertThat(load(crd.replace(
                                "empty: {type: object",
                                "empty: {type: object, x-kubernetes-validations: [{rule: 'true'}]"))
                        .report()
                        .findings())
                .extracting(Finding::rule)
                .containsExactly("schema.not-enforced");
    }

    @Test
    void judgesAkrisFilesByItsCrdsAlone() throws IOException {
        Path akri = Path.of(System.getProperty("setpoint.corpus", "absent"), "akri");
        assumeTrue(Files.isDirectory(akri), "the corpus is absent");
        Checked<Schema> both = load(Files.readString(akri.resolve("akri-configuration-crd.yaml")) + "\n"
                + Files.readString(akri.resolve("akri-instance-crd.yaml")));

        assertThat(both.report().findings()).isEmpty();
        for (String line : Files.readAllLines(akri.resolve("index.tsv"))) {
            String[] row = line.split("\t", -1);
            if (row[2].equals("akri.sh/v0")) {
                // Only Akri's webhook looks inside a Pod.
                boolean valid = row[3].equals("valid") || row[0].startsWith("webhook");
                assertThat(both.orElseThrow()
                                .validate(Document.read(akri.resolve(row[0])))
                                .hasErrors())
                        .as(row[0])
                        .isEqualTo(!valid);
            }
        }
    }

    private static List<String> rules(Schema schema, String members) {
        return schema.validate(Document.of("{" + BARE + ", " + members + "}", "d.yaml")).findings().stream()
                .map(Finding::rule)
                .toList();
    }

    private static Checked<Schema> load(String text) throws IOException {
        return Schema.loader().load(Document.of(text, "crd.yaml"));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = CrdTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
