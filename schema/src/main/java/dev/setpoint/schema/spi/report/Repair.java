package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.Fix;
import dev.setpoint.schema.spi.edit.TextEdit;
import dev.setpoint.schema.spi.edit.TextEdits;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.schema.spi.tree.TextPositions;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** A {@link Fix} in the making, still in the offsets of its source. One without edits is not offered. */
public record Repair(String title, boolean automatic, Source source, List<TextEdit> edits) {
    private static final int MOST_CHOICES = 5;
    private static final int MOST_MEMBERS = 200;
    private static final Pattern NO_DIGITS = Pattern.compile("[^0-9]++");
    private static final Pattern WORD = Pattern.compile("[\\w.-]++");

    /** Gives a key or a scalar other text. */
    public static Repair respell(Node node, String text) {
        Node written = node.origin();
        boolean isText = written.isScalar() || written.kind() == Node.Kind.NULL;
        List<TextEdit> edits = isText ? TextEdits.respell(written, text) : List.of();
        return new Repair("write " + Words.quote(text), true, written.source(), edits);
    }

    /**
     * Returns the ways to correct a misspelt key or scalar: one for each of the candidates that are closest to it. A
     * person has to choose if there are several, or if the digits differ, as they do in another version or instance.
     */
    public static List<Repair> closest(Node node, Collection<String> candidates) {
        Node mapping = node.origin().parent().parent();
        return closest(
                node.text(),
                candidates,
                name -> node.isKey() && mapping.has(name) ? List.of() : respell(node, name).edits,
                node);
    }

    /** Does the same for a word inside a text, which starts at an offset of its value. */
    public static List<Repair> closest(Node text, int start, String word, Collection<String> candidates) {
        return closest(
                word, candidates, name -> swap(text, start, word, name).stream().toList(), text);
    }

    private static List<Repair> closest(
            String written, Collection<String> candidates, Function<String, List<TextEdit>> writing, Node at) {
        List<String> equals = Spelling.allClosest(written, candidates).stream()
                .distinct()
                .limit(MOST_CHOICES)
                .toList();
        if (equals.contains(written)) {
            return List.of();
        }
        boolean sure = equals.size() == 1 && digitsOf(equals.get(0)).equals(digitsOf(written));
        return equals.stream()
                .map(name -> new Repair(
                        "write " + Words.quote(name), sure, at.origin().source(), writing.apply(name)))
                .filter(repair -> !repair.edits.isEmpty())
                .toList();
    }

    /** Puts a number or a boolean in the place of a scalar. */
    public static Repair literal(Node scalar, String literal) {
        Node written = scalar.origin();
        List<TextEdit> edits = written.isScalar() ? TextEdits.writeLiteral(written, literal) : List.of();
        return new Repair("write " + Words.quote(literal) + ", without quotes", true, written.source(), edits);
    }

    /** Adds a field, whose value a person still has to fill in or confirm. */
    public static Repair add(Node mapping, String name, JsonNode value) {
        Node written = mapping.origin();
        // Finding the end of a flow mapping takes a pass over it, for each field that it lacks.
        boolean fits =
                written.isMapping() && !written.has(name) && written.members().size() < MOST_MEMBERS;
        return new Repair(
                "add " + Words.quote(name),
                false,
                written.source(),
                fits ? TextEdits.add(written, name, value) : List.of());
    }

    /** Puts other text in a place that no node stands for. */
    public static Repair replace(String title, Place place, String text) {
        return new Repair(title, true, place.source(), List.of(new TextEdit(place.start(), place.end(), text)));
    }

    public static Repair quote(Node plain) {
        return new Repair("quote it", true, plain.source(), TextEdits.quote(plain.origin()));
    }

    /** Returns the same change as one that a person has to choose. */
    public Repair onRequest() {
        return new Repair(title, false, source, edits);
    }

    /**
     * Moves a repair of YAML that is written inside a string out to the string's own file. Only one that swaps words
     * survives, since anything else might need escapes there.
     *
     * @param offset where the repaired text starts in the string's value
     */
    public Repair within(Node string, int offset) {
        List<TextEdit> outer = edits.stream()
                .flatMap(edit ->
                        swap(
                                string,
                                offset + edit.start(),
                                source.text().substring(edit.start(), edit.end()),
                                edit.text())
                                .stream())
                .toList();
        return new Repair(title, automatic, string.source(), outer.size() == edits.size() ? outer : List.of());
    }

    /** Returns the edit that swaps a word in a string's value, unless either word needs an escape there. */
    private static Optional<TextEdit> swap(Node string, int start, String old, String word) {
        Place place = TextPositions.of(string.origin(), start, start + old.length());
        boolean asItIs =
                place.source().text().substring(place.start(), place.end()).equals(old);
        return asItIs && WORD.matcher(old).matches() && WORD.matcher(word).matches()
                ? Optional.of(new TextEdit(place.start(), place.end(), word))
                : Optional.empty();
    }

    /** Whether each edit puts one plain word for another, which is right in any syntax. */
    public boolean swapsWords() {
        return edits.stream()
                .allMatch(edit -> WORD.matcher(edit.text()).matches()
                        && WORD.matcher(source.text())
                                .region(edit.start(), edit.end())
                                .matches());
    }

    /** Whether the edits bring no more than punctuation, and so say nothing about a secret. */
    boolean isWordless() {
        return edits.stream().allMatch(edit -> edit.text().chars().noneMatch(Character::isLetterOrDigit));
    }

    private static String digitsOf(String name) {
        return NO_DIGITS.matcher(name).replaceAll("");
    }

    Fix toFix() {
        return new Fix(
                title,
                automatic,
                TextEdit.inOrder(edits).stream()
                        .map(edit -> new Fix.Edit(source.span(edit.start(), edit.end()), edit.text()))
                        .toList());
    }
}
