package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.EnumDef.Constant;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes an enum, whose constants keep the value that documents use. */
final class EnumSource {
    static final String LENIENT_FACTORY = "ofAny";

    private final SourceFile out;
    private final EnumDef type;
    private final String self;
    private final boolean numeric;
    private final String valueType;

    /** The constant that stands for every value that the schema does not know, if the enum has one. */
    private final Optional<String> unknown;

    EnumSource(SourceFile out, EnumDef type) {
        this.out = out;
        this.type = type;
        self = out.name(type);
        numeric = type.valueType() == Scalar.LONG;
        valueType = numeric ? "long" : out.name(String.class);
        unknown = Optional.of(type).filter(EnumDef::isParsed).map(EnumSource::unknownConstant);
    }

    void write() {
        Preamble.write(out, type);
        String interfaces =
                type.interfaces().stream().map(new TypeText(out)::of).collect(Collectors.joining(", "));
        out.open("public enum %s%s", type.simpleName(), interfaces.isEmpty() ? "" : " implements " + interfaces);
        constants();
        out.gap().line("private final %s value;", valueType);
        out.gap().open("%s(%s value)", type.simpleName(), valueType);
        out.line("this.value = value;").close();
        factories();

        Javadoc comment = new Javadoc().html("Returns the value as a document writes it.");
        String refusal = out.name(IllegalStateException.class);
        unknown.ifPresent(name -> comment.tag("@throws " + refusal + " for {@link #" + name + "}"));
        out.gap().doc(comment);
        if (unknown.isEmpty()) {
            out.line("@" + out.jackson("JsonValue"));
        }
        out.open("public %s value()", valueType);
        unknown.ifPresent(name -> out.open("if (this == %s)", name)
                .line("throw new %s(\"%s has no value; pass on the one that was written\");", refusal, name)
                .close());
        out.line("return value;").close();
        unknown.ifPresent(this::jsonValue);
        out.gap().override().open("public %s toString()", out.name(String.class));
        out.line(
                        "return %s%s;",
                        unknown.map(name -> "this == " + name + " ? name() : ").orElse(""),
                        numeric ? out.name(Long.class) + ".toString(value)" : "value")
                .close();
        out.close();
    }

    /** Before it reads an enum, Jackson asks every constant for its value. So the stand-in may fail only when written. */
    private void jsonValue(String standIn) {
        String annotation = "@" + out.jackson("JsonValue");
        String object = out.name(Object.class);
        out.gap().line(annotation).open("private %s written()", object);
        out.open("class Unwritable$");
        out.line(annotation)
                .open("%s written()", object)
                .line("return value();")
                .close()
                .close();
        out.line("return this == %s ? new Unwritable$() : value;", standIn).close();
    }

    private void constants() {
        List<Constant> constants = type.constants();
        for (int i = 0; i < constants.size(); i++) {
            Constant constant = constants.get(i);
            out.gap()
                    .doc(new Javadoc()
                            .description(constant.description(), "The value " + Javadoc.code(constant.text()) + ".")
                            .deprecatedIf(constant.deprecated()));
            Preamble.deprecated(out, constant.deprecated());
            String value = numeric ? constant.text() + "L" : JavaLiterals.string(constant.text());
            out.line("%s(%s)%s", constant.name(), value, i + 1 < constants.size() || unknown.isPresent() ? "," : ";");
        }
        unknown.ifPresent(name -> out.gap()
                .doc("Any value that the schema does not know. The object that holds it keeps it as it was written.")
                .line("%s(%s);", name, numeric ? "0L" : "\"\""));
    }

    private void factories() {
        String text = numeric ? out.name(Long.class) + ".toString(value)" : "value";
        String known = unknown.isEmpty() ? "values()" : out.support() + ".allButLast(values())";
        out.gap()
                .doc(new Javadoc()
                        .html("Returns the constant that a document writes so.")
                        .tag("@throws " + out.name(IllegalArgumentException.class) + " if there is none"));
        if (!numeric) {
            out.line(out.creator());
        }
        out.open("public static %s of(%s value)", self, valueType);
        out.line("return %s.constant(%s, %s);", out.support(), known, text).close();
        if (numeric) {
            out.gap().line(out.creator()).open("private static %s read(%s value)", self, out.name(BigDecimal.class));
            out.line("return of(value.longValueExact());").close();
        }
        unknown.ifPresent(name -> out.gap()
                .doc("Returns the constant that a document writes so, or else {@link #" + name + "}.")
                .open("public static %s %s(%s value)", self, LENIENT_FACTORY, valueType)
                .line("return %s.find(values(), %s).orElse(%s);", out.support(), text, name)
                .close());
    }

    private static String unknownConstant(EnumDef type) {
        Set<String> taken = type.constants().stream().map(Constant::name).collect(Collectors.toSet());
        return JavaNames.firstFree("UNRECOGNIZED", "_", taken::add);
    }
}
