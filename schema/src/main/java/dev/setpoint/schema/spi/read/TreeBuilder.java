package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.read.Anchors.Anchor;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Node.Style;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Scalars;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Builds the tree of one document from what a parser meets, in order; inside a mapping, keys and values take turns.
 * All that does not depend on syntax is settled here: depth, aliases, repeated keys and merge keys. It keeps its own
 * stack, so no depth overflows the thread's.
 */
final class TreeBuilder {
    private static final RuleId COMPLEX_KEY = RuleId.of("key.not-text");
    private static final RuleId OVERSIZED = RuleId.of("number.too-large");

    /** A document this long repeats its keys so often that their copies would be much of its tree. */
    private static final int SHARE_TEXT_FROM = 1 << 16;

    private static final int MOST_SHARED = 1000;

    private final Map<String, String> sharedTexts = new HashMap<>();
    private final Source source;
    private final ReadingBudget budget;
    private final Faults faults = new Faults();
    private final Anchors anchors;
    private final Members members;
    /** The children that the open mappings and lists have so far, from the outermost. */
    private Node[] children = new Node[32];

    private int childCount;
    private @Nullable Container innermost;
    private int depth;
    private Node root;

    /** A mapping or list whose end is still to come. */
    private static final class Container {
        final @Nullable Container outer;
        final Kind kind;
        final int start;
        final @Nullable Anchor anchor;
        final int firstChild;

        @Nullable
        Node key;

        Container(@Nullable Container outer, Kind kind, int start, @Nullable Anchor anchor, int firstChild) {
            this.outer = outer;
            this.kind = kind;
            this.start = start;
            this.anchor = anchor;
            this.firstChild = firstChild;
        }
    }

    TreeBuilder(Source source, ReadingBudget budget, boolean merging) {
        this.source = source;
        this.budget = budget;
        this.anchors = new Anchors(budget, faults);
        this.members = new Members(source, faults, merging);
        this.root = Node.absent(source);
    }

    /** Returns text that takes the place of something faulty, so that the tree around it can still be checked. */
    static Node standIn(String text, Place place) {
        return Node.scalar(Kind.STRING, Style.QUOTED, text, place.source(), place.start(), place.end());
    }

    /** Makes the node of an unquoted scalar, without adding it. */
    Node plain(String text, int start, int end) {
        boolean isText = Scalars.isPlainlyText(text);
        Kind kind = isText ? Kind.STRING : Scalars.kindOf(text);
        if (isText || kind != Kind.STRING || expectsKey() || !Scalars.isOversizedNumber(text)) {
            return Node.scalar(kind, Style.PLAIN, start < SHARE_TEXT_FROM ? text : shared(text), source, start, end);
        }
        Node node = standIn(text, new Place(source, start, end, null));
        report(Problem.error(
                OVERSIZED,
                node,
                "this reads as a number with more than " + Scalars.LONGEST_NUMBER + " digits or an exponent above "
                        + Scalars.LARGEST_EXPONENT,
                "quote it to keep it as text"));
        return node;
    }

    void scalar(Node scalar, @Nullable String anchor) {
        if (anchor != null) {
            anchors.define(anchor).set(scalar);
        }
        add(scalar);
    }

    void alias(String name, int start, int end) {
        Place alias = new Place(source, start, end, null);
        Node node = anchors.expand(name, alias, depth);
        if (expectsKey() && (node.isMapping() || node.isList())) {
            throw complexKey(alias);
        }
        add(node);
    }

    /** Starts a mapping or a list. */
    void start(Kind kind, int start, @Nullable String anchor) {
        if (expectsKey()) {
            throw complexKey(Place.at(source, start));
        }
        if (!budget.allowsDepth(depth + 1)) {
            throw budget.tooDeep(Place.at(source, start));
        }
        innermost = new Container(innermost, kind, start, anchor == null ? null : anchors.define(anchor), childCount);
        depth++;
    }

    /** Ends the innermost mapping or list, and returns it. */
    Node end(int end) {
        Container container = Objects.requireNonNull(innermost);
        innermost = container.outer;
        depth--;
        Node[] own = new Node[childCount - container.firstChild];
        System.arraycopy(children, container.firstChild, own, 0, own.length);
        childCount = container.firstChild;
        Node node = container.kind == Kind.MAPPING
                ? members.mapping(own, container.start, end)
                : Node.container(Kind.LIST, own, source, container.start, end);
        if (container.anchor != null) {
            container.anchor.set(node);
        }
        add(node);
        return node;
    }

    void report(Problem problem) {
        faults.add(problem);
    }

    int depth() {
        return depth;
    }

    boolean inMapping() {
        return innermost != null && innermost.kind == Kind.MAPPING;
    }

    boolean expectsKey() {
        return innermost != null && innermost.kind == Kind.MAPPING && innermost.key == null;
    }

    /** Returns where the innermost open mapping or list starts. */
    int innermostStart() {
        return Objects.requireNonNull(innermost).start;
    }

    Parse finish() {
        return new Parse(root, faults.problems(), members.hasMerged());
    }

    /** Gives up the tree. It is closed first, so that the problems met so far have their pointers. */
    Parse abandon(Problem cause) {
        while (depth > 0) {
            int end = Math.max(innermostStart(), cause.place().start());
            if (inMapping() && !expectsKey()) {
                // Any key can take an empty mapping, a merge key too.
                add(Node.mapping(List.of(), source, end, end));
            }
            end(end);
        }
        List<Problem> problems = new ArrayList<>(faults.problems());
        problems.removeIf(earlier -> earlier.place().start() == cause.place().start());
        problems.add(cause);
        return new Parse(Node.absent(source), problems, false);
    }

    private String shared(String text) {
        if (sharedTexts.size() == MOST_SHARED) {
            sharedTexts.clear();
        }
        return sharedTexts.computeIfAbsent(text, Function.identity());
    }

    private void add(Node node) {
        Container parent = innermost;
        if (parent == null) {
            root = node;
        } else if (parent.kind == Kind.LIST) {
            addChild(node);
        } else if (parent.key == null) {
            parent.key = node;
        } else {
            addChild(node.under(parent.key));
            parent.key = null;
        }
    }

    private void addChild(Node child) {
        if (childCount == children.length) {
            children = Arrays.copyOf(children, childCount + childCount / 2);
        }
        children[childCount++] = child;
    }

    private static Refusal complexKey(Place place) {
        return new Refusal(
                COMPLEX_KEY, place, "a mapping or a list stands where a key should be", "quote the key if it is text");
    }
}
