package usage.edition2;

import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.net.URI;
import java.time.Duration;
import java.util.Currency;
import java.util.Locale;
import java.util.UUID;

public class Edition2Usage {
    public void formatsHaveTheirTypesAndKeepTheirText() throws Exception {
        Order order = roundTrip(Order.class, """
                {'id': 'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11', 'links': ['HTTP://a/%7e'], 'keep-for': 'P1DT0.5S',
                 'stamp': 'AQI', 'count': 3}""");
        assertThat(order.getId()).isEqualTo(UUID.fromString("a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"));
        assertThat(order.getLinks()).containsExactly(URI.create("HTTP://a/%7e"));
        assertThat(order.getRetention()).isEqualTo(Duration.ofDays(1).plusMillis(500));
        assertThat(order.getStamp()).containsExactly(1, 2);
        int count = order.getCount();
        assertThat(count).isEqualTo(3);
        assertThat(Order.builder().build().getRetention()).isEqualTo(Duration.ofDays(7));
        assertThat(Order.builder().stamp(new byte[] {1}).build().getStampText()).isEqualTo("AQ==");
    }

    public void aNullIsNotTheDefault() throws Exception {
        assertThat(roundTrip(Lab.class, "{}").getBenches()).isEqualTo(4);
        assertThat(roundTrip(Lab.class, "{'benches': null}").getBenches()).isNull();

        assertThat(roundTrip(Order.class, "{'limit': null}").getLimit()).isNull();
        assertThat(roundTrip(Order.class, "{}").getLimit()).isEqualTo(5);
    }

    public void integersAndNamedValuesAreEnums() throws Exception {
        Order order = roundTrip(Order.class, "{'priority': -1, 'level': 2, 'state': 'o'}");
        assertThat(order.getPriority()).isEqualTo(OrderPriority.MINUS_1);
        assertThat(OrderPriority.of(10)).isEqualTo(OrderPriority.VALUE_10);
        assertThat(order.getLevel()).isEqualTo(Level.HIGH);
        assertThat(order.getState()).isEqualTo(OrderState.OPEN);
    }

    public void branchesAreNamedByTitleTagOrKeysAndAreSealed() throws Exception {
        assertThat(OrderPay.class.getPermittedSubclasses())
                .containsExactly(OrderPayCard.class, OrderPayBank.class, OrderPayWithVoucher.class);
        assertThat(roundTrip(Order.class, "{'pay': {'type': 'bank', 'iban': 'X'}}").getPay())
                .isEqualTo(OrderPayBank.builder().iban("X").build());
        assertThat(Tool.class.getPermittedSubclasses()).containsExactly(Scale.class, Kiln.class);
        assertThat(Parcel.class.getPermittedSubclasses()).containsExactly(Crate.class);
    }

    public void javaKeywordsChooseNamesAndTypes() throws Exception {
        Order order = roundTrip(Order.class, "{'to': {'city': 'A'}, 'by-city': {'A': {'grams': 1}}, 'currency': 'EUR'}");
        Address address = order.getTo();
        assertThat(order.getByCity().get(address.getCity()).getGrams()).isEqualTo(1);
        assertThat(order.getCurrency()).isEqualTo(Currency.getInstance("EUR"));
        assertThat(order).isInstanceOf(Cloneable.class);
    }

    public void linkmlHasAnnotationsToMatch() throws Exception {
        Lab lab = roundTrip(Lab.class, "{'home': 'urn:a', 'zones': ['de'], 'unit': '%', 'tools': [{'type': 'Oven'}]}");
        assertThat(lab.getHomePage()).isEqualTo(URI.create("urn:a"));
        assertThat(lab.getZones()).containsExactly(Locale.GERMAN);
        assertThat(lab.getUnit()).isEqualTo(Measure.PERCENT);
        assertThat(lab.getTools()).hasOnlyElementsOfType(Kiln.class);
        assertThat(lab).isInstanceOf(Cloneable.class);
    }

    public void objectsSurviveJavaSerialization() throws Exception {
        Order order = roundTrip(Order.class, "{'limit': null, 'shade': 3, 'states': ['red'], 'pay': {'number': '1', 'x': [{}]}}");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(order);
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
            @Override
            protected Class<?> resolveClass(ObjectStreamClass type) throws ClassNotFoundException {
                return Class.forName(type.getName(), false, Order.class.getClassLoader());
            }
        }) {
            assertThat(in.readObject()).isEqualTo(order);
        }
    }
}
