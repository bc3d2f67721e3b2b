package usage.constants;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import usage.constants.hierarchy.ColourValues;
import usage.constants.hierarchy.TandemFields;
import usage.constants.hierarchy.WheelFields;

public class ConstantsUsage {
    public void fieldsAreListedWithInheritedOnes() {
        assertThat(WheelFields.all()).containsExactlyInAnyOrder("name", "colour", "size", "made", "spares", "spokes");
        assertThat(WheelFields.required()).containsExactlyInAnyOrder("name", "size", "spokes");
        assertThat(ColourValues.all()).containsExactly("red", "blue");
    }

    public void constantsAreCaseLabels() {
        String kind = switch ("Tandem") {
            case TandemFields.SEATS, ColourValues.RED -> "a name";
            case TandemFields.TYPE_VALUE -> "a designator";
            default -> "unknown";
        };
        assertThat(kind).isEqualTo("a designator");
    }

    public void theIndexLeadsToEachSchemaAndClass() {
        SchemaIndex order = SchemaIndex.PLAIN_ORDER;
        assertThat(order.modelClass()).isEqualTo(usage.plain.Order.class);
        assertThat(order.schema().validate(Document.of("[]", "in.json")).hasErrors()).isTrue();
    }
}
