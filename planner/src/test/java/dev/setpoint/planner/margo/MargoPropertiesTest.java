package dev.setpoint.planner.margo;

import static dev.setpoint.planner.margo.Samples.ID;
import static dev.setpoint.planner.margo.Samples.data;
import static dev.setpoint.planner.margo.Samples.render;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.planner.Change;
import dev.setpoint.planner.Converter;
import dev.setpoint.planner.Plan;
import dev.setpoint.schema.Document;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MargoPropertiesTest {
    record Setting(Object value, String pointerShape, List<String> components) {}

    @Property(tries = 60, seed = "1")
    void planOfAStateAgainstItselfIsEmptyInAnyOrderOfKeys(
            @ForAll("types") String type, @ForAll("settings") List<Setting> settings, @ForAll long seed) {
        Document deployment = deployment(type, settings);
        Document reordered = Document.ofModel(shuffled(data(deployment), new Random(seed)), "reordered");

        assertThat(Plan.between(render(deployment), render(reordered)).changes())
                .isEmpty();
        assertThat(render(reordered).units()).isEqualTo(render(deployment).units());
    }

    @Property(tries = 60, seed = "2")
    void changedParameterUpdatesExactlyTheComponentsThatItTargets(
            @ForAll("types") String type, @ForAll("settings") List<Setting> settings, @ForAll int pick) {
        List<Setting> changed = new ArrayList<>(settings);
        int at = Math.floorMod(pick, settings.size());
        Setting old = settings.get(at);
        changed.set(at, new Setting(old.value + " changed", old.pointerShape, old.components));

        Plan plan = Plan.between(render(deployment(type, settings)), render(deployment(type, changed)));

        assertThat(plan.changes())
                .allMatch(change -> change.action() == Change.Action.UPDATE
                        && change.fields().size() == 1)
                .map(Change::name)
                .containsExactlyInAnyOrderElementsOf(
                        old.components.stream().map(name -> ID + "/" + name).toList());
    }

    @Property(tries = 40, seed = "3")
    void convertingThereAndBackKeepsTheDataAndRestartsNothing(
            @ForAll("revisions") String from,
            @ForAll("revisions") String to,
            @ForAll("settings") List<Setting> settings) {
        Document rc3 = deployment("helm", settings);
        Document start = convert(rc3, from);
        Document there = convert(start, to);

        assertThat(data(convert(there, from))).isEqualTo(data(start));
        assertThat(data(convert(there, "rc3"))).isEqualTo(data(rc3));
        assertThat(Plan.between(render(start), render(there)).changes()).isEmpty();
    }

    @Provide
    Arbitrary<String> types() {
        return Arbitraries.of("helm", "compose");
    }

    @Provide
    Arbitrary<String> revisions() {
        return Arbitraries.of("pr1", "rc2", "rc3");
    }

    @Provide
    Arbitrary<List<Setting>> settings() {
        Arbitrary<Object> values = Arbitraries.oneOf(
                Arbitraries.strings().excludeChars('\0').ofMaxLength(12).asGeneric(),
                Arbitraries.<Object>of("007", "1.10", "true", "null", "no", "a,b", "", true, 30, -1));
        return Combinators.combine(
                        values,
                        Arbitraries.of("k%d", "group.k%d", "list[%d]", "items[%d].name", "dotted\\.k%d"),
                        Arbitraries.of(List.of("web"), List.of("db"), List.of("db", "web")))
                .as(Setting::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    private static Document deployment(String type, List<Setting> settings) {
        Map<String, Object> parameters = new LinkedHashMap<>();
        for (Setting setting : settings) {
            String pointer = (type.equals("helm") ? setting.pointerShape : "V%d").formatted(parameters.size());
            parameters.put("p" + parameters.size(), Samples.parameter(setting.value, pointer, setting.components));
        }
        return Samples.deployment(type, Samples.text(Document.ofModel(parameters, "parameters")));
    }

    private static Document convert(Document document, String revision) {
        return Converter.to(revision)
                .deviceId("edge-1")
                .build()
                .convert(document)
                .orElseThrow()
                .get(0);
    }

    private static Object shuffled(Object data, Random random) {
        if (data instanceof Map<?, ?> map) {
            List<Object> keys = new ArrayList<>(map.keySet());
            Collections.shuffle(keys, random);
            Map<Object, Object> copy = new LinkedHashMap<>();
            keys.forEach(key -> copy.put(key, shuffled(map.get(key), random)));
            return copy;
        }
        return data instanceof List<?> list
                ? list.stream().map(item -> shuffled(item, random)).toList()
                : data;
    }
}
