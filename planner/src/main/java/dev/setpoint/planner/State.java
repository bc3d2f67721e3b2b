package dev.setpoint.planner;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.setpoint.planner.internal.unit.PlainData;
import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.schema.spi.files.FolderWriter;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.schema.spi.write.YamlWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A desired state as its devices get it: the units, and the files that Helm, Compose, Ankaios or kubectl take. */
public final class State {
    /** The state in which nothing runs. */
    public static final State EMPTY = new State(List.of(), List.of(), List.of());

    private final List<Unit> units;
    private final List<Supplier<List<PlannedFile>>> files;
    private final List<String> inputs;

    State(List<UnitTree> units, List<Supplier<List<PlannedFile>>> files, List<String> inputs) {
        this.units = units.stream().map(Unit::new).toList();
        this.files = List.copyOf(files);
        this.inputs = List.copyOf(inputs);
    }

    /** Returns the units in install order. */
    public List<Unit> units() {
        return units;
    }

    /** Works out the files that {@link #writeTo} writes. They hold the state's secrets. */
    public List<OutputFile> files() {
        return StateFile.allOf(planned());
    }

    /**
     * Writes all of the files into a folder, or none of them. Other files in it are left alone, and a symbolic link
     * inside it is never followed.
     *
     * @return the files whose owner this process is not permitted to set; they are written all the same
     * @throws IOException also if a file would replace one of the state's documents, or a file that Setpoint did not write
     */
    public List<OutputFile> writeTo(Path folder) throws IOException {
        try (FolderWriter writer = FolderWriter.open(folder, inputs)) {
            return StateFile.allOf(writer.write(planned(), List.of()));
        }
    }

    /** Returns what {@code setpoint render --format json} prints, secrets included. */
    public String toJson() {
        return JsonWriter.pretty(tree());
    }

    /** Returns what {@code setpoint render} prints, secrets included. */
    public String toYaml() {
        return YamlWriter.write(tree());
    }

    @Override
    public String toString() {
        return Words.count(units.size(), "unit");
    }

    private List<PlannedFile> planned() {
        return files.stream().flatMap(some -> some.get().stream()).toList();
    }

    @JsonValue
    Map<String, @Nullable Object> asData() {
        return PlainData.map(tree());
    }

    private JsonNode tree() {
        ObjectNode state = JsonNodeFactory.instance.objectNode();
        state.putArray("units").addAll(units.stream().map(Unit::toTree).toList());
        return state;
    }
}
