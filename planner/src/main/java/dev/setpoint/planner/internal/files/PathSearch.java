package dev.setpoint.planner.internal.files;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.internal.batch.Exclusions;
import dev.setpoint.schema.internal.batch.Input;
import dev.setpoint.schema.internal.batch.Inputs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the planner's front doors get from the paths that they are given to inputs. */
public final class PathSearch {
    private final Exclusions exclusions;
    private final @Nullable InputStream standardInput;

    public PathSearch(List<String> excluded, @Nullable InputStream standardInput) {
        this.exclusions = new Exclusions(excluded);
        this.standardInput = standardInput;
    }

    public Iterator<Input> inputs(Path... paths) throws IOException {
        return Inputs.of(List.of(paths), exclusions, standardInput);
    }

    public static Iterator<Input> inputs(List<Document> documents) {
        return documents.stream().map(Input::of).iterator();
    }
}
