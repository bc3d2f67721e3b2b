package dev.setpoint.cli;

import dev.setpoint.generator.Generated;
import dev.setpoint.generator.Generator;
import dev.setpoint.generator.UnknownKeys;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.report.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "generate",
        description = "Write Java classes, validators, JSON Schema or reference pages from a schema.",
        footer = "  setpoint generate fleet.yaml --java src/main/java --package com.example.fleet --edition 2")
final class GenerateCommand extends Subcommand {
    @Parameters(paramLabel = "SCHEMA", description = "A LinkML, JSON Schema, CRD or OpenAPI file, or a folder of them.")
    Path schema = Path.of("");

    @Option(names = "--java", paramLabel = "DIR", order = 10, description = "Write classes below this source root.")
    @Nullable
    Path java;

    @Option(names = "--package", paramLabel = "NAME", order = 11, description = "The package of the classes.")
    @Nullable
    String packageName;

    @Option(names = "--validators", order = 12, description = "Also write a typed validator for each root class.")
    boolean validators;

    @Option(
            names = "--resources",
            paramLabel = "DIR",
            order = 13,
            description = "Where the validators' compiled schemas go (default: beside their sources).")
    @Nullable
    Path resources;

    @Option(names = "--json-schema", paramLabel = "FILE", order = 14, description = "Write self-contained JSON Schema.")
    @Nullable
    Path jsonSchema;

    @Option(names = "--docs", paramLabel = "DIR", order = 15, description = "Write reference pages in Markdown.")
    @Nullable
    Path docs;

    @Option(
            names = "--edition",
            paramLabel = "N",
            order = 17,
            description = "The rules for names and types: 2 for new code, 1 for the first release's (default: 1).")
    int edition = 1;

    @Option(
            names = "--unknown-keys",
            paramLabel = "refuse|keep",
            order = 18,
            description = "What the classes do with unknown keys and enum values (default: refuse).")
    UnknownKeys unknownKeys = UnknownKeys.REFUSE;

    @Option(names = "--serializable", order = 19, description = "Make the classes Serializable.")
    boolean serializable;

    @Option(names = "--class", paramLabel = "NAME", order = 20, description = "The class of a whole document.")
    @Nullable
    String rootClass;

    @Option(names = "--import-map", paramLabel = "FILE", order = 21, description = "Where imports are kept locally.")
    @Nullable
    Path importMap;

    @Option(
            names = "--import-into",
            paramLabel = "SCHEMA=NAME",
            order = 22,
            description = "Give an imported schema a package of its own. Repeatable.")
    Map<String, String> ownPackages = new LinkedHashMap<>();

    @Option(
            names = "--import-existing",
            paramLabel = "SCHEMA=NAME",
            order = 23,
            description = "Use the classes that an imported schema already has in a package. Repeatable.")
    Map<String, String> existingPackages = new LinkedHashMap<>();

    @Option(
            names = "--rename",
            paramLabel = "OLD=NEW",
            order = 24,
            description = "Give a type, or a field (Type.key), another Java name. Repeatable.")
    Map<String, String> renames = new LinkedHashMap<>();

    @Mixin
    final StyleOptions style = new StyleOptions();

    @Mixin
    final PathOptions search = new PathOptions(input, this::showProgress);

    GenerateCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        checkUsage();
        Checked<Generated> result = CannotRun.ifRefused(this::generator).generate();
        int status = report(result.report());
        if (status == Exit.OK) {
            Generated generated = result.orElseThrow();
            if (generated.files().isEmpty()) {
                throw new CannotRun(schema + ": holds no class, enum or union to generate");
            }
            int unchanged = generated.files().size() - generated.written().size();
            note("wrote " + Words.count(generated.written().size(), "file")
                    + (unchanged > 0 ? "; " + unchanged + " up to date" : ""));
        }
        return status;
    }

    private void checkUsage() {
        if (validators && java == null) {
            throw new CannotRun("`--validators` needs `--java DIR` and `--package NAME`");
        }
        if (java == null && jsonSchema == null && docs == null) {
            throw new CannotRun("say what to write: `--java DIR --package NAME`, `--json-schema FILE` or `--docs DIR`");
        }
        if (java != null && packageName == null) {
            throw new CannotRun("`--java` needs `--package NAME`");
        }
        if (jsonSchema != null && InputOptions.isStandardStream(jsonSchema)) {
            throw new CannotRun("`--json-schema` needs a file, not -");
        }
        if (resources != null && !validators) {
            throw new CannotRun("`--resources` is for `--validators`");
        }
    }

    private Generator generator() {
        Generator.Builder generator = Generator.builder().schemas(schema).limits(input.limits());
        generator.edition(edition).unknownKeys(unknownKeys).serializable(serializable);
        renames.forEach(generator::rename);
        style.applyTo(generator);
        search.excluded.forEach(generator::exclude);
        ownPackages.forEach(generator::importInto);
        existingPackages.forEach(generator::importExisting);
        Optional.ofNullable(rootClass).ifPresent(generator::rootClass);
        Optional.ofNullable(importMap).ifPresent(generator::importMap);
        Optional.ofNullable(packageName).ifPresent(generator::packageName);
        Optional.ofNullable(java).ifPresent(generator::classes);
        Optional.ofNullable(jsonSchema).ifPresent(generator::jsonSchema);
        Optional.ofNullable(docs).ifPresent(generator::docs);
        if (validators && java != null) {
            generator.validators(java, Objects.requireNonNullElse(resources, java));
        }
        return generator.build();
    }
}
