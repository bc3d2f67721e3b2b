package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses a document's class by its file name, as LinkML's own example runner does. Thread-safe. */
public final class ClassFromName {
    public static final RuleId UNKNOWN = RuleId.of("document.unknown-class");

    private static final Pattern SEPARATOR = Pattern.compile("[-.]|$");

    /** From a class's name, as written and in PascalCase, to the reference that its documents are checked against. */
    private final Map<String, String> roots = new LinkedHashMap<>();

    private final @Nullable String usualRoot;
    private final boolean usualRootWasNamed;

    ClassFromName(SchemaModel model, boolean usualRootWasNamed) {
        this.usualRoot = model.json().path("$ref").stringValue(null);
        this.usualRootWasNamed = usualRootWasNamed;
        model.json().path("x-linkml-roots").forEachEntry((name, root) -> {
            roots.put(name, root.path("$ref").asString());
            roots.putIfAbsent(
                    SchemaModel.facts(model.definition(name)).path("name").asString(),
                    root.path("$ref").asString());
        });
        if (!model.isLinkml()) {
            model.json().path("$defs").propertyNames().forEach(name -> roots.put(name, SchemaModel.referenceTo(name)));
        }
    }

    /** Returns the reference to check a document against, or reports why there is none. */
    Optional<String> rootOf(Source source, Findings findings) {
        String file = source.name()
                .substring(
                        Math.max(source.name().lastIndexOf('/'), source.name().lastIndexOf('\\')) + 1);
        // A class's own name may have a hyphen, so the name is cut at each one in turn.
        List<String> heads = SEPARATOR
                .matcher(file)
                .results()
                .map(cut -> file.substring(0, cut.start()))
                .toList();
        Optional<String> named =
                heads.stream().filter(roots::containsKey).findFirst().map(roots::get);
        if (named.isPresent()) {
            return named;
        }
        String head = heads.get(0);
        boolean capitalised = !head.isEmpty() && Character.isUpperCase(head.charAt(0));
        Optional<String> closest = Spelling.closest(head, roots.keySet())
                .or(() ->
                        Spelling.closest(head.split("_", -1)[0], roots.keySet()).filter(name -> capitalised));
        // Against another class than was meant, an invalid example would fail for the wrong reason and pass its test.
        boolean meansAClass =
                usualRootWasNamed ? capitalised && closest.isPresent() : capitalised || closest.isPresent();
        if (usualRoot != null && !meansAClass) {
            return Optional.of(usualRoot);
        }
        findings.error(
                UNKNOWN,
                Place.startOf(source),
                head.isEmpty()
                        ? "this input has no name to take its class from"
                        : "the file's name starts with " + Words.quote(head) + ", which is not a class of the schema",
                closest.map(name ->
                                "the closest class is " + Words.quote(name) + "; a hyphen or the extension follows it")
                        .orElse("name the file like `Class-001.yaml`, or give the class of such files with "
                                + OptionName.CLASS.quoted()));
        return Optional.empty();
    }
}
