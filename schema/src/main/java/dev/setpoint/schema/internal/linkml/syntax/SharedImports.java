package dev.setpoint.schema.internal.linkml.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The files that earlier schemas of one run have imported. A later schema gets only the definitions that it can reach, so
 * that many schemas with one large import do not each pay for all of it. Not thread-safe.
 */
public final class SharedImports {
    private static final List<Key> DEFINITIONS = List.of(Key.TYPES, Key.ENUMS, Key.CLASSES, Key.SLOT_DEFINITIONS);
    private static final Set<Key> PARENTS = Set.of(Key.IS_A, Key.MIXINS);
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final boolean whole;
    private final Map<List<Object>, Element> parsed = new HashMap<>();
    private final Map<Element, Map<Mention, List<Entry>>> indexes = new HashMap<>();

    /** A name in any spelling. Where it is a range, the classes below it count too. */
    private record Mention(String name, boolean below) {
        Mention {
            name = SEPARATORS.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
        }
    }

    private record Entry(Key section, int position, Element definition) {}

    /** With {@code whole}, a file is still parsed only once, but every schema gets all of it. */
    public SharedImports(boolean whole) {
        this.whole = whole;
    }

    Optional<Element> find(Address address, Origin origin) {
        return Optional.ofNullable(parsed.get(List.of(address.identity(), origin)));
    }

    void remember(Address address, Element file) {
        parsed.put(List.of(address.identity(), file.origin()), file);
    }

    /** Returns the files, with those that were met before cut down to what the others lead to. */
    List<Element> excerpts(List<Element> files, Set<Element> metBefore) {
        if (whole || metBefore.isEmpty()) {
            return files;
        }
        Deque<Mention> pending = new ArrayDeque<>();
        for (Element file : files) {
            addMentions(metBefore.contains(file) ? file.withChildren(Map.of()) : file, pending);
        }
        Map<Element, Set<Entry>> reached = new HashMap<>();
        metBefore.forEach(file -> reached.put(file, new HashSet<>()));
        Set<Mention> seen = new HashSet<>();
        while (!pending.isEmpty()) {
            Mention mention = pending.remove();
            if (seen.add(mention)) {
                reached.forEach((file, entries) -> follow(mention, file, entries, pending));
            }
        }
        return files.stream()
                .map(file -> metBefore.contains(file) ? excerpt(file, reached.getOrDefault(file, Set.of())) : file)
                .toList();
    }

    private void follow(Mention mention, Element file, Set<Entry> reached, Deque<Mention> pending) {
        for (Entry entry : indexes.computeIfAbsent(file, SharedImports::index).getOrDefault(mention, List.of())) {
            if (reached.add(entry)) {
                addMentions(entry.definition(), pending);
            }
            pending.add(new Mention(entry.definition().name(), mention.below()));
        }
    }

    private static void addMentions(Element whole, Deque<Mention> pending) {
        whole.walk(element -> {
            pending.add(new Mention(element.name(), false));
            for (Key key : Key.values()) {
                for (String text : element.texts(key)) {
                    pending.add(new Mention(text, false));
                    pending.add(new Mention(text, !PARENTS.contains(key)));
                }
            }
        });
    }

    private static Map<Mention, List<Entry>> index(Element file) {
        Map<Mention, List<Entry>> index = new HashMap<>();
        for (Key section : DEFINITIONS) {
            int position = 0;
            for (Element definition : file.children(section)) {
                Entry entry = new Entry(section, position++, definition);
                List<Mention> mentions = new ArrayList<>(List.of(new Mention(definition.name(), false)));
                definition.texts(Key.APPLY_TO).forEach(name -> mentions.add(new Mention(name, false)));
                PARENTS.forEach(key -> definition.texts(key).forEach(name -> mentions.add(new Mention(name, true))));
                mentions.forEach(mention -> index.computeIfAbsent(mention, unused -> new ArrayList<>())
                        .add(entry));
            }
        }
        return index;
    }

    private static Element excerpt(Element file, Set<Entry> entries) {
        Map<Key, List<Element>> sections = new HashMap<>();
        entries.stream()
                .sorted(Comparator.comparingInt(Entry::position))
                .forEach(entry -> sections.computeIfAbsent(entry.section(), unused -> new ArrayList<>())
                        .add(entry.definition()));
        return file.withChildren(sections);
    }
}
