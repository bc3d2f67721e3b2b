package dev.setpoint.generator.spi.build;

import dev.setpoint.generator.Generator;
import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.SchemaLoader;
import dev.setpoint.schema.spi.batch.BuiltInFormats;
import dev.setpoint.schema.spi.report.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Runs a project's documents as examples, against a schema or the built-in formats. */
public final class ValidateGoal extends BuildGoal {
    /** The folder of a project whose {@code valid} and {@code invalid} are run if it names no documents. */
    public static final String EXAMPLES = "src/test/examples";

    public List<Path> valid = List.of();
    public List<Path> invalid = List.of();
    public List<String> excludeDocuments = List.of();
    public boolean together;
    public @Nullable Path schema;
    public @Nullable String dependencySchema;
    public boolean exactRanges;
    public boolean classFromName;
    public @Nullable String role;
    public @Nullable String client;
    public @Nullable String agent;
    public @Nullable String maxConfigSize;
    public Map<String, Path> artifact = Map.of();
    public @Nullable Path artifacts;

    private final Path project;

    /** Makes a goal for the project in a folder, against which the paths of {@link #artifact} are resolved. */
    public ValidateGoal(BuildTool tool, Path project) {
        super(tool);
        this.project = project;
    }

    /** Returns the files and folders that a run would read beside the named documents, the schema's imports included. */
    public List<Path> inputs() throws BuildFailure {
        List<Path> files = new ArrayList<>(artifactByComponent().values());
        Optional.ofNullable(artifacts).ifPresent(files::add);
        if (valid.isEmpty() && invalid.isEmpty()) {
            files.add(project.resolve(EXAMPLES));
        }
        Path own = schema;
        if (own != null && Files.exists(own)) {
            files.addAll(attempt(loader -> {
                // A generator needs a target, but writes nothing when it is asked for its inputs.
                Generator.Builder reader = Generator.builder()
                        .schemas(own)
                        .jsonSchemas(project)
                        .classLoader(loader)
                        .limits(limits());
                Optional.ofNullable(importMap).ifPresent(reader::importMap);
                return reader.build().inputs();
            }));
        }
        return files;
    }

    /** Returns the surprises, which {@link #conclude} judges. */
    public Report run() throws BuildFailure {
        return attempt(loader -> {
            Checker checker = (schema == null && dependencySchema == null ? builtInFormats() : ownSchema(loader))
                    .ignoring(ignore)
                    .excluding(excludeDocuments);
            List<Report> reports = new ArrayList<>();
            if (valid.isEmpty() && invalid.isEmpty()) {
                checker.test(project.resolve(EXAMPLES), (name, report) -> reports.add(report));
            } else {
                checker.test(valid, invalid, (name, report) -> reports.add(report));
            }
            return Report.combine(reports);
        });
    }

    /** Prints the findings, and fails on an error or, where the goal is strict, on a warning. */
    public void conclude(Report report) throws BuildFailure {
        report.findings().forEach(tool::print);
        String summary = Words.count(report.documents(), "document") + " checked: "
                + Words.count(report.errors(), "error") + ", " + Words.count(report.warnings(), "warning");
        if (fails(report)) {
            throw new BuildFailure(summary);
        }
        tool.info(summary);
    }

    private Checker builtInFormats() throws BuildFailure {
        if (classFromName) {
            throw refusal("%s goes with %s or %s", "classFromName", "schema", "dependencySchema");
        }
        return ServiceLoader.load(BuiltInFormats.class, ValidateGoal.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> refusal(
                        "Set %s, or add dev.setpoint:setpoint-validator to the plugin's %s for the built-in formats",
                        "schema", "dependencies"))
                .checker(new BuiltInFormats.Choices(
                        role, client, agent, together, limits(), maxConfigSize, artifactByComponent(), artifacts));
    }

    private Checker ownSchema(ClassLoader resources) throws IOException, BuildFailure {
        if (role != null || client != null || agent != null || !artifact.isEmpty() || artifacts != null) {
            throw refusal(
                    "%s, %s, %s, %s and %s are for the built-in formats, not for a schema",
                    "role", "client", "agent", "artifact", "artifacts");
        } else if (schema != null && dependencySchema != null) {
            throw refusal("Set only one of %s and %s", "schema", "dependencySchema");
        }
        SchemaLoader loader = Schema.loader()
                .classLoader(resources)
                .exactRanges(exactRanges)
                .classFromName(classFromName)
                .limits(limits());
        Optional.ofNullable(rootClass).ifPresent(loader::rootClass);
        Optional.ofNullable(importMap).ifPresent(loader::importMap);
        Schema own = required(
                schema != null ? loader.load(schema) : loader.loadResource(Objects.requireNonNull(dependencySchema)),
                "The schema has");
        return together ? Checker.together(own, limits()) : Checker.of(own, limits());
    }

    private Map<String, Path> artifactByComponent() {
        Map<String, Path> paths = new LinkedHashMap<>(artifact);
        paths.replaceAll((component, path) -> project.resolve(path));
        return paths;
    }
}
