package dev.setpoint.validator.internal.margo.artifact;

import static dev.setpoint.validator.internal.margo.artifact.Samples.against;
import static dev.setpoint.validator.internal.margo.artifact.Samples.deployment;
import static dev.setpoint.validator.internal.margo.artifact.Samples.findings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.spi.archive.Tarball;
import dev.setpoint.validator.spi.archive.Unpacker;
import dev.setpoint.validator.spi.chart.Chart;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ChartCheckTest {
    private static final Validator PLANT = against(Samples.PLANT);

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("dev.setpoint.validator.internal.margo.artifact.Samples#cases")
    void findsWhatTheListSaysAtThePointer(Samples.Case sample) {
        List<String> found = findings(PLANT, deployment("helm", "1.4.0", sample.assignment()));

        if (sample.rule().isEmpty()) {
            assertThat(found).isEmpty();
        } else {
            assertThat(found)
                    .singleElement()
                    .asString()
                    .startsWith("11 ")
                    .contains(sample.rule(), sample.words())
                    .doesNotContain("Zq7");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            resources=small | 11 warning chart.value-shape: parameter `p0` makes `resources` a scalar
            ports=80 | 11 warning chart.value-shape: parameter `p0` makes `ports` a scalar, where the chart `plant` has a list
            site.region.name=x | 11 warning chart.value-shape: parameter `p0` makes `site.region` a mapping
            site.region=[a, b] | 11 warning chart.value-shape: parameter `p0` makes `site.region` a list
            metrics="false" | 11 warning chart.false-as-text
            image.tag="2" | 11 error chart.values-schema
            image.tag=2 | 11 error chart.values-schema
            """)
    void judgesShapesAndTypes(String assignment, String finding) {
        assertThat(findings(PLANT, deployment("helm", "1.4.0", assignment)))
                .singleElement()
                .asString()
                .startsWith(finding);
    }

    @Test
    void schemaOfASubchartCountsOnlyWhileItIsEnabled() {
        assertThat(findings(PLANT, deployment("helm", "1.4.0", "spare.port=70000")))
                .isEmpty();
        assertThat(findings(PLANT, deployment("helm", "1.4.0", "spare.port=70000", "useSpare=true")))
                .singleElement()
                .asString()
                .startsWith("11 error chart.values-schema");
    }

    @Test
    void valuesAreThoseOfTheChosenClient() {
        Document quoted = deployment("helm", "1.4.0", "replicaCount='2'");
        Validator sandbox = Validator.builder()
                .artifact("app", Samples.PLANT)
                .client("sandbox")
                .build();

        assertThat(findings(PLANT, quoted)).isEmpty();
        assertThat(findings(sandbox, quoted)).anyMatch(line -> line.startsWith("11 error chart.values-schema"));
    }

    @Test
    void valueThatAnotherParameterHandsToTplIsRead() {
        assertThat(findings(PLANT, deployment("helm", "1.4.0", "shift=late", "banner='{{ .Values.shift }}'")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '^', quoteCharacter = '~', textBlock = """
            {{ toYaml .Values | sha256sum }} ^ replicaCont ^ false
            {{ include "missing" . }} ^ nameOverride ^ false
            {{ include "missing" . }} ^ replicaCont ^ true
            {{ include "missing" (dict "of" .Values.db) }} ^ db.anything ^ false
            {{ toYaml (index .Values .Values.which) }} ^ other.anything ^ false
            {{ toYaml (index .Values .Values.which) }} ^ replicaCont ^ true
            {{ range .Values }}{{ .enabled }}{{ end }} ^ other.enabled ^ false
            {{ range .Values }}{{ .enabled }}{{ end }} ^ replicaCont ^ true
            {{ define "r" }}{{ .a }}{{ include "r" .b }}{{ end }}{{ include "r" .Values.db }} ^ db.b.b.b.a ^ false
            {{ define "x-a" }}{{ .root.Values.far }}{{ end }}{{ include (print "x-" "a") (dict "root" $) }} ^ far ^ false
            {{ $_ := set .Values "alias" .Values.db }}{{ .Values.alias.host }} ^ db.host ^ false
            {{ $_ := set . "Values" (deepCopy .Values) }} ^ replicaCont ^ true
            {{ $c := deepCopy . }}{{ $_ := set $c "Values" .Values.db }}{{ $c.Values.host }} ^ db.host ^ false
            {{ $d := dict }}{{ $_ := set $d "k" .Values.db }}{{ $d.k.host }} ^ db.host ^ false
            {{ $d := dict }}{{ $_ := set $d "k" .Values.db }}{{ $d.k.host }} ^ db.hots ^ true
            {{ tpl .Values.text .Values.db }} ^ db.host ^ false
            {{ tpl .Values.text .Values }} ^ site ^ false
            {{ tpl .Values.text (dict "of" .Values) }} ^ site ^ false
            {{ tpl .Values.text (dict "Values" .Values) }} ^ site ^ true
            {{ tpl "{{ .Values.site }}" . }} ^ site ^ false
            {{ tpl (printf "{{ .Values.%s }}" "site") . }} ^ site ^ false
            {{ define "v" }}{{ toYaml .Values | trim }}{{ end }}{{ include "v" . | indent 2 }} ^ replicaCont ^ false
            {{ define "v" }}{{ toYaml .Values | trim }}{{ end }}{{ (include "v" . | fromYaml).db }} ^ replicaCont ^ true
            {{ define "v" }}{{ toYaml .Values }}{{ end }}{{ (include "v" . | fromYaml).db.ports }} ^ db.ports ^ false
            {{ define "v" }}{{ toYaml (get . .k) }}{{ end }}{{ (include "v" .Values | fromYaml).ports }} ^ db.ports ^ false
            {{ $s := .Values }}{{ range split "." "db" }}{{ $s = get $s . }}{{ end }}{{ $s.size }} ^ db.size ^ false
            {{ $s := .Values }}{{ range split "." "db" }}{{ $s = get $s . }}{{ end }}{{ $s.size }} ^ db.prot ^ true
            {{ $s := .Values.db }}{{ range split "." .Values.at }}{{ $s = get $s . }}{{ end }}{{ $s.size }} ^ db.a.b.size ^ false
            {{ .Values.YAML }} ^ db.other ^ false
            {{ (.Values.Table "db").other }} ^ db.other ^ false
            {{ define "dump" }}{{ toYaml .Values }}{{ end }} ^ replicaCont ^ true
            {{ define "dump" }}{{ toYaml .Values }}{{ end }} ^ other ^ false
            {{ if not .Values.db }}{{ fail (printf "bad: %v" .Values) }}{{ end }} ^ replicaCont ^ true
            {{ len .Values.db }} ^ db.other ^ false
            {{ toYaml (get .Values .Values.which) }}{{ .Values.cache.size }}{{ (get .Values .Values.which).on }} ^ cahce.size ^ true
            {{ if }}{{ end }}{{ end }}{{ ) ( | }}{{ $x := }}{{ "open ^ replicaCont ^ true
            """)
    void saysNothingWhereItCannotTell(String template, String pointer, boolean warns) throws IOException {
        Path chart = chart("values.yaml", "{replicaCount: 1, db: {port: 1}}", "templates/t.yaml", template);

        assertThat(findings(against(chart), deployment("helm", "1.0.0", pointer + "=x")))
                .hasSize(warns ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({"http://json-schema.org/draft-07/schema#, 1", "https://json-schema.org/draft/2020-12/schema, 0"})
    void formatCountsOnlyWhereHelmChecksIt(String draft, int errors) throws IOException {
        String schema = "{'$schema': '" + draft + "', 'properties': {'url': {'format': 'uri'}}}";
        Path chart = chart("values.schema.json", schema.replace('\'', '"'));

        assertThat(findings(against(chart), deployment("helm", "1.0.0", "url=nowhere")))
                .hasSize(errors);
    }

    @Test
    void mappingMayTakeThePlaceOfYamlInAText() throws IOException {
        Path chart = chart(
                "values.yaml", "{affinity: 'nodeAffinity: {}', mode: fast}",
                "templates/t.yaml", "{{ typeOf .Values.affinity }}{{ typeOf .Values.mode }}");

        assertThat(findings(against(chart), deployment("helm", "1.0.0", "affinity.a=x", "mode.a=x")))
                .singleElement()
                .asString()
                .startsWith("12 warning chart.value-shape");
    }

    @Test
    void defaultsAreReadAsHelmReadsThem() throws IOException {
        Chart chart = Chart.read(chart("values.yaml", "{rows: 10_000, mode: 0644, debug: off}"));

        assertThat(chart.defaults()).hasToString("{\"rows\":10000,\"mode\":420,\"debug\":false}");
    }

    @Test
    void subchartThatIsNotThereTakesAnything() throws IOException {
        Path chart = chart("Chart.yaml", "{apiVersion: v2, name: c, version: 1.0.0, dependencies: [{name: db}]}");

        assertThat(findings(against(chart), deployment("helm", "1.0.0", "db.a=x", "global.a=x", "bd.a=x")))
                .singleElement()
                .asString()
                .startsWith("13 warning chart.unread-pointer");
    }

    @Test
    void discouragedFeaturesMakeOneWarning() throws IOException {
        Path chart = chart(
                "Chart.yaml", "{apiVersion: v1, name: c, version: 1.0.0}",
                "crds/a.yaml", "",
                "templates/a.yaml", "  helm.sh/hook: post-install\n{{ (lookup \"v1\" \"Secret\" \"a\" \"b\").data }}");

        assertThat(findings(against(chart), deployment("helm", "1.0.0")))
                .singleElement()
                .asString()
                .startsWith("9 warning chart.not-portable")
                .contains("`lookup`, hooks, CRDs, chart API v1");
    }

    @Test
    void versionMustBeTheRevision() throws IOException {
        Path chart = chart("Chart.yaml", "{apiVersion: v2, name: c, version: v1.0.0+b7}");

        assertThat(findings(against(chart), deployment("helm", "1.0.0_b7"))).isEmpty();
        assertThat(findings(against(chart), deployment("helm", "1.0.1")))
                .singleElement()
                .asString()
                .startsWith("9 error chart.other-version");
    }

    @Test
    void descriptionMayLeaveARequiredValueToItsDeployments() throws IOException {
        Path chart = chart("values.schema.json", """
                {"required": ["token", "site"], "properties": {"token": {"minLength": 8}, "far": {"$ref": "other.json"}}}""");
        Document description = Document.of("""
                apiVersion: v1
                id: kiln
                metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
                deploymentProfiles:
                  - type: helm
                    id: cluster
                    components: [{name: app, properties: {repository: "oci://example.com/app", revision: 1.0.0}}]
                  - type: compose
                    id: device
                    components: [{name: app, properties: {repository: "oci://example.com/box", revision: 1.0.0}}]
                parameters:
                  token: {targets: [{pointer: token, components: [app]}, {pointer: API_TOKEN, components: [app]}]}
                  slip: {targets: [{pointer: tokn.name, components: [app]}]}
                """, "margo.yaml");

        assertThat(findings(against(chart), description))
                .filteredOn(line -> line.contains(" chart.") || line.contains(" artifact."))
                .satisfiesExactly(
                        missing -> assertThat(missing)
                                .startsWith("7 error chart.values-schema")
                                .contains("`site`")
                                .doesNotContain("`token`"),
                        slip -> assertThat(slip).startsWith("13 warning chart.unread-pointer"));
    }

    @Test
    void archivesAreReadInsideArchivesAndUnderLimits() throws IOException {
        byte[] inner = Tarball.pack(Map.of("db/Chart.yaml", bytes("name: db"), "db/values.yaml", bytes("port: 1")));
        Path archive = Files.write(
                folder.resolve("c.tgz"),
                Tarball.pack(Map.of(
                        "c/Chart.yaml",
                        bytes("{apiVersion: v2, name: c, version: 1.0.0}"),
                        "c/charts/db-1.0.0.tgz",
                        inner)));
        Map<String, byte[]> many = new HashMap<>();
        IntStream.rangeClosed(0, Unpacker.MAX_ENTRIES).forEach(i -> many.put("c/" + i, new byte[0]));

        assertThat(Chart.read(archive).values().keys().get("db").keys()).containsOnlyKeys("port");
        assertThatThrownBy(() -> Chart.read(Tarball.pack(many))).hasMessage("it has more than 20000 files and folders");
        Files.write(archive, Arrays.copyOf(Files.readAllBytes(archive), 60));
        assertThat(findings(against(archive), deployment("helm", "1.0.0")))
                .singleElement()
                .asString()
                .startsWith("8 error artifact.unreadable")
                .contains("it is cut short");
    }

    private Path chart(String... files) throws IOException {
        return Samples.write(Samples.write(folder, "Chart.yaml", "{apiVersion: v2, name: c, version: 1.0.0}"), files);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
