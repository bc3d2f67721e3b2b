package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reports definitions that are made of themselves, and chains that the later stages could not follow. */
final class CycleCheck {
    static final RuleId CYCLE = RuleId.of("schema.cycle");

    /** The later stages recurse along these chains. */
    private static final int LONGEST_CHAIN = 200;

    /** A type is written out wherever it is used, so unions of unions multiply. */
    private static final int MOST_PARTS = 1000;

    private final Symbols symbols;
    private final Hierarchy hierarchy;
    private final Findings findings;

    CycleCheck(Symbols symbols, Hierarchy hierarchy, Findings findings) {
        this.symbols = symbols;
        this.hierarchy = hierarchy;
        this.findings = findings;
    }

    void run() {
        Search inheritance = new Search(this::parents, "inherits from itself");
        Search composition = new Search(this::parts, "is defined in terms of itself");
        for (Element definition : symbols.definitions()) {
            inheritance.visit(definition);
            definition.children(Key.ATTRIBUTES).forEach(inheritance::visit);
            composition.visit(definition);
        }
    }

    private List<Hierarchy.Link> parents(Element definition) {
        if (definition.kind() != Metaclass.ENUM) {
            return hierarchy.parents(definition);
        }
        List<Hierarchy.Link> links = new ArrayList<>();
        definition.walk(part -> addLinks(part.values(Key.INHERITS), name -> symbols.find(Metaclass.ENUM, name), links));
        return links;
    }

    /** Returns what a value of a type or union must also be, without a step into a list or an object. */
    private List<Hierarchy.Link> parts(Element definition) {
        List<Hierarchy.Link> links = new ArrayList<>();
        if (definition.kind() == Metaclass.TYPE) {
            addLinks(definition.values(Key.TYPEOF), name -> symbols.parentType(definition, name), links);
            links.addAll(hierarchy.links(definition, Key.UNION_OF));
            definition.walk(part -> addLinks(part.values(Key.RANGE), symbols::range, links));
        } else if (definition.kind() == Metaclass.CLASS) {
            links.addAll(hierarchy.links(definition, Key.UNION_OF));
            Optional<String> valueSlot = Annotations.valueSlot(definition).map(Node::text);
            definition.children(Key.ATTRIBUTES).stream()
                    .filter(attribute -> valueSlot.equals(Optional.of(attribute.name())))
                    .forEach(attribute -> addSingleRanges(attribute, links));
        }
        return links;
    }

    private void addSingleRanges(Element expression, List<Hierarchy.Link> links) {
        if (!expression.isTrue(Key.MULTIVALUED) && !expression.has(Key.ARRAY)) {
            addLinks(
                    expression.values(expression.kind() == Metaclass.CLASS_EXPRESSION ? Key.IS_A : Key.RANGE),
                    symbols::range,
                    links);
            Stream.concat(
                            Operators.KEYS.values().stream(),
                            Stream.of(Key.RANGE_EXPRESSION, Key.ALL_MEMBERS, Key.HAS_MEMBER))
                    .forEach(key -> expression.children(key).forEach(operand -> addSingleRanges(operand, links)));
        }
    }

    private static void addLinks(
            List<Node> names, Function<String, Optional<Element>> lookUp, List<Hierarchy.Link> links) {
        names.forEach(
                name -> lookUp.apply(name.text()).ifPresent(target -> links.add(new Hierarchy.Link(name, target))));
    }

    /** The length of the longest chain from a definition, and the number of types that it is made of. */
    private record Extent(int chain, int parts) {
        static final Extent LEAF = new Extent(1, 1);
    }

    /** A depth-first search along one kind of link. */
    private final class Search {
        private final Function<Element, List<Hierarchy.Link>> links;
        private final String fault;
        private final List<Element> path = new ArrayList<>();
        private final Map<Element, Extent> finished = new HashMap<>();
        private boolean reportedSize;

        Search(Function<Element, List<Hierarchy.Link>> links, String fault) {
            this.links = links;
            this.fault = fault;
        }

        Extent visit(Element definition) {
            Extent known = finished.get(definition);
            if (known != null) {
                return known;
            }
            path.add(definition);
            int chain = 1;
            int parts = 1;
            for (Hierarchy.Link link : links.apply(definition)) {
                Extent below = follow(link);
                chain = Math.max(chain, below.chain() + 1);
                parts = Math.min(parts + (definition.kind() == Metaclass.TYPE ? below.parts() : 0), MOST_PARTS + 1);
            }
            path.remove(path.size() - 1);
            if (chain > LONGEST_CHAIN || parts > MOST_PARTS) {
                reportSize(definition, chain > LONGEST_CHAIN);
            }
            Extent extent = new Extent(chain, parts);
            finished.put(definition, extent);
            return extent;
        }

        private Extent follow(Hierarchy.Link link) {
            int start = path.indexOf(link.target());
            if (start < 0) {
                return path.size() > LONGEST_CHAIN ? new Extent(LONGEST_CHAIN, 1) : visit(link.target());
            }
            List<String> between = path.subList(start, path.size() - 1).stream()
                    .map(Element::name)
                    .toList();
            findings.error(
                    CYCLE,
                    link.name(),
                    Words.quote(path.get(path.size() - 1).name()) + " " + fault
                            + (between.isEmpty() ? "" : ", through " + Words.allOf(between)),
                    "remove one link of the cycle");
            return Extent.LEAF;
        }

        private void reportSize(Element definition, boolean tooLong) {
            if (!reportedSize) {
                reportedSize = true;
                findings.error(
                        CommonRules.SCHEMA_TOO_LARGE,
                        definition,
                        Words.quote(definition.name())
                                + (tooLong
                                        ? " is in a chain of more than " + LONGEST_CHAIN + " definitions"
                                        : " is made of more than " + MOST_PARTS + " types"),
                        "flatten the hierarchy");
            }
        }
    }
}
