package usage.plain;

import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.generator.Mapper;
import dev.setpoint.schema.Document;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.Map;

public class PlainUsage {
    public void unnamedSchemasAreNamedAfterTheirPlace() throws Exception {
        Order order = roundTrip(
                Order.class,
                "{'id': 'a', 'note': null, 'status': 'in-progress', 'placed': '2016-12-31t23:59:60z',"
                        + " 'lines': [{'weight': 1.5}], 'gaps': [1, null], 'pair': ['a', 1], 'nest': [[], [[]]]}");
        assertThat(order.getStatus()).isEqualTo(OrderStatus.IN_PROGRESS);
        assertThat(order.getPlaced()).isEqualTo(OffsetDateTime.parse("2016-12-31T23:59:59Z"));
        assertThat(order.getLines()).containsExactly(OrderLine.builder().weight(new BigDecimal("1.5")).build());
        assertThat(order.getGaps()).containsExactly(1L, null);
    }

    public void aSchemaThatAddsPropertiesKeepsTheOtherTypesOfItsBase() throws Exception {
        assertThat(roundTrip(Voucher.class, "false").asBoolean()).contains(false);
        assertThat(roundTrip(Voucher.class, "{'card': 'a', 'worth': 5}").asVoucherObject()).isPresent();
    }

    public void anOpenObjectKeepsItsOtherKeys() throws Exception {
        Order order = roundTrip(Order.class, "{'id': 'a', 'note': 'n', 'rush': true, '': 'b'}");
        assertThat(order.getAdditionalProperties()).isEqualTo(Map.of("rush", true, "", "b"));
    }

    public void annotationsCountBehindAReference() {
        assertThat(Order.builder().id("a").build().getCode()).isEqualTo("none");
        assertThat(Order.builder().id("a").code("1234").build()).hasToString("Order{id=a, code=***}");
        assertThat(Order.builder().id("a").pin("1234").build()).hasToString("Order{id=a, pin=***}");
    }

    public void aDefaultThatIsNoDateIsLeftOut() {
        assertThat(Order.builder().id("a").build().getDue()).isNull();
    }

    public void oneSchemaMayBeAClassOrAScalar() throws Exception {
        assertThat(roundTrip(Gift.class, "{'card': 'c'}")).isEqualTo(Gift.of(GiftObject.builder().card("c").build()));
        assertThat(roundTrip(Gift.class, "true").asBoolean()).contains(true);
    }

    public void allOfExtendsAClass() throws Exception {
        Party buyer = roundTrip(Order.class, "{'id': 'a', 'note': null, 'buyer': {'name': 'n', 'vat': 'v', 'x': 'y'}}")
                .getBuyer();
        assertThat(buyer).isEqualTo(Company.builder().name("n").vat("v").putAdditionalProperty("x", "y").build());
    }

    public void aConstantPicksAmongClassesHoweverDeepTheyNest() throws Exception {
        String json = "{\"of\": [".repeat(60) + "\"leaf\"" + "], \"op\": \"some\"}".repeat(60);
        Filter filter = Mapper.JSON_3.read(json, Filter.class);
        assertThat(filter.asSome().orElseThrow().getOf().get(0).asSome()).isPresent();
    }

    public void aBuiltObjectPassesTheValidator() {
        Order order = Order.builder().id("a").filter(Filter.of(All.builder().build())).build();
        assertThat(new OrderValidator().read(Document.ofModel(order, "order")).orElseThrow()).isEqualTo(order);
    }
}
