package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One Java file as it is written: it keeps the indentation, wraps long lists and works out the imports. */
final class SourceFile {
    static final int WIDTH = 120;
    private static final String INDENT = "    ";

    /** Nested types are inherited, so anywhere in a file one of these names may mean a nested type. */
    private static final Set<String> NESTED = Stream.of("Builder", "AnyBuilder", "BuilderByKeys", "NonObject")
            .flatMap(name -> Stream.of(name, name + "_"))
            .collect(Collectors.toUnmodifiableSet());

    private final JavaPackage home;
    private final Map<String, String> owners = new HashMap<>();
    private final SortedSet<String> imports = new TreeSet<>();
    private final StringBuilder body = new StringBuilder();
    private int depth;
    private boolean gapDue;
    private boolean atBlockStart = true;

    SourceFile(JavaPackage home) {
        this.home = home;
    }

    /** Returns the name of a nested type, which must differ from that of the type around it. */
    static String nestedName(String wanted, Definition outer) {
        return outer.simpleName().equals(wanted) ? wanted + "_" : wanted;
    }

    String name(Definition definition) {
        return name(definition.qualifiedName());
    }

    /** Returns the shortest name by which this file can refer to a top-level type. */
    String name(String qualifiedName) {
        int dot = qualifiedName.lastIndexOf('.');
        String packageName = qualifiedName.substring(0, dot);
        String simpleName = qualifiedName.substring(dot + 1);
        boolean local = packageName.equals(home.name());
        boolean hidden = NESTED.contains(simpleName) || (!local && home.has(simpleName));
        if (hidden
                || !owners.computeIfAbsent(simpleName, unused -> qualifiedName).equals(qualifiedName)) {
            return qualifiedName;
        }
        if (!local && !packageName.equals("java.lang")) {
            imports.add(qualifiedName);
        }
        return simpleName;
    }

    String name(Class<?> type) {
        return name(type.getName());
    }

    String jackson(String annotation) {
        return name("com.fasterxml.jackson.annotation." + annotation);
    }

    String creator() {
        return "@%1$s(mode = %1$s.Mode.DELEGATING)".formatted(jackson("JsonCreator"));
    }

    String nullMarked() {
        return "@" + name("org.jspecify.annotations.NullMarked");
    }

    /** Annotates a type, before its last name, as Java demands: {@code java.lang.@Nullable String}. */
    String nullable(String type) {
        if (type.equals(Scalar.BYTES.className())) {
            return "byte @" + name("org.jspecify.annotations.Nullable") + " []";
        }
        int generics = type.indexOf('<');
        int start = type.lastIndexOf('.', generics < 0 ? type.length() : generics) + 1;
        return type.substring(0, start) + "@" + name("org.jspecify.annotations.Nullable") + " " + type.substring(start);
    }

    String support() {
        return home.use(SupportClass.VALUES);
    }

    String reader() {
        return home.use(SupportClass.READER);
    }

    /** Writes a line. Text from a schema goes into the arguments, never into the format. */
    @SuppressWarnings("AnnotateFormatMethod") // Lines without arguments are written as they are.
    SourceFile line(String format, Object... arguments) {
        if (gapDue && !atBlockStart) {
            body.append('\n');
        }
        gapDue = false;
        atBlockStart = false;
        String text = arguments.length == 0 ? format : format.formatted(arguments);
        body.append(INDENT.repeat(depth)).append(text).append('\n');
        return this;
    }

    /** Leaves a blank line before what comes next, unless that starts or ends a block. */
    SourceFile gap() {
        gapDue = true;
        return this;
    }

    SourceFile open(String format, Object... arguments) {
        return line(format + " {", arguments).indent();
    }

    /** Opens a block after a list, as {@link #list} writes one. */
    SourceFile openList(String before, List<String> items) {
        return list(before, items, " {").indent();
    }

    private SourceFile indent() {
        depth++;
        atBlockStart = true;
        return this;
    }

    SourceFile close() {
        return close("");
    }

    SourceFile close(String suffix) {
        depth--;
        gapDue = false;
        return line("}" + suffix);
    }

    /** Writes items with commas between them: on one line if they fit, and otherwise on a line each. */
    SourceFile list(String before, List<String> items, String after) {
        String whole = before + String.join(", ", items) + after;
        if (items.isEmpty() || whole.length() <= room()) {
            return line(whole);
        }
        line(before.stripTrailing());
        for (int i = 0; i < items.size(); i++) {
            line(INDENT + INDENT + items.get(i) + (i + 1 < items.size() ? "," : after));
        }
        return this;
    }

    SourceFile doc(Javadoc comment) {
        comment.lines(room()).forEach(this::line);
        return this;
    }

    SourceFile doc(String html) {
        return doc(new Javadoc().html(html));
    }

    SourceFile override() {
        return line("@" + name(Override.class));
    }

    /** Returns the file in ASCII, so that it compiles whatever encoding a build assumes. */
    String finish(String source) {
        String importLines =
                imports.stream().map(name -> "import " + name + ";\n").collect(Collectors.joining());
        String text = "// Written by setpoint from " + source.replaceAll("[\\\\\\p{Cntrl}]", "?")
                + ". Change the schema to change this file.\npackage " + home.name() + ";\n\n" + importLines + "\n"
                + body;
        StringBuilder ascii = new StringBuilder(text.length());
        text.chars()
                .forEach(
                        c -> ascii.append(c < 0x7F ? Character.toString(c) : String.format(Locale.ROOT, "\\u%04x", c)));
        return ascii.toString();
    }

    private int room() {
        return WIDTH - depth * INDENT.length();
    }
}
