package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.schema.spi.report.SecretFilterSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A package-private class that is copied into each package that needs it, so that the model needs no jar of ours. */
enum SupportClass {
    VALUES("ModelSupport"),
    READER("ModelReader");

    private static final Pattern TYPE_NAME = Pattern.compile("\\b[A-Z]\\w+");

    private final String wantedName;

    SupportClass(String wantedName) {
        this.wantedName = wantedName;
    }

    String wantedName() {
        return wantedName;
    }

    String source(JavaPackage home) {
        String template = template()
                .replace(
                        "SECRET_FILTER",
                        ("private static " + SecretFilterSource.declaration())
                                .indent(4)
                                .replaceAll("(?m)^ +$", ""));
        // A model class called String would otherwise take the place of java.lang's.
        String imports = TYPE_NAME
                .matcher(template)
                .results()
                .map(match -> match.group())
                .filter(name -> home.has(name) && JavaNames.isInJavaLang(name))
                .distinct()
                .map(name -> "import java.lang." + name + ";\n")
                .collect(Collectors.joining());
        return template.replaceAll("\\b" + wantedName + "\\b", home.use(this))
                .replace(VALUES.wantedName + ".", home.use(VALUES) + ".")
                .replaceFirst(
                        "package PACKAGE;\n\n", Matcher.quoteReplacement("package " + home.name() + ";\n\n" + imports));
    }

    private String template() {
        try (InputStream in = SupportClass.class.getResourceAsStream(wantedName + ".java.txt")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
