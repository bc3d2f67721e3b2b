package usage.dicts;

import static dev.setpoint.generator.Mapper.rewrite;
import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.generator.Mapper;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

public class DictsUsage {
    public void everyFormIsReadAndOneIsWritten() throws Exception {
        Site site = rewrite(
                Site.class,
                "{'aliases': {'a': {'name': 'a', 'target': 'x'}, 'name': {'target': 'y'}, 'c': 'z'}}",
                "{'aliases': {'a': 'x', 'name': 'y', 'c': 'z'}}");
        assertThat(site.getAliases().values()).extracting(Alias::getName).containsExactly("a", "name", "c");
    }

    public void aKeyTakesTheTypeOfItsSlot() throws Exception {
        Site site = rewrite(
                Site.class,
                "{'prices': {'1': {'number': 1}, '2': {'amount': 0.10000000000000000000001}, '3': 2.5, '4': null}}",
                "{'prices': {'1': {}, '2': {'amount': 0.10000000000000000000001}, '3': {'amount': 2.5}, '4': {}}}");
        assertThat(site.getPrices().get("3"))
                .isEqualTo(Price.builder().number(3).amount(new BigDecimal("2.5")).build());
    }

    public void anEntryMayBeASubclassOrBeCalledLikeTheKeySlot() throws Exception {
        Site site = roundTrip(Site.class, "{'hosts': {'name': {'port': 1}, 'b': {'routes': {'name': 'x'}}}}");
        assertThat(site.getHosts().values()).hasExactlyElementsOfTypes(Host.class, Gateway.class);
    }

    public void aSimpleValueMayBeAnObject() throws Exception {
        Site site = rewrite(
                Site.class,
                "{'settings': {'a': {'depth': true}, 'b': {'value': {'name': 'n'}}, 'c': ['x']}}",
                "{'settings': {'a': {'value': {'depth': true}}, 'b': {'value': {'name': 'n'}}, 'c': {'value': ['x']}}}");
        assertThat(site.getSettings().get("c").getValue()).isEqualTo(List.of("x"));
    }

    public void anEntryCannotStandUnderAnotherKey() {
        Alias alias = Alias.builder().name("a").target("x").build();
        assertThat(Site.builder().addAlias(alias).build().getAliases()).isEqualTo(Map.of("a", alias));
        assertThatThrownBy(Site.builder().aliases(Map.of("b", alias))::build)
                .hasMessage("`aliases` has the entry `a` under the key `b`");
        for (Mapper mapper : Mapper.values()) {
            assertThatThrownBy(() -> mapper.read("{\"aliases\": {\"b\": {\"name\": \"a\"}}}", Site.class))
                    .hasMessageContaining("the entry `b` has another `name` inside it");
        }
    }
}
