package dev.setpoint.validator.spi.chart;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * All that an expression of a template may stand for, whichever branches are taken. Looking into it marks the places
 * that it reaches as known.
 *
 * @param places values of the chart
 * @param bags mappings and lists that a template has made
 * @param texts literals, which may become keys
 * @param computed whether it may be something else as well
 * @param split whether it is a dotted path that was split at its dots, one of the pieces, or what the pieces led to
 */
record Referents(Set<KnownValue> places, Set<Bag> bags, Set<String> texts, boolean computed, boolean split) {
    static final Referents NOTHING = new Referents(Set.of(), Set.of(), Set.of(), false, false);
    static final Referents COMPUTED = new Referents(Set.of(), Set.of(), Set.of(), true, false);

    /** A {@code dict} or a {@code list}, which templates change in place. A chart's {@code $} is one too. */
    static final class Bag {
        final Map<String, Referents> members = new HashMap<>();
        final boolean isContext;

        /** What lies under keys or at positions that are not known. */
        Referents unplaced = NOTHING;

        /** What has been copied or merged into it. */
        Referents merged = NOTHING;

        Bag(boolean isContext) {
            this.isContext = isContext;
        }

        void put(Referents key, Referents value) {
            key.texts.forEach(text -> members.merge(text, value, Referents::or));
            if (!key.isLiteral()) {
                unplaced = unplaced.or(value);
            }
        }
    }

    static Referents of(KnownValue place) {
        return new Referents(Set.of(place), Set.of(), Set.of(), false, false);
    }

    static Referents of(Bag bag) {
        return new Referents(Set.of(), Set.of(bag), Set.of(), false, false);
    }

    static Referents ofText(String text) {
        return new Referents(Set.of(), Set.of(), Set.of(text), false, false);
    }

    static Referents anyOf(Collection<Referents> choices) {
        return choices.stream().reduce(NOTHING, Referents::or);
    }

    Referents or(Referents other) {
        return new Referents(
                union(places, other.places),
                union(bags, other.bags),
                union(texts, other.texts),
                computed || other.computed,
                split || other.split);
    }

    boolean isLiteral() {
        return !texts.isEmpty() && !computed && places.isEmpty();
    }

    Referents splitAtDots() {
        return new Referents(Set.of(), Set.of(), texts, !isLiteral(), true);
    }

    Referents field(String name) {
        return step(place -> of(place.key(name)), bag -> bag.unplaced.or(bag.members.getOrDefault(name, NOTHING)));
    }

    /** Returns what {@code range} goes through. */
    Referents elements() {
        Referents inside = step(
                place -> of(place.anyKey()),
                bag -> bag.isContext ? NOTHING : bag.unplaced.or(anyOf(bag.members.values())));
        return split ? inside.or(splitAtDots()) : inside;
    }

    /** Returns what {@code index} finds. A loop over the pieces of a dotted path is taken in one step. */
    Referents lookUp(Referents key) {
        Referents found = NOTHING;
        for (String text : key.texts) {
            if (key.split) {
                found = found.or(Arrays.stream(text.split("\\.", -1))
                        .filter(name -> !name.isEmpty())
                        .reduce(this, Referents::field, Referents::or));
            } else if (!text.isEmpty() && text.chars().allMatch(Character::isDigit)) {
                found = found.or(step(
                        place -> of(place.anyKey()), bag -> bag.unplaced.or(bag.members.getOrDefault(text, NOTHING))));
            } else {
                found = found.or(field(text));
            }
        }
        // A computed path from the top is one that the chart has spelt out elsewhere.
        boolean spelt = key.split && places.stream().anyMatch(KnownValue::isChartRoot);
        if (!key.isLiteral() && !spelt) {
            found = found.or(elements());
            if (key.split) {
                // A path whose pieces are not known may be of any length.
                elements().places.forEach(KnownValue::takenWhole);
            }
        }
        return key.split ? found.or(NOTHING.splitAtDots()) : found;
    }

    /**
     * Takes it as read whole, and returns what comes of it. The top of a chart is followed further, since it is all read
     * only if it reaches the output, and many charts parse it back before that.
     */
    Referents consume() {
        Set<KnownValue> tops = new LinkedHashSet<>();
        forEachPlace(place -> {
            place.lostSightOf();
            if (place.isChartRoot() || place.isAnyTopKey()) {
                tops.add(place);
            }
        });
        return new Referents(tops, Set.of(), Set.of(), true, false);
    }

    /** Visits every place in it, however deep in its bags. A chart's {@code $} is left alone. */
    void forEachPlace(Consumer<KnownValue> action) {
        forEachPlace(action, new HashSet<>());
    }

    private void forEachPlace(Consumer<KnownValue> action, Set<Bag> seen) {
        places.forEach(action);
        for (Bag bag : bags) {
            if (!bag.isContext && seen.add(bag)) {
                bag.members.values().forEach(member -> member.forEachPlace(action, seen));
                bag.unplaced.or(bag.merged).forEachPlace(action, seen);
            }
        }
    }

    private Referents step(Function<KnownValue, Referents> inPlace, Function<Bag, Referents> inBag) {
        return step(inPlace, inBag, new HashSet<>());
    }

    private Referents step(Function<KnownValue, Referents> inPlace, Function<Bag, Referents> inBag, Set<Bag> seen) {
        Referents found = computed ? COMPUTED : NOTHING;
        for (KnownValue place : places) {
            found = found.or(inPlace.apply(place));
        }
        for (Bag bag : bags) {
            if (seen.add(bag)) {
                found = found.or(inBag.apply(bag)).or(bag.merged.step(inPlace, inBag, seen));
            }
        }
        return found;
    }

    private static <T> Set<T> union(Set<T> a, Set<T> b) {
        if (a.isEmpty() || a.containsAll(b)) {
            return a.isEmpty() ? b : a;
        }
        Set<T> both = new LinkedHashSet<>(a);
        both.addAll(b);
        return both;
    }
}
