package dev.setpoint.schema.internal.linkml.lint;

import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the CURIEs of a schema that cannot be expanded. Each prefix is reported once in a file. */
public final class UndeclaredPrefixes {
    private static final RuleId UNDECLARED = RuleId.of("schema.undeclared-prefix");
    private static final Pattern CURIE = Pattern.compile("([A-Za-z_][\\w.-]*+):(?!//)\\S*+");
    private static final Set<String> URI_KEYS =
            Set.of("class_uri", "slot_uri", "enum_uri", "uri", "meaning", "mappings");

    /** Those that {@code linkml:types} brings along, and the schemes of URIs that look like CURIEs. */
    private static final List<String> ALWAYS = List.of("linkml", "xsd", "shex", "schema", "urn", "mailto", "tag");

    /** The one list under {@code default_curi_maps} that is short enough to know. */
    private static final List<String> SEMWEB_CONTEXT = List.of(
            "dc", "dcat", "dcterms", "faldo", "foaf", "idot", "oa", "oboInOwl", "owl", "prov", "rdf", "rdfs", "void");

    private final Set<String> declared = new TreeSet<>(ALWAYS);
    private boolean knowsAll = true;

    public UndeclaredPrefixes(List<Element> files) {
        for (Element file : files) {
            declared.addAll(file.table(Key.PREFIXES).keySet());
            for (Node map : oneOrMany(file.body().get("default_curi_maps"))) {
                knowsAll &= map.text().equals("semweb_context");
                declared.addAll(SEMWEB_CONTEXT);
            }
        }
    }

    public void check(Element file, Findings findings) {
        List<Node> uses = new ArrayList<>();
        file.walk(element -> {
            uses.addAll(element.values(Key.ID_PREFIXES));
            uses.addAll(element.values(Key.DEFAULT_PREFIX));
            for (Node member : element.body().members()) {
                if (URI_KEYS.contains(member.name()) || member.name().matches("\\w+[_ ]mappings")) {
                    oneOrMany(member).stream()
                            .filter(it -> it.text().contains(":"))
                            .forEach(uses::add);
                }
            }
        });
        uses.sort(Comparator.comparingInt(Node::start));
        Set<String> reported = new HashSet<>();
        for (Node use : uses) {
            Matcher curie = CURIE.matcher(use.text().contains(":") ? use.text() : use.text() + ":");
            if (knowsAll && curie.matches() && !declared.contains(curie.group(1)) && reported.add(curie.group(1))) {
                findings.warning(
                        UNDECLARED,
                        use,
                        "the prefix " + Words.quote(curie.group(1)) + " is not declared",
                        Spelling.closest(curie.group(1), declared)
                                .map(closest -> "add it under `prefixes`; the closest there is " + Words.quote(closest))
                                .orElse("add it under `prefixes`"));
            }
        }
    }

    private static List<Node> oneOrMany(Node value) {
        return value.isScalar() ? List.of(value) : value.items();
    }
}
