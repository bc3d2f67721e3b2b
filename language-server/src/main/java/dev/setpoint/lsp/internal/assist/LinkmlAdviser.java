package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.spi.load.LinkmlOutline;
import dev.setpoint.schema.spi.tree.Node;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;

/** Suggests the metamodel's keys, and the classes, slots, enums and types of a schema and of its imports. */
record LinkmlAdviser(LinkmlOutline outline) implements Adviser {
    private static final Properties MEANINGS = meanings();

    @Override
    public List<Suggestion> keys(Node mapping) {
        List<Suggestion> found = new ArrayList<>();
        LinkmlOutline.keysOf(mapping)
                .forEach((key, mattersToData) -> found.add(new Suggestion(
                        key, Suggestion.Sort.KEY, "", MEANINGS.getProperty(key, ""), null, mattersToData ? 0 : 1)));
        outline.namedByKeysOf(mapping).forEach(slot -> found.add(suggest(slot).asKey()));
        return found;
    }

    @Override
    public List<Suggestion> values(Node value) {
        return LinkmlOutline.takesFlag(value)
                ? Suggestion.FLAGS
                : outline.namedBy(value).stream().map(LinkmlAdviser::suggest).toList();
    }

    private static Suggestion suggest(LinkmlOutline.Declared declared) {
        String facts = declared.body().members().stream()
                .filter(member -> member.isScalar() && !member.name().equals("description"))
                .map(member -> "- " + member.name() + ": " + SlotText.code(member.text()))
                .collect(Collectors.joining("\n"));
        return Suggestion.naming(declared.name(), declared.noun())
                .documented((declared.body().get("description").text().strip() + "\n\n" + facts).strip());
    }

    private static Properties meanings() {
        try (InputStream in = LinkmlAdviser.class.getResourceAsStream("metamodel.properties")) {
            Properties meanings = new Properties();
            meanings.load(in);
            return meanings;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
