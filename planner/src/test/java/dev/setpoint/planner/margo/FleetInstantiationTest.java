package dev.setpoint.planner.margo;

import static dev.setpoint.planner.margo.Samples.example;
import static dev.setpoint.planner.margo.Samples.findings;
import static dev.setpoint.planner.margo.Samples.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Severity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FleetInstantiationTest {
    private static final String FILE = "com-example-vibration-monitor.yaml";

    @TempDir
    Path folder;

    @Test
    void writesEachDeviceThatFitsAndASecondRunChangesNothing() throws IOException {
        Document small = Document.of(text(device("small")).replace("16Gi", "2Gi"), "small.json");
        FleetInstantiation fleet = FleetInstantiation.of(
                        example("margo.yaml"), List.of(device("gw/a"), small, device("b")))
                .values(example("site.yaml"));

        FleetDeployments first = fleet.over(folder).orElseThrow();
        first.writeTo(folder);

        assertThat(first.devices())
                .map(Object::toString)
                .containsExactly("b: created", "gw/a: created", "small: unfit");
        assertThat(first.devices().get(2).reasons()).anyMatch(reason -> reason.contains("`4Gi` of memory"));
        // The id is a stored format: fleets that were rolled out depend on it.
        assertThat(folder.resolve("gw/a/" + FILE)).content().startsWith("id: 68812aa1-8e9c-3cd9-a1d7-c1b19b1fb7ed\n");
        assertThat(fleet.over(folder).orElseThrow().hasChanges()).isFalse();
    }

    @Test
    void valueComesFromSetElseSitesElseValuesElseTheDeploymentElseTheDefault() throws IOException {
        FleetInstantiation fleet = fleet("a");
        List<String> rates = new ArrayList<>(List.of(rateAfter(fleet)));

        rateAfter(fleet("a").set("sampleRate", "500"));
        rates.add(rateAfter(fleet));
        rates.add(rateAfter(fleet.values(Document.of("sampleRate: 400", "values.yaml"))));
        rates.add(rateAfter(fleet.sites(Document.of("device,sampleRate\na,\n", "sites.csv"))));
        rates.add(rateAfter(fleet.sites(Document.of("device,sampleRate\na,300\n", "sites.csv"))));
        rates.add(rateAfter(fleet.set("sampleRate", "200")));

        assertThat(rates).containsExactly("1000", "500", "400", "400", "300", "200");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            s.csv  ! device;sampleRate\\r\\na;300
            s.tsv  ! sampleRate\\tdevice\\n300\\ta
            s.yaml ! [{device: a, sampleRate: 300}]
            s.yaml ! {a: {sampleRate: 300}}
            """)
    void tableMayBeOfAnyForm(String name, String table) throws IOException {
        assertThat(rateAfter(fleet("a").sites(Document.of(table.translateEscapes(), name))))
                .isEqualTo("300");
    }

    @Test
    void cellOfAListHasBarsOrBrackets() throws IOException {
        Document description = Document.of(
                text(example("margo.yaml"))
                        .replace("dataType: integer", "dataType: 'array[integer]'")
                        .replace("value: 1000", "value: [1000]"),
                "margo.yaml");

        FleetDeployments made = FleetInstantiation.of(description, List.of(device("a"), device("b")))
                .values(example("site.yaml"))
                .sites(Document.of("device,sampleRate\na,100|200\nb,\"[100, 200]\"\n", "sites.csv"))
                .over(Map.of())
                .orElseThrow();

        assertThat(made.devices())
                .hasSize(2)
                .allSatisfy(each -> assertThat(text(each.deployment().orElseThrow()))
                        .containsIgnoringWhitespaces("value: - 100 - 200"));
    }

    @Test
    void eachMistakeInTheTableIsAtItsCellAndShowsNoSecret() throws IOException {
        Checked<FleetDeployments> made = fleet("a", "b", "line-1")
                .only("a")
                .sites(Document.of("""
                        device,sampleRate,storePassword,lin
                        a,300,hunter2,x
                        b,fast,hunter2,
                        line1,300,hunter2,
                        a,300,hunter2,
                        ,300,hunter2,
                        """, "sites.csv"))
                .over(folder);

        assertThat(made.report().findings())
                .filteredOn(finding -> finding.severity() == Severity.ERROR)
                .map(finding -> finding.span().line() + ":" + finding.span().column() + " " + finding.rule())
                .containsExactly(
                        "1:33 parameter.unknown",
                        "3:3 parameter.type",
                        "4:1 sites.unknown-device",
                        "5:1 sites.duplicate-device",
                        "6:1 sites.form");
        assertThat(made.report().findings())
                .noneMatch(finding -> (finding + " " + finding.excerpt()).contains("hunter2"));
    }

    @ParameterizedTest
    @CsvSource({"'device,sampleRat', parameter.unknown", "'Device,sampleRate', sites.form"})
    void headerIsCheckedThoughThereAreNoRows(String header, String rule) throws IOException {
        Checked<FleetDeployments> made =
                fleet("a").sites(Document.of(header, "sites.csv")).over(folder);

        assertThat(made.report().findings()).map(Finding::rule).containsExactly(rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            table.syntax         ! device,line,storePassword\\na,"x,hunter2
            sites.form           ! Device,line,storePassword\\na,x,hunter2
            sites.unknown-device ! device,line,storePassword\\nb,x,hunter2
            """)
    void faultyTableIsOneMistakeThoughItsValuesGoMissing(String rule, String table) throws IOException {
        List<Finding> findings = FleetInstantiation.of(example("margo.yaml"), List.of(device("a")))
                .sites(Document.of(table.translateEscapes(), "sites.csv"))
                .over(Map.of())
                .report()
                .findings();

        assertThat(findings).map(Finding::rule).containsExactly(rule);
        assertThat(String.valueOf(findings.get(0).excerpt())).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"..", "a/../b", "./a", "/a", "a//b", ".setpoint-writing"})
    void deviceIdThatLeavesItsFolderIsAnError(String id) throws IOException {
        assertThat(fleet("ok", id).over(folder).report().findings())
                .filteredOn(finding -> finding.severity() == Severity.ERROR)
                .map(finding -> finding.pointer() + " " + finding.rule())
                .containsExactly("/properties/id device.unsafe-id");
    }

    @Test
    void whatManyDevicesHaveAlikeIsOneFinding() throws IOException {
        List<Document> devices = List.of(device("a"), device("b"), device("c"), device("d"));

        assertThat(findings(FleetInstantiation.of(example("margo.yaml"), devices)
                        .set("storePassword", "x")
                        .over(Map.of())))
                .containsExactly("margo.yaml:33:3: error: parameter `line` has no default and is given no value"
                        + " (on `a`, `b`, `c` and 1 more) [parameter.missing]");
        assertThat(findings(fleet("a", "b").over(Map.of())))
                .containsExactly("margo.yaml:42:3: warning: the secret parameter `storePassword` is written in clear"
                        + " (on `a`, `b`) [secret.in-clear]");
    }

    @Test
    void onlyPicksTheCanaryAndAnImmutableValueStays() throws IOException {
        fleet("a-1", "a-1/child", "b").over(folder).orElseThrow().writeTo(folder);

        assertThat(fleet("a-1", "a-1/child", "b")
                        .set("sampleRate", "200")
                        .only("a-*")
                        .over(folder)
                        .orElseThrow()
                        .devices())
                .map(Object::toString)
                .containsExactly("a-1: updated");
        assertThat(fleet("b").set("line", "other").over(folder).report().findings())
                .map(Finding::rule)
                .containsExactly("parameter.immutable");
    }

    @Test
    void fileThatChangedInTheMeantimeIsNotReplaced() throws IOException {
        fleet("a").over(folder).orElseThrow().writeTo(folder);
        FleetDeployments stale =
                fleet("a").set("sampleRate", "200").over(folder).orElseThrow();
        rateAfter(fleet("a").set("sampleRate", "300"));

        assertThatIOException().isThrownBy(() -> stale.writeTo(folder));
        assertThat(rateAfter(fleet("a"))).isEqualTo("300");
    }

    private String rateAfter(FleetInstantiation fleet) throws IOException {
        fleet.over(folder).orElseThrow().writeTo(folder);
        return Files.readString(folder.resolve("a/" + FILE)).replaceFirst("(?s).*sampleRate:\\s+value: (\\S+).*", "$1");
    }

    private static FleetInstantiation fleet(String... ids) throws IOException {
        List<Document> devices = new ArrayList<>();
        for (String id : ids) {
            devices.add(device(id));
        }
        return FleetInstantiation.of(example("margo.yaml"), devices).values(example("site.yaml"));
    }

    private static Document device(String id) throws IOException {
        return Document.of(text(example("device.json")).replace("press-shop-1", id), "device.json");
    }
}
