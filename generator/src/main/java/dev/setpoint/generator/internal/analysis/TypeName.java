package dev.setpoint.generator.internal.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** A Java type as a schema writes it, such as {@code java.util.Map<String, com.example.Money>}. */
record TypeName(String name, List<TypeName> arguments) {
    private static final Pattern TOKEN = Pattern.compile("[<>,]|[^<>,\\s]++");
    private static final int LONGEST = 500;

    /** Returns nothing if the text is not a class's name with type arguments of the same form. */
    static Optional<TypeName> parse(String text) {
        Deque<String> tokens = new ArrayDeque<>();
        TOKEN.matcher(text.length() > LONGEST ? "" : text).results().forEach(token -> tokens.add(token.group()));
        return next(tokens).filter(unused -> tokens.isEmpty());
    }

    boolean isQualified() {
        return name.contains(".");
    }

    private static Optional<TypeName> next(Deque<String> tokens) {
        String name = Objects.requireNonNullElse(tokens.poll(), "");
        if (!SourceVersion.isName(name) || !JavaNames.isUsable(name.substring(name.lastIndexOf('.') + 1))) {
            return Optional.empty();
        }
        List<TypeName> arguments = new ArrayList<>();
        while ((arguments.isEmpty() ? "<" : ",").equals(tokens.peek())) {
            tokens.remove();
            Optional<TypeName> argument = next(tokens);
            if (argument.isEmpty()) {
                return Optional.empty();
            }
            arguments.add(argument.get());
        }
        return arguments.isEmpty() || ">".equals(tokens.poll())
                ? Optional.of(new TypeName(name, arguments))
                : Optional.empty();
    }
}
