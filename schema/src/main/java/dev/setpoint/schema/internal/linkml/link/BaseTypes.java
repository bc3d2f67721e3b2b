package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import java.util.Locale;

/** Tells which built-in type a type without {@code typeof} is, from its Python base or else its URI. */
final class BaseTypes {
    private BaseTypes() {}

    static String builtInOf(Element type) {
        String uri = type.text(Key.URI).orElse("").toLowerCase(Locale.ROOT);
        String xsd = uri.substring(Math.max(uri.lastIndexOf('#'), uri.lastIndexOf(':')) + 1);
        return switch (type.text(Key.BASE).orElse(xsd).toLowerCase(Locale.ROOT)) {
            case "int", "integer", "long", "short" -> "integer";
            case "bool", "boolean" -> "boolean";
            case "float" -> xsd.equals("double") ? "double" : "float";
            case "double" -> "double";
            case "decimal" -> "decimal";
            case "xsddate", "date" -> "date";
            case "xsddatetime", "datetime" -> "datetime";
            case "xsdtime", "time" -> "time";
            case "uri" -> "uri";
            case "curie" -> "curie";
            case "uriorcurie" -> "uriorcurie";
            case "ncname" -> "ncname";
            case "nodeidentifier" -> "nodeidentifier";
            default -> "string";
        };
    }
}
