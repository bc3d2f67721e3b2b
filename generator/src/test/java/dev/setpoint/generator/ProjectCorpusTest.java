package dev.setpoint.generator;

import static dev.setpoint.generator.CorpusRoundTrip.CORPUS;
import static dev.setpoint.generator.CorpusRoundTrip.list;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The schemas of real projects. They are apart from the compliance suite so that the two can run side by side. */
@Tag("ci")
class ProjectCorpusTest {
    @Test
    void everySchemaCompilesAndItsDataRoundTrips(@TempDir Path work) throws IOException {
        CorpusRoundTrip corpus = new CorpusRoundTrip(work);
        Path real = CORPUS.resolve("linkml/real");
        Path margo = CORPUS.resolve("margo");
        corpus.add(
                real.resolve("personinfo/personinfo.yaml"),
                "Container",
                list(real.resolve("personinfo"), "data01.yaml"));
        corpus.add(
                real.resolve("kitchen_sink/kitchen_sink.yaml"),
                "Dataset",
                list(real.resolve("kitchen_sink"), "_01.yaml"));
        List<Path> schemasAsData = new ArrayList<>(list(real.resolve("metamodel/examples"), ".yaml"));
        schemasAsData.addAll(list(real.resolve("metamodel"), ".yaml"));
        corpus.add(real.resolve("metamodel/meta.yaml"), "SchemaDefinition", schemasAsData);
        for (Path upstream : list(margo.resolve("linkml"), ".yaml")) {
            corpus.add(upstream, "DesiredState", list(margo.resolve("deployment"), ".yaml"));
        }

        corpus.addPublicProjects(CORPUS.resolve("linkml/public"));

        assertThat(corpus.run()).isGreaterThan(230);
    }
}
