package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;

/** The wrapper in which {@code kubectl get -o yaml} puts several objects. */
public final class ObjectLists {
    private ObjectLists() {}

    /** Returns the objects of such a list as documents of their own, and any other document as it is. */
    public static List<ParsedDocument> open(ParsedDocument document) {
        Node root = document.root();
        return isList(root) ? document.narrowedTo(root.get("items").items()) : List.of(document);
    }

    private static boolean isList(Node root) {
        return root.has("items")
                && root.has("apiVersion")
                && root.get("kind").text().endsWith("List")
                && root.get("items").items().stream().anyMatch(item -> item.has("kind"));
    }
}
