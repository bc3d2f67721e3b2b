package usage.names;

import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;

public class NamesUsage {
    public void classesMayBeCalledLikeThoseOfTheJdk() throws Exception {
        Object object = roundTrip(
                Object.class,
                "{'string': {'value': 'a', 'list': {'items': [{}]}}, 'java': ['b'], 'usage': {'more': {'build': 'c'}}}");
        assertThat(object.getString().getValue()).isEqualTo("a");
        assertThat(((Sub) object.getUsage()).getMore()).isEqualTo(Builder.builder().build("c").build());
        roundTrip(_3dPoint.class, "{}");
    }

    public void everyKeyGetsAMemberOfItsOwn() throws Exception {
        Members members = roundTrip(
                Members.class,
                "{'class': 'a', 'null': 'b', 'equals': 1, 'wait': 2, 'foo_bar': 'c', 'fooBar': 'd', 'FooBar': 'e',"
                        + " '1st': 'f', 'MAX_AGE': 'g', 'URLPath': 'h', '%s': 'i', 'day': '2020-01-01', 'day_text': 'j',"
                        + " 'value': ['k'], 'add_value': 'l', 'entries': {'m': {'entry': 3}}, 'read_entries': {},"
                        + " 'gr\u00f6\u00dfe': 'n'}");
        assertThat(members)
                .extracting(
                        Members::getClass_,
                        Members::getFooBar,
                        Members::getFooBar2,
                        Members::getFooBar3,
                        Members::get_1st,
                        Members::getMaxAge,
                        Members::getUrlPath,
                        Members::getWait_)
                .containsExactly("a", "d", "c", "e", "f", "g", "h", 2L);
    }

    public void anEnumTakesAnyText() throws Exception {
        assertThat(Sign.values())
                .extracting(Sign::name)
                .containsExactly("EQUALS_SIGN", "EMPTY", "A_B", "A_B_2", "A_B_3", "_1ST", "CLASS", "U0022", "GR\u00d6SSE");
        assertThat(Sign.U0022.value()).isEqualTo("\"\\u0022\n");
        Members members = roundTrip(Members.class, "{'sign': ['=', '', 'A-B']}");
        assertThat(members.getSign()).containsExactly(Sign.EQUALS_SIGN, Sign.EMPTY, Sign.A_B_2);
    }
}
