package usage.roots;

import static dev.setpoint.generator.Mapper.roundTrip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.generator.Mapper;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import java.util.List;

public class RootsUsage {
    public void aListAMapAndALoneReferenceHaveClasses() throws Exception {
        List<Server> servers = roundTrip(Servers.class, "[{'host': 'a'}]").value();
        assertThat(Servers.of(servers).value().get(0).getHost()).isEqualTo("a");
        assertThat(roundTrip(Labels.class, "{'a': 'b', 'c': null}").value()).containsOnlyKeys("a", "c");
        Job job = roundTrip(Pipeline.class, "{'run': 'make'}");
        assertThat(job.getRun()).isEqualTo("make");
    }

    public void validatorsOfTheFirstEditionKeepTheirNamesAndTypes() {
        Checked<Job> job = new JobValidator().read(Document.of("run: make", "in.yaml"));
        Checked<Object> servers = new ServersValidator().read(Document.of("[]", "in.yaml"));
        assertThat(job.orElseThrow().getRun()).isEqualTo("make");
        assertThat(servers.orElseThrow()).isEqualTo(List.of());
    }

    public void nullIsKeptApartFromAbsent() throws Exception {
        Triggers nulls = roundTrip(Triggers.class, "{'owner': null, 'push': null, 'shell': null, 'retries': null}");
        Triggers absent = roundTrip(Triggers.class, "{'owner': null}");
        assertThat(nulls).isNotEqualTo(absent).isEqualTo(nulls.toBuilder().build());
        assertThat(nulls.isNull("push")).isTrue();
        assertThat(absent.isNull("push")).isFalse();
        assertThat(nulls.getShell()).isNull();
        assertThat(absent.getShell()).isEqualTo("sh");
        long retries = nulls.getRetries();
        assertThat(retries).isEqualTo(2);
    }

    public void aBuilderSetsANullAndTakesItBack() throws Exception {
        Triggers.Builder builder = Triggers.builder().setNull("owner").setNull("push");
        assertThat(Mapper.JSON_2.write(builder.build())).isEqualTo("{\"owner\":null,\"push\":null}");
        assertThat(Mapper.JSON_3.write(builder.push(null).build())).isEqualTo("{\"owner\":null}");
        assertThatThrownBy(() -> builder.setNull("name")).hasMessage("`name` is not a field of Triggers that admits null");
        assertThatThrownBy(Triggers.builder()::build).hasMessage("Triggers lacks the required field `owner`");
    }

    public void propertiesWithoutATypeTakeAnyValue() throws Exception {
        assertThat(roundTrip(Triggers.class, "{'owner': 'me'}").getOwner().asNonObject()).contains("me");
        assertThat(roundTrip(Triggers.class, "{'owner': {'login': 'me'}}").getOwner().asNonObject()).isEmpty();
        for (String other : List.of("1", "1.5", "true", "[{}, null]")) {
            roundTrip(Triggers.class, "{'owner': " + other + "}");
        }
    }
}
