package usage.values;

import static dev.setpoint.generator.Mapper.rewrite;
import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.generator.Mapper;
import dev.setpoint.schema.Document;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

@SuppressWarnings("deprecation")
public class ValuesUsage {
    private static final String BARE = "{'kind': 'Reading', 'sensor': 7, 'count': 1";

    private static Reading.Builder bare() {
        return Reading.builder().sensor(7).count(1);
    }

    public void buildNamesEveryMissingField() {
        assertThatThrownBy(Reading.builder()::build).hasMessage("Reading lacks the required fields `sensor`, `count`");
        assertThatThrownBy(bare().kind("Other")::build).hasMessage("`kind` of Reading must be `Reading`");
    }

    public void aDefaultComesFromTheGetterAndIsNotWritten() throws Exception {
        Reading reading = roundTrip(Reading.class, BARE + "}");
        assertThat(reading).isEqualTo(bare().build());
        assertThat(reading.getRatio()).isEqualTo(0.5);
        assertThat(reading.getUnit()).isEqualTo("say \"kg\"\\");
        assertThat(reading.getGrade()).isEqualTo(Grade.POOR);
        assertThat(reading.getDay()).isEqualTo(LocalDate.of(2020, 1, 31));
        assertThat(reading.getNotes()).isEmpty();
        roundTrip(Reading.class, BARE + ", 'ratio': 0.5, 'notes': []}");
    }

    public void aNullIsKeptAndReadsAsNoValue() throws Exception {
        Reading reading = roundTrip(Reading.class, BARE + ", 'ratio': null, 'notes': null, 'previous': null}");
        assertThat(reading.isNull("ratio")).isTrue();
        assertThat(reading.getRatio()).isEqualTo(0.5);
        assertThat(reading.getNotes()).isEmpty();
        rewrite(Batch.class, "{}", "{'archive': null}");
    }

    public void numbersAreExact() throws Exception {
        Reading reading = roundTrip(
                Reading.class, BARE + ", 'serial': 18446744073709551615, 'amount': 0.10000000000000000000000010}");
        assertThat(reading.getSerial()).isEqualTo(BigInteger.TWO.pow(64).subtract(BigInteger.ONE));
        assertThat(reading.getAmount()).isEqualTo(new BigDecimal("0.10000000000000000000000010"));
    }

    public void timesKeepTheirText() throws Exception {
        Reading reading = roundTrip(
                Reading.class,
                BARE + ", 'day': '2021-01-01+06:00', 'taken': '2021-01-01T09:00:00.50', 'alarms': ['06:30:00+02:00']}");
        assertThat(reading.getDay()).isEqualTo(LocalDate.of(2021, 1, 1));
        assertThat(reading.getTaken()).isEqualTo(OffsetDateTime.parse("2021-01-01T09:00:00.5Z"));
        assertThat(reading.getAlarms()).containsExactly(OffsetTime.parse("06:30+02:00"));
        Reading built = bare().taken(OffsetDateTime.parse("2021-01-01T09:00Z"))
                .addAlarm(OffsetTime.parse("06:30Z"))
                .build();
        assertThat(built.getTakenText()).isEqualTo("2021-01-01T09:00:00Z");
        assertThat(built.getAlarmsText()).containsExactly("06:30:00Z");
    }

    public void collectionsAreCopiedAndUnmodifiable() throws Exception {
        List<String> notes = new ArrayList<>(List.of("a"));
        Reading.Builder builder = bare().notes(notes).detail(Map.of("notes", notes)).addNote("b");
        Reading reading = builder.build();
        notes.clear();
        builder.addNote("c");
        assertThat(reading.toBuilder().addNote("d").build().getNotes()).containsExactly("a", "b", "d");
        assertThat(reading.getNotes()).containsExactly("a", "b").isUnmodifiable();
        assertThat(reading.getDetail()).isEqualTo(Map.of("notes", List.of("a")));
        assertThat(roundTrip(Reading.class, BARE + ", 'tags': {'a': 'b'}, 'detail': [null, {'c': null}]}").getTags())
                .isUnmodifiable();
        assertThatThrownBy(() -> bare().notes(Arrays.asList("a", null))).hasMessage("`notes` cannot hold a null");
    }

    public void aSensitiveSlotStaysOutOfToString() {
        assertThat(bare().token("hunter2").build()).hasToString("Reading{kind=Reading, sensor=7, count=1, token=***}");
    }

    public void deprecationsAreAnnotated() throws Exception {
        assertThat(Probe.class).hasAnnotation(Deprecated.class);
        assertThat(Reading.class.getMethod("getProbe").isAnnotationPresent(Deprecated.class)).isTrue();
        assertThat(Grade.class.getField("POOR").isAnnotationPresent(Deprecated.class)).isTrue();
    }

    public void everyMapperRefusesAnUnknownKey() throws Exception {
        assertThat(roundTrip(Batch.class, "{'archive': 'a', 'x-size': 2}").getAdditionalProperties())
                .isEqualTo(Map.of("x-size", 2L));
        for (Mapper mapper : Mapper.values()) {
            assertThatThrownBy(() -> mapper.read("{\"lable\": 1}", Probe.class))
                    .hasMessageContaining("`lable` is not a field of Probe");
            assertThatThrownBy(() -> mapper.read("{\"size\": 1}", Batch.class))
                    .hasMessageContaining("`size` is not a field of Batch");
        }
        assertThatThrownBy(Batch.builder().putAdditionalProperty("archive", 1L)::build)
                .hasMessage("`archive` is a declared field; set it with its own method");
    }

    public void theValidatorChecksAndBinds() {
        ReadingValidator validator = new ReadingValidator();
        assertThat(validator.read(Document.of("{kind: Reading, sensor: 7, count: 1}", "a.yaml")).orElseThrow())
                .isEqualTo(bare().build());
        assertThat(validator.validate(Document.of("{kind: Reading, sensor: 7}", "a.yaml")).findings())
                .extracting(finding -> finding.rule())
                .containsExactly("field.missing");
        assertThat(validator.schema()).isSameAs(new ReadingValidator().schema());
    }
}
