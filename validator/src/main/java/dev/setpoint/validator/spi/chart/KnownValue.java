package dev.setpoint.validator.spi.chart;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A place in a chart's values that its defaults, its schema or its templates name, with the places below it. It does
 * not change once {@link Chart#values()} has returned it.
 */
public final class KnownValue {
    /** Recursive schemas and helpers name ever deeper places. Below this depth, anything is taken to be read. */
    private static final int DEEPEST = 24;

    private final Map<String, KnownValue> keys = new LinkedHashMap<>();
    private final @Nullable KnownValue parent;
    private final int depth;
    private @Nullable KnownValue others;
    private boolean freeForm;
    private boolean doubtful;
    private boolean chartRoot;
    private boolean kindTested;
    private String description = "";

    KnownValue(@Nullable KnownValue parent) {
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    /** Returns the keys that are named here, in the order in which they were met. */
    public Map<String, KnownValue> keys() {
        return Collections.unmodifiableMap(keys);
    }

    /** Returns what is known of every item of a list, or of every member of a mapping whatever its key. */
    public Optional<KnownValue> others() {
        return Optional.ofNullable(others);
    }

    /** Whether anything may go below: the chart takes the value whole, or names nothing inside it. */
    public boolean isFreeForm() {
        return freeForm || (!chartRoot && keys.isEmpty() && others == null);
    }

    /** Whether the chart may read more below this place than is known, in ways that could not be followed. */
    public boolean isDoubtful() {
        return doubtful;
    }

    /** Whether a template asks what kind of value this is, and so takes more than one. */
    public boolean isKindTested() {
        return kindTested;
    }

    /** Returns what the values schema says of it, or the empty string. */
    public String description() {
        return description;
    }

    KnownValue key(String name) {
        return depth == DEEPEST ? takenWhole() : keys.computeIfAbsent(name, unused -> new KnownValue(this));
    }

    KnownValue dottedPath(String path) {
        KnownValue value = this;
        for (String name : path.split("\\.", -1)) {
            value = name.isEmpty() ? value : value.key(name);
        }
        return value;
    }

    KnownValue anyKey() {
        if (depth == DEEPEST) {
            return takenWhole();
        }
        if (others == null) {
            others = new KnownValue(this);
        }
        return others;
    }

    /** A computed key at the top of a chart may be any key. That is a doubt, and must not silence the whole chart. */
    KnownValue takenWhole() {
        if (parent != null && isAnyTopKey()) {
            parent.doubtful = true;
        } else {
            freeForm = true;
        }
        return this;
    }

    /** Notes that the value goes where it cannot be followed. */
    void lostSightOf() {
        if (chartRoot) {
            doubtful = true;
        } else {
            takenWhole();
        }
    }

    void markChartRoot() {
        chartRoot = true;
    }

    boolean isChartRoot() {
        return chartRoot;
    }

    boolean isAnyTopKey() {
        return parent != null && parent.chartRoot && equals(parent.others);
    }

    void markKindTested() {
        kindTested = true;
    }

    void describe(String text) {
        description = description.isEmpty() ? text : description;
    }

    boolean isBelow(KnownValue other) {
        return parent != null && (parent.equals(other) || parent.isBelow(other));
    }

    /** Adds all that is known of another place, which gets its value from this one. */
    void absorb(KnownValue other) {
        freeForm |= other.freeForm;
        kindTested |= other.kindTested;
        describe(other.description);
        other.keys.forEach((name, value) -> key(name).absorb(value));
        other.others().ifPresent(value -> anyKey().absorb(value));
    }

    /** Drops a computed key at the top of a chart of which nothing more is known, since it would match every pointer. */
    void dropBareOthers() {
        if (others != null && others.keys.isEmpty() && others.others == null) {
            others = null;
        }
    }
}
