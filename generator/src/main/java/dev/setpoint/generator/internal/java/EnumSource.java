package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.EnumDef.Constant;
import java.util.List;

/** Writes an enum, whose constants keep the text that documents use. */
final class EnumSource {
    private EnumSource() {}

    static void write(SourceFile out, EnumDef type) {
        String string = out.name(String.class);
        Preamble.write(out, type);
        out.open("public enum %s", type.simpleName());
        List<Constant> constants = type.constants();
        for (int i = 0; i < constants.size(); i++) {
            Constant constant = constants.get(i);
            out.gap()
                    .doc(new Javadoc()
                            .description(constant.description(), "The value " + Javadoc.code(constant.text()) + ".")
                            .deprecatedIf(constant.deprecated()));
            Preamble.deprecated(out, constant.deprecated());
            out.line(
                    "%s(%s)%s",
                    constant.name(), JavaLiterals.string(constant.text()), i + 1 < constants.size() ? "," : ";");
        }
        out.gap().line("private final %s value;", string);
        out.gap()
                .open("%s(%s value)", type.simpleName(), string)
                .line("this.value = value;")
                .close();

        out.gap()
                .doc(new Javadoc()
                        .html("Returns the constant that a document writes so.")
                        .tag("@throws " + out.name(IllegalArgumentException.class) + " if there is none"));
        out.line(out.creator()).open("public static %s of(%s value)", out.name(type), string);
        out.line("return %s.constant(values(), value);", out.support()).close();

        out.gap().doc("Returns the value as a document writes it.").line("@" + out.jackson("JsonValue"));
        out.open("public %s value()", string).line("return value;").close();
        out.gap()
                .override()
                .open("public %s toString()", string)
                .line("return value;")
                .close();
        out.close();
    }
}
