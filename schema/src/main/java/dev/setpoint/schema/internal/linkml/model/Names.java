package dev.setpoint.schema.internal.linkml.model;

/** The spellings that LinkML derives from a name. */
public final class Names {
    private Names() {}

    /** Returns the key of a slot in data: {@code my slot} gives {@code my_slot}. */
    public static String underscored(String name) {
        StringBuilder key = new StringBuilder();
        boolean afterSpace = false;
        for (char c : name.strip().toCharArray()) {
            boolean space = Character.isWhitespace(c);
            if (c != ',' && !(space && afterSpace)) {
                key.append(space || c == '-' ? '_' : c);
            }
            afterSpace = space;
        }
        return key.toString();
    }

    /** Joins the words of a name: {@code named thing} gives {@code NamedThing}. */
    public static String pascalCase(String name) {
        StringBuilder joined = new StringBuilder();
        boolean startsWord = true;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean separates = c == '_' || Character.isWhitespace(c);
            if (!separates && c != ',') {
                joined.append(startsWord ? Character.toUpperCase(c) : c);
            }
            startsWord = separates;
        }
        return joined.toString();
    }
}
