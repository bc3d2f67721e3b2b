package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * The one classifier of secrets, where no schema marks them. It tells a secret by its name, by its place in a tree, or by
 * its place in a text. Findings, plans, file modes and the generated {@code toString} all ask here.
 */
public final class Secrets {
    public static final String MASK = "***";
    static final Set<String> SECRET_DATA = Set.of("data", "stringData");

    /** The fields that say what the {@code value} beside them is, as in a Pod's environment. */
    static final List<String> NAMING_FIELDS = List.of("name", "key");

    /** The field that says where the value of a parameter goes. */
    static final String POINTER = "pointer";

    private static final Collection<String> VALUE_FIELDS =
            Spelling.prepared(List.of("value", "values", "val", "default", "defaultValue"));

    /** An entry of a name and a value has few other fields, so the search for its name stops after this many. */
    private static final int LARGEST_ENTRY = 12;

    private static final int LONGEST_COMMAND = 40;

    private Secrets() {}

    /** Whether a key, parameter or variable of this name is likely to hold a secret. */
    public static boolean looksSecret(String name) {
        return SecretWords.nameASecret(name);
    }

    /**
     * Whether the place of a scalar makes it a secret: under a secret name or in a group of secrets, as the {@code value}
     * of something so named, after a flag such as {@code --password}, or as the data of a Kubernetes Secret.
     */
    public static boolean looksSecret(Node scalar) {
        Node member = memberHolding(scalar);
        return looksSecret(member.name())
                || followsSecretFlag(scalar)
                || isPasswordOfCommand(scalar)
                || (isLike(member.name(), VALUE_FIELDS) && isNamedAsSecret(member.parent()))
                || isSecretData(member)
                || isSecretData(member.parent())
                || isInGroup(member);
    }

    /** Whether a text holds a secret, so that {@link #mask} would change it. */
    public static boolean showsIn(String text) {
        return !mask(text).equals(text);
    }

    /** Whether data holds a secret anywhere, by its place or inside a text. */
    public static boolean showsIn(JsonNode data) {
        return showsIn(Trees.fromJson(data));
    }

    public static boolean showsIn(Node tree) {
        if (tree.isScalar()) {
            return hidesValue(tree) || showsIn(tree.text());
        }
        return tree.children().stream().anyMatch(Secrets::showsIn);
    }

    /** Whether a scalar looks secret and could be one, which a boolean or an empty text cannot. */
    public static boolean hidesValue(Node scalar) {
        return scalar.isScalar()
                && scalar.kind() != Node.Kind.BOOLEAN
                && !scalar.text().isEmpty()
                && looksSecret(scalar);
    }

    /** Hides each secret in a user's text, be it a link, a command line or a configuration file. Lines are kept. */
    public static String mask(String text) {
        return SecretText.mayHoldSecret(text) ? mask(text, SecretText.search(text), 0, text.length()) : text;
    }

    /** Hides the credentials of any link in a sentence, and leaves its other words alone. */
    public static String maskLinks(String text) {
        return SecretText.mayHoldCredentials(text) ? mask(text, SecretText.linksIn(text), 0, text.length()) : text;
    }

    /** Returns a range of the text with one mask for each run of hidden characters on a line. */
    static String mask(String text, boolean[] hidden, int from, int to) {
        StringBuilder shown = new StringBuilder();
        for (int i = from; i < to; i++) {
            if (!hidden[i] || text.charAt(i) == '\n') {
                shown.append(text.charAt(i));
            } else if (i == from || !hidden[i - 1] || text.charAt(i - 1) == '\n') {
                shown.append(MASK);
            }
        }
        return shown.toString();
    }

    /** Whether a member whose key is at fault may be a secret whose key was mistyped. */
    static boolean mayBeMisnamed(Node member) {
        return SecretWords.misspellASecret(member.name())
                || (isNamedAsSecret(member.parent()) && !isLike(member.name(), NAMING_FIELDS));
    }

    /**
     * Whether a member is a piece of an unquoted secret that YAML has read as a key without a value. That happens to one in
     * braces, and to what follows a comma in flow style.
     */
    static boolean isSplitOff(Node member, Predicate<Node> isSecret) {
        Node piece = member;
        for (int i = 0; i < LARGEST_ENTRY && isBareKey(piece); i++) {
            if (piece.index() == 0) {
                return isSecret.test(piece.parent());
            }
            piece = piece.parent().members().get(piece.index() - 1);
        }
        return piece != member && isSecret.test(piece);
    }

    private static boolean isBareKey(Node member) {
        return member.kind() == Node.Kind.NULL
                && member.start() == member.end()
                && member.parent().isMapping()
                && member.source().text().startsWith("{", member.parent().start());
    }

    private static Node memberHolding(Node node) {
        Node member = node;
        while (member.parent().isList()) {
            member = member.parent();
        }
        return member;
    }

    private static boolean followsSecretFlag(Node item) {
        String previous = item.parent().get(item.index() - 1).text();
        return previous.startsWith("-")
                && !previous.contains("=")
                && !item.text().startsWith("--")
                && looksSecret(previous);
    }

    /** Whether an item is the password in a command that is written as a list, or as a container's two lists. */
    private static boolean isPasswordOfCommand(Node item) {
        Node list = item.parent();
        if (!list.isList() || item.index() >= LONGEST_COMMAND) {
            return false;
        }
        List<Node> program =
                list.name().equals("args") ? list.parent().get("command").items() : List.of();
        List<String> arguments = Stream.concat(program.stream(), list.items().stream())
                .limit(LONGEST_COMMAND)
                .map(Node::text)
                .toList();
        return SecretCommands.isPassword(arguments, program.size() + item.index());
    }

    /** Whether a mapping is a variable or a parameter with a secret's name: as its key, in a field, or as a target's pointer. */
    private static boolean isNamedAsSecret(Node entry) {
        return looksSecret(entry.name())
                || entry.members().stream()
                        .limit(LARGEST_ENTRY)
                        .anyMatch(field -> (looksSecret(field.text()) && isLike(field.name(), NAMING_FIELDS))
                                || field.items().stream()
                                        .limit(LARGEST_ENTRY)
                                        .anyMatch(target ->
                                                looksSecret(target.get(POINTER).text())));
    }

    private static boolean isInGroup(Node member) {
        for (Node node = member; node.exists() && !SecretWords.describeASecret(node.name()); node = node.parent()) {
            if (node != member && SecretWords.nameAGroup(node.name())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLike(String name, Collection<String> fields) {
        return Spelling.closest(name, fields).isPresent();
    }

    private static boolean isSecretData(Node node) {
        return SECRET_DATA.contains(node.name())
                && node.parent().members().stream()
                        .limit(LARGEST_ENTRY)
                        .anyMatch(field -> isLike(field.name(), List.of("kind"))
                                && field.text().matches("(?is)\\W*secret\\b.*"));
    }
}
