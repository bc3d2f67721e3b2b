package dev.setpoint.schema.spi.tree;

import java.util.Arrays;
import java.util.List;

/** Builds and takes apart JSON pointers (RFC 6901). */
public final class JsonPointers {
    private JsonPointers() {}

    public static String child(String pointer, String key) {
        return pointer + "/" + escape(key);
    }

    public static String child(String pointer, int index) {
        return pointer + "/" + index;
    }

    /** Returns the keys and indexes of a pointer, from the top down. */
    public static List<String> tokens(String pointer) {
        return Arrays.stream(pointer.split("/", -1))
                .skip(1)
                .map(token -> token.replace("~1", "/").replace("~0", "~"))
                .toList();
    }

    /** Returns the node that a pointer leads to, which may be absent. Throws if the text is not a pointer. */
    public static Node follow(Node root, String pointer) {
        if (!isWellFormed(pointer)) {
            throw new IllegalArgumentException(
                    "a JSON pointer is empty or starts with `/`, and has `~` only before 0 or 1");
        }
        Node node = root;
        for (String token : tokens(pointer)) {
            node = node.isList() && token.matches("0|[1-9][0-9]{0,8}")
                    ? node.get(Integer.parseInt(token))
                    : node.get(token);
        }
        return node;
    }

    public static boolean isWellFormed(String text) {
        return (text.isEmpty() || text.startsWith("/"))
                && !text.replace("~0", "/").replace("~1", "/").contains("~");
    }

    static String escape(String key) {
        return key.replace("~", "~0").replace("/", "~1");
    }
}
