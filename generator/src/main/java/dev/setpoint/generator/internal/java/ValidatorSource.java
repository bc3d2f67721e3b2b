package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import java.util.List;

/** Writes a typed validator: a thin class over the compiled schema that lies beside it. */
final class ValidatorSource {
    private ValidatorSource() {}

    static void write(
            SourceFile out, Root root, String modelClass, boolean isDeprecated, String name, String resource) {
        String document = out.name(Document.class);
        String schema = out.name(Schema.class);
        String model = out.name(modelClass);
        String holder = name + "Schema";

        out.doc("Checks documents against the schema "
                + Javadoc.code(root.origin().name()) + ". It is thread-safe, and cheap to create.");
        if (isDeprecated) {
            Preamble.allowDeprecated(out);
        }
        out.line(out.nullMarked()).open("public final class %s", name);
        out.doc("Creates a validator. The schema is loaded once, at the first check.")
                .line("public %s() {}", name);

        out.gap().doc("Returns every mistake in a document.");
        out.open("public %s validate(%s document)", out.name(Report.class), document);
        out.line("return schema().validate(document);").close();

        out.gap().doc("Checks a document, and binds it if it has no errors.");
        out.open("public %s<%s> read(%s document)", out.name(Checked.class), model, document);
        out.line("return schema().read(document, %s.class);", model).close();

        out.gap().doc("Returns the compiled schema.");
        out.open("public %s schema()", schema)
                .line("return %s.INSTANCE;", holder)
                .close();

        out.gap().open("private static final class %s", holder);
        out.list(
                "static final %1$s INSTANCE = %1$s.precompiled(".formatted(schema),
                List.of(name + ".class", JavaLiterals.string(resource)),
                ");");
        out.close().close();
    }
}
