package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.Model.DocumentType;
import dev.setpoint.schema.Schema;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Writes an enum of the schemas that have validators. It loads a schema or a class only when asked for it. */
final class IndexSource {
    static final String NAME = "SchemaIndex";

    private IndexSource() {}

    /** Takes each document type by the qualified name of its validator. */
    static void write(SourceFile out, Map<String, DocumentType> documents) {
        Set<String> taken = new HashSet<>();
        Map<String, String> constants = new LinkedHashMap<>();
        documents.forEach((validator, document) -> constants.put(
                validator,
                JavaNames.firstFree(JavaNames.constant(document.root().origin().stem()), "_", taken::add)));

        out.doc("The schemas that have a root class, each named after its file.");
        Preamble.allowDeprecated(out);
        out.line(out.nullMarked()).open("public enum %s", NAME);
        documents.forEach((validator, document) -> out.doc(
                        "The schema " + Javadoc.code(document.root().origin().name()) + ".")
                .line("%s,", Objects.requireNonNull(constants.get(validator))));
        out.line(";");

        out.gap().doc("Returns the compiled schema, which is loaded at the first call.");
        choice(out, out.name(Schema.class) + " schema", constants, validator -> "new " + validator + "().schema()");
        out.gap().doc("Returns the class of a document.");
        choice(
                out,
                out.name(Class.class) + "<?> modelClass",
                constants,
                validator -> classOf(Objects.requireNonNull(documents.get(validator))));
        out.close();
    }

    private static void choice(
            SourceFile out, String method, Map<String, String> constants, Function<String, String> result) {
        out.open("public %s()", method).open("switch (this)");
        constants.forEach((validator, name) -> out.line("case %s: return %s;", name, result.apply(validator)));
        out.line("default: throw new %s(this);", out.name(AssertionError.class));
        out.close().close();
    }

    private static String classOf(DocumentType document) {
        return (document.type() instanceof Definition type ? type.qualifiedName() : "java.lang.Object") + ".class";
    }
}
