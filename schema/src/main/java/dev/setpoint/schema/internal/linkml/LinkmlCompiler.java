package dev.setpoint.schema.internal.linkml;

import dev.setpoint.schema.internal.linkml.emit.Emitter;
import dev.setpoint.schema.internal.linkml.link.Linker;
import dev.setpoint.schema.internal.linkml.lint.Conventions;
import dev.setpoint.schema.internal.linkml.lint.UndeclaredPrefixes;
import dev.setpoint.schema.internal.linkml.lint.UnusedDefinitions;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.LinkmlOptions;
import dev.setpoint.schema.internal.linkml.syntax.SchemaFiles;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Compiles a LinkML schema to the JSON Schema that {@code docs/json-schema.md} describes. */
public final class LinkmlCompiler {
    private LinkmlCompiler() {}

    /** Returns the JSON Schema, or nothing if there are errors, and tells {@code imported} of each file that it reads. */
    public static Optional<ObjectNode> compile(
            Node root,
            LinkmlOptions options,
            Findings findings,
            Consumer<Path> imported,
            Map<JsonNode, Provenance> provenances) {
        Findings checks = new Findings();
        Optional<List<Element>> files = SchemaFiles.load(root, options, checks, imported);
        if (files.isEmpty()) {
            findings.addAll(checks.problems());
        }
        return files.flatMap(all -> Linker.link(all, options, checks, findings))
                .map(schema -> Emitter.emit(schema, options, findings, provenances));
    }

    /** Reports what is untidy in the schema's own files. What keeps them from being read is left to {@link #compile}. */
    public static void lint(Node root, LinkmlOptions options, Findings findings) {
        List<Element> files =
                SchemaFiles.load(root, options, new Findings(), file -> {}).orElse(List.of());
        UnusedDefinitions unused = new UnusedDefinitions(files);
        UndeclaredPrefixes prefixes = new UndeclaredPrefixes(files);
        for (Element file : files) {
            if (file.origin().isOwn()) {
                unused.check(file, findings);
                prefixes.check(file, findings);
                Conventions.check(file, findings);
            }
        }
    }
}
