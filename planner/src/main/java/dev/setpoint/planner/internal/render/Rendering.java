package dev.setpoint.planner.internal.render;

import dev.setpoint.planner.internal.unit.UnitSource;
import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Located;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Gathers what renderers make. Not thread-safe. */
public final class Rendering {
    public static final RuleId DUPLICATE = RuleId.of("unit.duplicate");

    private final List<UnitTree> units = new ArrayList<>();
    private final List<TakenName> claims = new ArrayList<>();
    private final List<Supplier<List<PlannedFile>>> files = new ArrayList<>();
    private final List<String> inputs = new ArrayList<>();
    private final List<Document> descriptions = new ArrayList<>();

    /** Adds a unit, in install order. If its kind and name are taken, the error is at {@code origin}. */
    public void add(UnitTree unit, Located origin) {
        addAll(
                TakenName.of(DUPLICATE, unit.kind(), unit.name(), origin.place()),
                List.of(unit.from(UnitSource.of(origin.place().source().name()))));
    }

    /** Adds units whose names are unique as long as that of the thing they belong to is. */
    public void addAll(TakenName owner, List<UnitTree> owned) {
        claims.add(owner);
        units.addAll(owned);
    }

    /**
     * Adds files for {@code render --out}. The supplier runs only when they are asked for, and cannot fail: report a
     * name that makes no safe path while rendering. What it captures lives as long as the state.
     */
    public void addFiles(Supplier<List<PlannedFile>> more) {
        files.add(more);
    }

    public List<UnitTree> units() {
        return units;
    }

    public List<Supplier<List<PlannedFile>>> files() {
        return files;
    }

    /** Notes the name of a document that the state is made from, so that no file is written over it. */
    public void addInput(String name) {
        inputs.add(name);
    }

    public List<String> inputs() {
        return inputs;
    }

    /** Returns the application descriptions that lie among the state's documents, to read or add to. */
    public List<Document> descriptions() {
        return descriptions;
    }

    public List<TakenName> claims() {
        return claims;
    }

    public void append(Rendering other) {
        units.addAll(other.units);
        claims.addAll(other.claims);
        files.addAll(other.files);
    }
}
