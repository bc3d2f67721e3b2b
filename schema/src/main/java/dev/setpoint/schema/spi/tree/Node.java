package dev.setpoint.schema.spi.tree;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A key or value that knows where it was written.
 *
 * <p>Navigation never fails: what is not there is an {@linkplain Kind#ABSENT absent} node, and a node of the wrong kind
 * has no members or items. So a rule can walk the sound parts of a faulty document without checking each step. Each
 * node has one parent, so nodes compare by identity and an alias is a copy.
 */
public sealed class Node implements Located {
    /** Small mappings are searched faster than they are indexed. */
    private static final int INDEX_ABOVE = 12;

    private static final Node[] NONE = {};

    /** What YAML 1.2's core schema makes of a value. */
    public enum Kind {
        MAPPING,
        LIST,
        STRING,
        NUMBER,
        BOOLEAN,
        NULL,
        ABSENT
    }

    /** How a scalar was written. Only a plain one can be taken for something other than text. */
    public enum Style {
        PLAIN,
        QUOTED,
        BLOCK
    }

    private final Kind kind;
    private final Style style;
    private final String text;
    private final Node[] children;
    private final @Nullable Map<String, Node> byName;
    private final Source source;
    private final int start;
    private final int end;

    // Set once, when the parent is made.
    private @Nullable Node parent;
    private @Nullable Node key;
    private int index;

    private Node(Kind kind, Style style, String text, Node[] children, Source source, int start, int end) {
        this.kind = kind;
        this.style = style;
        this.text = text;
        this.children = children;
        this.source = source;
        this.start = start;
        this.end = end;
        this.byName = kind == Kind.MAPPING && children.length > INDEX_ABOVE ? new HashMap<>() : null;
        for (int i = 0; i < children.length; i++) {
            adopt(children[i], i);
        }
    }

    public static Node scalar(Kind kind, Style style, String text, Source source, int start, int end) {
        return new Node(kind, style, text, NONE, source, start, end);
    }

    public static Node list(List<Node> items, Source source, int start, int end) {
        return container(Kind.LIST, toArray(items), source, start, end);
    }

    /** Makes a mapping of values that have been given distinct keys with {@link #under}. */
    public static Node mapping(List<Node> members, Source source, int start, int end) {
        return container(Kind.MAPPING, toArray(members), source, start, end);
    }

    /** Makes a mapping or a list that keeps the array. */
    public static Node container(Kind kind, Node[] children, Source source, int start, int end) {
        return new Node(kind, Style.PLAIN, "", children, source, start, end);
    }

    /** Returns the root of an input that could not be read. */
    public static Node absent(Source source) {
        return scalar(Kind.ABSENT, Style.PLAIN, "", source, 0, 0);
    }

    /** Gives this value, which has no parent yet, its key. */
    public Node under(Node key) {
        this.key = key;
        // A key hangs off its value, which gives both the same pointer.
        key.parent = this;
        key.index = -1;
        return this;
    }

    /** Gives a member that its mapping does not hold, such as one with a repeated key, its pointer all the same. */
    public void leftOutOf(Node mapping) {
        parent = mapping;
    }

    /** Returns a deep copy, at the same position, with neither parent nor key. */
    public Node copy() {
        Node[] copies = children.length == 0 ? NONE : new Node[children.length];
        for (int i = 0; i < copies.length; i++) {
            Node child = children[i];
            copies[i] = kind == Kind.MAPPING ? child.copy().under(child.key().copy()) : child.copy();
        }
        return new Node(kind, style, text, copies, source, start, end);
    }

    /** Makes a node that stands for this one, at its position. The children have no parent yet. */
    public Node derive(Kind kind, Style style, String text, List<Node> children) {
        return new Derived(
                kind, style, text, children.isEmpty() ? NONE : toArray(children), this, isStandIn() ? null : origin());
    }

    /** Makes text at this position that stands for nothing written. */
    public Node standIn(String text) {
        return new Derived(Kind.STRING, Style.QUOTED, text, NONE, this, null);
    }

    public boolean isStandIn() {
        return this instanceof Derived derived && derived.origin == null;
    }

    /** Returns the written node that this one was derived from, in any number of steps, or else this node. */
    public Node origin() {
        return this;
    }

    /** Whether this was derived and no mapping or list holds it yet. */
    public boolean isLoose() {
        return parent == null && this instanceof Derived;
    }

    public Kind kind() {
        return kind;
    }

    public Style style() {
        return style;
    }

    /** Whether anything is written here, an explicit null included. */
    public boolean exists() {
        return kind != Kind.ABSENT;
    }

    /** Whether there is a value here; LinkML counts null as none. */
    public boolean hasValue() {
        return kind != Kind.ABSENT && kind != Kind.NULL;
    }

    public boolean isMapping() {
        return kind == Kind.MAPPING;
    }

    public boolean isList() {
        return kind == Kind.LIST;
    }

    public boolean isString() {
        return kind == Kind.STRING;
    }

    /** Whether this is a string, number or boolean. */
    public boolean isScalar() {
        return kind == Kind.STRING || kind == Kind.NUMBER || kind == Kind.BOOLEAN;
    }

    /** Whether this is a key of a mapping, as {@link #key()} returns it. */
    public boolean isKey() {
        return index < 0;
    }

    /** Returns a scalar's text as written, less quotes and escapes: {@code 1.10} stays so. Empty for other nodes. */
    public String text() {
        return text;
    }

    /** Returns the text of a string, number or boolean. */
    public Optional<String> scalarText() {
        return isScalar() ? Optional.of(text) : Optional.empty();
    }

    /** Returns a mapping's values in written order; each has its {@link #name()} and {@link #key()}. */
    public List<Node> members() {
        return Arrays.asList(kind == Kind.MAPPING ? children : NONE);
    }

    public List<Node> items() {
        return Arrays.asList(kind == Kind.LIST ? children : NONE);
    }

    /** Returns the members of a mapping or the items of a list. The list is a view, and must not be changed. */
    public List<Node> children() {
        return Arrays.asList(children);
    }

    /** Counts the members or items. With {@link #child} it lets a walk over every node do without a list for each. */
    public int childCount() {
        return children.length;
    }

    public Node child(int position) {
        return children[position];
    }

    public boolean has(String name) {
        return find(name) != null;
    }

    public Node get(String name) {
        Node member = find(name);
        return member != null ? member : absentChild();
    }

    public Node get(int position) {
        return kind == Kind.LIST && position >= 0 && position < children.length ? children[position] : absentChild();
    }

    /** Follows several keys. */
    public Node at(String... names) {
        Node node = this;
        for (String name : names) {
            node = node.get(name);
        }
        return node;
    }

    /** Returns the key of a mapping's member, and any other node itself. */
    public Node key() {
        return key != null ? key : this;
    }

    /** Returns the text of a member's key, and the empty string for any other node. */
    public String name() {
        return key != null ? key.text : "";
    }

    /** Returns the position among the parent's members or items. */
    public int index() {
        return index;
    }

    /** Returns the enclosing mapping or list; for a key, its value; for the root, an absent node. */
    public Node parent() {
        return parent != null ? parent : absent(source);
    }

    public Node root() {
        Node node = this;
        while (node.parent != null) {
            node = node.parent;
        }
        return node;
    }

    public Source source() {
        return source;
    }

    /** Returns the {@code char} offset in the source where the node starts, at its quote if it has one. */
    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** Returns the JSON pointer. An absent node has that of the nearest node above it that exists. */
    public String pointer() {
        Deque<String> tokens = new ArrayDeque<>();
        for (Node node = this; node.parent != null; node = node.parent) {
            if (node.key != null) {
                tokens.push(JsonPointers.escape(node.key.text));
            } else if (node.exists() && !node.isKey()) {
                tokens.push(Integer.toString(node.index));
            }
        }
        return tokens.isEmpty() ? "" : "/" + String.join("/", tokens);
    }

    /**
     * Returns what a finding about this node underlines: a scalar itself; the key of a mapping, a list or an empty
     * value, or else its first line; and for an absent node, the object that lacks it.
     */
    @Override
    public Place place() {
        if (kind == Kind.ABSENT && parent != null) {
            return parent.place();
        }
        boolean container = kind == Kind.MAPPING || kind == Kind.LIST;
        if (key != null && (container || start == end)) {
            return new Place(source, key.start, key.end, this);
        }
        return new Place(source, start, container ? Math.min(end, source.lineEnd(start)) : end, this);
    }

    private @Nullable Node find(String name) {
        if (byName != null) {
            return byName.get(name);
        }
        int length = name.length();
        for (Node member : kind == Kind.MAPPING ? children : NONE) {
            // Most keys differ in length, which takes no call to find out.
            String written = member.name();
            if (written.length() == length && written.equals(name)) {
                return member;
            }
        }
        return null;
    }

    private static Node[] toArray(List<Node> nodes) {
        return nodes.toArray(new Node[nodes.size()]);
    }

    private Node absentChild() {
        Node child = absent(source);
        child.parent = this;
        return child;
    }

    private void adopt(Node child, int position) {
        child.parent = this;
        child.index = position;
        if (byName != null) {
            byName.put(child.name(), child);
        }
    }

    /** A class of its own, so that the far more numerous written nodes do not carry the field. */
    private static final class Derived extends Node {
        private final @Nullable Node origin;

        Derived(Kind kind, Style style, String text, Node[] children, Node at, @Nullable Node origin) {
            super(kind, style, text, children, at.source, at.start, at.end);
            this.origin = origin;
        }

        @Override
        public Node origin() {
            return origin != null ? origin : this;
        }
    }
}
