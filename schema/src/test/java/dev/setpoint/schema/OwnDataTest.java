package dev.setpoint.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Classes from file names, references between documents, and tables. */
class OwnDataTest {
    private static final String PLANT = """
            id: https://example.com/plant
            name: plant
            imports: [linkml:types]
            default_range: string
            classes:
              Plant:
                tree_root: true
                attributes:
                  devices: {range: Device, multivalued: true, inlined_as_list: true}
                  rooms: {range: Room, multivalued: true, inlined: true}
              Device:
                attributes:
                  id: {identifier: true}
                  kind: {designates_type: true}
                  room: {range: Room}
              Fan:
                is_a: Device
                attributes:
                  rpm: {range: integer, required: true, maximum_value: 3000}
                  flow: {range: float}
                  quiet: {range: boolean}
                  serial_number:
                  speeds: {range: integer, multivalued: true}
                  password:
              Pump:
                is_a: Device
                attributes:
                  rpm:
              Room:
                attributes:
                  id: {identifier: true}
                  fans: {range: Fan, multivalued: true}
                  owner: {any_of: [{range: Device}, {range: string}]}
                  cooler: {range: Device, any_of: [{range: Fan}]}
              air duct:
                attributes:
                  from: {range: Device}
            """;
    private static final Schema BY_NAME = load(Schema.loader().classFromName(true), PLANT);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            in/Fan-001.yaml  | {id: f, rpm: 9}            |
            Fan.json         | {"id": "f"}                | field.missing
            Fan-001.yaml     | {id: f, rpm: 9, kind: Pump} | value.enum
            Device-x-y.yaml  | {id: f, kind: Fan, rpm: x} | value.type
            AirDuct-1.yaml   | {from: f}                  |
            air duct-1.yaml  | {from: f}                  |
            north.yaml       | {devices: []}              |
            Fna-001.yaml     | {devices: []}              | document.unknown-class
            fan-001.yaml     | {devices: []}              | document.unknown-class
            Boiler-001.yaml  | {devices: []}              | document.unknown-class
            """)
    void nameGivesTheClass(String name, String text, String rule) {
        assertThat(BY_NAME.validate(Document.of(text, name)).findings())
                .extracting(Finding::rule)
                .isEqualTo(rule == null ? List.of() : List.of(rule));
    }

    @Test
    void namedRootServesNamesOfNoClass() {
        Schema schema = load(Schema.loader().classFromName(true).rootClass("Room"), PLANT);

        assertThat(schema.validate(Document.of("id: r", "Boiler-1.yaml")).findings())
                .isEmpty();
        assertThat(schema.validate(Document.of("id: r", "Fna-1.yaml"))
                        .findings()
                        .get(0)
                        .hint())
                .startsWith("the closest class is `Fan`");
    }

    @Test
    void misnamedExampleDoesNotPassAsRejected(@TempDir Path folder) throws IOException {
        Path example = Files.writeString(folder.resolve("Fna-1.yaml"), "id: f");
        List<Report> reports = new ArrayList<>();

        Checker.of(BY_NAME).test(List.of(), List.of(example), (name, report) -> reports.add(report));

        assertThat(Report.combine(reports).findings())
                .extracting(Finding::rule)
                .containsExactly("document.unknown-class");
    }

    @Test
    void referencesReachAcrossFilesFormsAndSubclasses() {
        assertThat(together(
                        "Plant.yaml",
                                "{devices: [{id: f1, kind: Fan, rpm: 1, room: hall}], rooms: {roof: {fans: [f1, f2]}, attic: }}",
                        "Fan.csv", "id,rpm,room\nf2,1,roof\nf3,1,attic",
                        "Room.yaml", "{id: hall, owner: somebody, cooler: f3}",
                        "AirDuct.yaml", "- from: f1\n- from: f3"))
                .isEmpty();
    }

    @Test
    void faultyReferenceGetsTheClosestIdentifier() {
        assertThat(together(
                        "Plant.yaml",
                                "devices:\n- {id: fan-1, kind: Fan, rpm: 1}\n- {id: pump-1, kind: Pump, room: hall}",
                        "Room.yaml", "id: hal\nfans: [fan-l, pump-1]\ncooler: pump-1"))
                .containsExactly(
                        "Plant.yaml:3:34: error: no `Room` has the identifier `hall` [reference.unknown] the closest identifier is `hal`",
                        "Room.yaml:2:8: error: no `Fan` has the identifier `fan-l` [reference.unknown] the closest identifier is `fan-1`",
                        "Room.yaml:2:15: error: `pump-1` must name an instance of `Fan`, but names the `Pump` at Plant.yaml:3 [reference.wrong-class] correct it, or add the file that defines it to the paths",
                        "Room.yaml:3:9: error: `pump-1` must name an instance of `Fan`, but names the `Pump` at Plant.yaml:3 [reference.wrong-class] correct it, or add the file that defines it to the paths");
    }

    @Test
    void closestIdentifierIsFoundAmongThousands() {
        String fans =
                IntStream.range(0, 3000).mapToObj(i -> "fan-" + i + "-east,1\n").collect(Collectors.joining());

        assertThat(together("Fan.csv", "id,rpm\n" + fans, "Room.yaml", "{id: r, fans: [xan-1777-east, fan-2999-eats]}"))
                .extracting(line -> line.replaceFirst(".* is ", ""))
                .containsExactly("`fan-1777-east`", "`fan-2999-east`");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{devices: [{id: 'ex:f1'", "{devises: [{id: 'ex:f1'}]}"})
    void objectInABrokenPlaceIsNotMissingAsWell(String broken) {
        assertThat(together("Plant.yaml", broken, "Room.yaml", "{id: r, fans: ['ex:f1', other]}"))
                .hasSize(2)
                .last()
                .asString()
                .contains("`other`");
    }

    @Test
    void cellsAreTypedByTheirSlot() {
        Document table = Document.of(
                "Fans;;\r\nID;RPM;Flow;quiet;Serial Number;speeds\r\n007; 900;1,5;TRUE;1.10;1 | 2\r\nno;8;;;a|b;[3]\r\n",
                "Fan.csv");

        assertThat(BY_NAME.read(table, Object.class).orElseThrow().toString())
                .isEqualTo(
                        "[{id=007, rpm=900, flow=1.5, quiet=true, serial_number=1.10, speeds=[1, 2]}, {id=no, rpm=8, serial_number=a|b, speeds=[3]}]");
    }

    @Test
    void designatorChoosesTheTypeOfACell() {
        Document table = Document.of("id\tkind\trpm\na\tFan\t9\nb\tPump\t9\n", "Device.tsv");

        assertThat(BY_NAME.read(table, Object.class).orElseThrow())
                .isEqualTo(List.of(
                        Map.of("id", "a", "kind", "Fan", "rpm", 9), Map.of("id", "b", "kind", "Pump", "rpm", "9")));
    }

    @Test
    void findingsPointAtTheCellAndAtTheHeaderOnce() {
        assertThat(places("id,rpm,flow,qiuet\na,fast,\"1,250\",true\nb,,1,true\na,3001,,"))
                .containsExactly(
                        "1:13 field.unknown",
                        "2:3 value.type",
                        "2:8 value.type",
                        "3:3 field.missing",
                        "4:1 value.duplicate",
                        "4:3 value.range");
        assertThat(places("id,flow\na,1\nb,2")).containsExactly("1:1 field.missing");
        assertThat(places("Fans,hall 3\nid,rpm\na,1")).containsExactly("1:1 table.header");
    }

    @Test
    void secretCellIsHiddenInTheExcerpt() {
        Report report = BY_NAME.validate(Document.of("id,password,rpm\na,hunter2,x", "Fan.csv"));

        assertThat(report.findings().get(0).excerpt().text())
                .startsWith("a,")
                .endsWith(",x")
                .doesNotContain("hunter2");
    }

    @Test
    void jsonSchemaMayDescribeARowOrTheList() {
        String row = "{type: object, properties: {n: {type: integer}, on: {enum: [true]}}, required: [n]}";

        for (String schema : List.of(row, "{type: array, items: " + row + "}")) {
            assertThat(load(Schema.loader(), schema)
                            .read(Document.of("n,on\n1,true", "t.csv"), Object.class)
                            .orElseThrow())
                    .isEqualTo(List.of(Map.of("n", 1, "on", true)));
        }
    }

    private static List<String> places(String table) {
        return BY_NAME.validate(Document.of(table, "Fan.csv")).findings().stream()
                .map(finding -> finding.span().line() + ":" + finding.span().column() + " " + finding.rule())
                .toList();
    }

    private static List<String> together(String... namesAndTexts) {
        List<Document> documents = IntStream.range(0, namesAndTexts.length / 2)
                .mapToObj(i -> Document.of(namesAndTexts[2 * i + 1], namesAndTexts[2 * i]))
                .toList();
        List<String> lines = new ArrayList<>();
        Checker.together(BY_NAME, Limits.DEFAULT)
                .checkDocuments(
                        documents,
                        (name, report) ->
                                report.findings().forEach(finding -> lines.add(finding + " " + finding.hint())));
        return lines;
    }

    private static Schema load(SchemaLoader loader, String text) {
        try {
            return loader.load(Document.of(text, "schema.yaml")).orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
