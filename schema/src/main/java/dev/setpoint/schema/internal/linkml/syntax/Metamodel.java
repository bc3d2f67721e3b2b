package dev.setpoint.schema.internal.linkml.syntax;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says what the metamodel allows at a place of a schema's tree, however faulty the rest is. */
public final class Metamodel {
    private Metamodel() {}

    /** Returns the kind of the element whose body a node is, or would be if it were a mapping. */
    public static Optional<Metaclass> kindOf(Node body) {
        Node parent = body.parent();
        if (!parent.exists()) {
            return Optional.of(Metaclass.SCHEMA);
        }
        Optional<Metaclass> owner = kindOf(parent);
        if (owner.isPresent() && parent.isMapping()) {
            return body.isList()
                    ? Optional.empty()
                    : under(owner.get(), body, Key.Form.EXPRESSION, Key.Form.EXPRESSIONS);
        }
        return parent.parent().isMapping()
                ? kindOf(parent.parent())
                        .flatMap(kind -> under(kind, parent, Key.Form.DEFINITIONS, Key.Form.EXPRESSIONS))
                : Optional.empty();
    }

    public static Set<String> keysOf(Metaclass kind) {
        return kind.allowedKeys();
    }

    /** Whether the compiler reads a key, so that it can matter to data. */
    public static boolean isRead(Metaclass kind, String spelling) {
        return kind.key(spelling) != null;
    }

    public static boolean isFlag(Metaclass kind, String spelling) {
        Key key = kind.key(spelling);
        return key != null && key.form() == Key.Form.FLAG;
    }

    /** Reads one file without its imports. */
    public static Element parseAlone(Node root) {
        return new Parser(new Origin(root.source().name(), false, true), new Findings()).schema(root);
    }

    private static Optional<Metaclass> under(Metaclass kind, Node member, Key.Form... forms) {
        return Optional.ofNullable(kind.key(member.name().replace(' ', '_')))
                .filter(key -> List.of(forms).contains(key.form()))
                .map(kind::under);
    }
}
