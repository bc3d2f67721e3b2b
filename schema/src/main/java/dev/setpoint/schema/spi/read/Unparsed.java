package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.tree.Source;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The inputs of a set that could not be read, parsed or recognised. Each has had its error, so what may be in one of
 * them is not reported as missing as well.
 */
public final class Unparsed {
    public static final Unparsed NONE = new Unparsed(List.of());

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_.~/-]++");

    private final Set<Source> sources;
    private final Set<String> words = new HashSet<>();
    private final boolean anyWithoutText;

    public Unparsed(Collection<Source> sources) {
        this.sources = Set.copyOf(sources);
        this.anyWithoutText = sources.stream().anyMatch(source -> source.text().isEmpty());
        this.sources.forEach(source -> NAME.matcher(source.text()).results().forEach(word -> words.add(word.group())));
    }

    /** Whether one of them has each word of the name in its text, or has no text to tell by. */
    public boolean mayHold(String name) {
        return anyWithoutText
                || (NAME.matcher(name).find()
                        && NAME.matcher(name).results().map(MatchResult::group).allMatch(words::contains));
    }

    /** Returns the inputs, for a format whose documents also refer to each other by where they lie. */
    public Set<Source> sources() {
        return sources;
    }
}
