package dev.setpoint.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.planner.Change.Action;
import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.InvalidDocumentException;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class PlanTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            {a: 1, b: 2}           | {b: 2.0, a: 1}         | ^^
            {a: 1}                 | {a: '1'}               | /a: 1 -> "1"
            {a: null}              | {}                     | /a: null
            {a: [x, y]}            | {a: [x, z, w]}         | /a/1: "y" -> "z"; /a/2: "w"
            {a: [x, y]}            | {a: [w, x, y]}         | /a/0: "w"
            {a: [w, x, y]}         | {a: [x, y]}            | /a/0: "w"
            {a: [x, y, z]}         | {a: [w, x, v, z]}      | /a/0: "w"; /a/2: "y" -> "v"
            {a: [x, y]}            | {a: [y, x]}            | /a/0: "x" -> "y"; /a/1: "y" -> "x"
            [{name: x, v: 1}]      | [{name: w, v: 0}, {name: x, v: 2}] | /0: {"name":"w","v":0}; /1/v: 1 -> 2
            [{name: x}]            | [{name: PASS, value: s}, {name: x}] | /0: (secret)
            {}                     | {a: {b: 1, c: {}}}     | /a/b: 1; /a/c: {}
            {a: {}}                | {a: []}                | /a: {} -> []
            {a: 1}                 | {a: {b: 2}}            | /a: 1 -> {"b":2}
            {a/b~: 1}              | {a/b~: 2}              | /a~1b~0: 1 -> 2
            {dbPassword: a}        | {dbPassword: b}        | /dbPassword: (secret, changed)
            {apiToken: [a]}        | {apiToken: [b]}        | /apiToken/0: (secret, changed)
            {mountToken: true}     | {mountToken: false}    | /mountToken: true -> false
            {name: PASS, value: a} | {name: PASS, value: b} | /value: (secret, changed)
            {db: none}             | {db: {password: b}}    | /db: (secret, changed)
            {url: 'a://u:p@h'}     | {url: 'a://u:q@h'}     | /url: (secret, changed)
            {url: 'a://u:p@h'}     | {url: 'a://u:q@i'}     | /url: "a://***@h" -> "a://***@i"
            """)
    void comparesDownToTheLeaves(String before, String after, String expected) {
        Plan plan = Plan.between(state(unit("u", before)), state(unit("u", after)));

        assertThat(String.join("; ", fields(plan))).isEqualTo(expected);
        assertThat(plan.isEmpty()).isEqualTo(expected.isEmpty());
    }

    @Test
    void fieldGivesItsValuesAsPlainData() {
        Plan plan = Plan.between(state(unit("u", "{a: 1}")), state(unit("u", "{a: {b: [x]}}")));

        FieldChange field = plan.changes().get(0).fields().get(0);
        assertThat(field.action()).isEqualTo(Action.UPDATE);
        assertThat(field.before()).isEqualTo(1);
        assertThat(field.after()).isEqualTo(Map.of("b", List.of("x")));
    }

    @Test
    void whatIsSecretInOneStateIsHiddenInBoth() {
        State marked = state(unit("u", "{data: {k: old}}").withSecrets(List.of("/data")));
        State plain = state(unit("u", "{data: {k: new}}"));

        assertThat(fields(Plan.between(marked, plain))).containsExactly("/data/k: (secret, changed)");
        assertThat(fields(Plan.between(plain, marked))).containsExactly("/data/k: (secret, changed)");
        assertThat(fields(Plan.between(State.EMPTY, marked))).containsExactly("/data/k: (secret)");
        FieldChange removed =
                Plan.between(marked, State.EMPTY).changes().get(0).fields().get(0);
        assertThat(removed.isSecret()).isTrue();
        assertThat(removed.before()).isNull();
        assertThat(marked + " " + marked.units()).isEqualTo("1 unit [Thing u]");
    }

    @Test
    void moveBetweenNamedDevicesIsARemovalAndAnAddition() {
        UnitTree unit = unit("u", "{a: 1}");

        assertThat(Plan.between(state(unit.onDevice("b")), state(unit.onDevice("a"))))
                .hasToString("add Thing u on a\nremove Thing u on b");
        assertThat(Plan.between(state(unit), state(unit.onDevice("a")))).hasToString("no changes");
    }

    @Test
    void jsonHasRemovalsFirstAndThenInstallOrder() {
        State before =
                state(unit("kept", "{a: 1}").onDevice("d"), unit("gone", "{}").onDevice("d"));
        State after = state(
                unit("new", "{a: 1}").onDevice("d"), unit("kept", "{a: 2}").onDevice("d"));

        assertThat(Plan.between(before, after).toJson()).isEqualToIgnoringWhitespace("""
                {"changes": [
                  {"action": "remove", "kind": "Thing", "name": "gone", "device": "d", "fields": [], "values": [
                    {"pointer": "", "action": "remove", "old": {}}]},
                  {"action": "add", "kind": "Thing", "name": "new", "device": "d", "fields": [], "values": [
                    {"pointer": "/a", "action": "add", "new": 1}]},
                  {"action": "update", "kind": "Thing", "name": "kept", "device": "d", "fields": ["/a"], "values": [
                    {"pointer": "/a", "action": "update", "old": 1, "new": 2}]}]}
                """);
    }

    @Test
    void aSecretStaysHiddenWhenItMovesInItsList() {
        State before = state(unit("u", "[{name: a, data: old}]").withSecrets(List.of("/0/data")));
        State after = state(unit("u", "[{name: b}, {name: a, data: new}]"));

        assertThat(fields(Plan.between(before, after))).endsWith("/1/data: (secret, changed)");
    }

    @Test
    void jacksonWritesWhatTheCommandsPrint() {
        State state = state(unit("u", "{a: 1, b: null, password: p}").onDevice("d"));
        Plan plan = Plan.between(State.EMPTY, state);
        JsonMapper mapper = JsonMapper.shared();

        assertThat(mapper.writeValueAsString(plan))
                .isEqualToIgnoringWhitespace(plan.toJson())
                .contains("\"secret\":true");
        assertThat(mapper.writeValueAsString(Map.of("units", state.units())))
                .isEqualToIgnoringWhitespace(state.toJson());
    }

    @Test
    void digestIsOfCanonicalJson() {
        // printf '{"a":1,"b":"x"}' | sha256sum
        assertThat(state(unit("u", "{b: x, a: 1.0}")).units().get(0).digest())
                .isEqualTo("sha256:ecf9e98ec0641e23113ff3ce8bdc78d0ddd249886517fd4a7f68cc83d4e65667");
    }

    @Test
    void brokenStatesThrowWithTheFindingsOfBoth() {
        Renderer renderer = Renderer.create();

        assertThatThrownBy(() -> Plan.between(
                        renderer.render(Document.of("a: 1", "old")), renderer.render(Document.of("a: 1", "new"))))
                .isInstanceOf(InvalidDocumentException.class)
                .hasMessageContainingAll("old:1:1", "new:1:1");
    }

    private static List<String> fields(Plan plan) {
        return plan.changes().stream()
                .flatMap(change -> change.fields().stream())
                .map(FieldChange::toString)
                .toList();
    }

    private static UnitTree unit(String name, String content) {
        return UnitTree.of(
                "Thing",
                name,
                Trees.toJson(ParsedDocument.partsOf(Document.of(content, name))
                        .get(0)
                        .root()));
    }

    private static State state(UnitTree... units) {
        return new State(List.of(units), List.of(), List.of());
    }
}
