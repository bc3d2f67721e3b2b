package dev.setpoint.generator.spi.build;

import dev.setpoint.generator.Generated;
import dev.setpoint.generator.Generator;
import dev.setpoint.generator.Style;
import dev.setpoint.generator.UnknownKeys;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.report.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Generates from a project's schemas, after linting them if that is asked for. */
public final class GenerateGoal extends BuildGoal {
    /** The files that {@code schemasInJar} takes from the source folder. */
    public static final List<String> SCHEMA_FILES = List.of("**/*.yaml", "**/*.yml", "**/*.json");

    public List<String> includes = List.of();
    public List<String> excludes = List.of();
    public List<String> dependencySchemas = List.of();
    public final List<Import> imports = new ArrayList<>();
    public @Nullable String packageName;
    public @Nullable String validatorPackage;
    public @Nullable String constantsPackage;
    public int edition = 1;
    public @Nullable String unknownKeys;
    public boolean serializable;
    public Map<String, String> renames = Map.of();
    public @Nullable String style;
    public BeanOptions beans = BeanOptions.NONE;
    public boolean classes;
    public boolean validators;
    public boolean jsonSchema;
    public boolean schemasInJar;
    public boolean docs;
    public boolean lint;
    public boolean failIfNoSchemas;

    /** The project's source folders, where an {@code existing} class may be. */
    public List<Path> sourceRoots = List.of();

    public @Nullable Path stateFile;

    private final Folders folders;
    private final BiFunction<BeanOptions, ClassLoader, Style> beanStyle;

    /** Where the schemas are, and where the sources, the resources and the pages go. */
    public record Folders(Path schemas, Path sources, Path resources, Path docs) {}

    /** The package of an imported schema's classes, and whether they are there already. */
    public record Import(String schema, String packageName, boolean existing) {}

    private enum StyleName {
        IMMUTABLE,
        BEANS
    }

    /** The style of beans is made by a later module, which no other build should have to load. */
    public GenerateGoal(BuildTool tool, Folders folders, BiFunction<BeanOptions, ClassLoader, Style> beanStyle) {
        super(tool);
        this.folders = folders;
        this.beanStyle = beanStyle;
    }

    /** Returns the files that a run would read. */
    public List<Path> inputs() throws BuildFailure {
        return attempt(loader -> generator(loader).inputs());
    }

    public Generated run() throws BuildFailure {
        return attempt(loader -> {
            Generator generator = generator(loader);
            Set<String> told = lint ? lint(generator) : Set.of();
            Checked<Generated> result = generator.generate();
            Generated generated = required(
                    result.value()
                            .map(value -> Checked.of(value, result.report().without(told)))
                            .orElse(result),
                    "The schemas have");
            announce(generated);
            if (validators) {
                DependencyLoader.faultOfJackson(dependencies).ifPresent(tool::warn);
            }
            return generated;
        });
    }

    /** Returns the rules that the lint has reported or dropped, which generating need not report again. */
    private Set<String> lint(Generator generator) throws IOException, BuildFailure {
        Report all = generator.lint();
        Report report = all.without(Set.copyOf(ignore));
        report.findings().forEach(tool::print);
        if (fails(report)) {
            throw new BuildFailure("The schemas have " + Words.count(report.errors(), "error") + " and "
                    + Words.count(report.warnings(), "warning"));
        }
        return all.findings().stream().map(Finding::rule).collect(Collectors.toSet());
    }

    private Generator generator(ClassLoader loader) throws BuildFailure {
        Generator.Builder generator = Generator.builder().classLoader(loader).limits(limits());
        Optional.ofNullable(stateFile).ifPresent(generator::stateFile);
        addSources(generator);
        addTargets(generator);
        addStyle(generator, loader);
        return generator.build();
    }

    private void addSources(Generator.Builder generator) {
        if (Files.exists(folders.schemas)) {
            generator.schemas(folders.schemas);
        }
        includes.forEach(generator::include);
        excludes.forEach(generator::exclude);
        dependencySchemas.forEach(generator::resource);
        for (Import imported : imports) {
            if (imported.existing) {
                generator.importExisting(imported.schema, imported.packageName);
            } else {
                generator.importInto(imported.schema, imported.packageName);
            }
        }
        generator.checkExisting(sourceRoots);
        Optional.ofNullable(importMap).ifPresent(generator::importMap);
        Optional.ofNullable(rootClass).ifPresent(generator::rootClass);
    }

    private void addTargets(Generator.Builder generator) throws BuildFailure {
        if (packageName != null) {
            generator.packageName(packageName);
        } else if (classes || validators || schemasInJar) {
            throw refusal("Set %s to the package of the generated classes", "packageName");
        }
        Optional.ofNullable(validatorPackage).ifPresent(generator::validatorPackage);
        if (classes) {
            generator.classes(folders.sources);
        }
        if (validators) {
            generator.validators(folders.sources, folders.resources);
        }
        if (constantsPackage != null) {
            generator.constants(folders.sources, constantsPackage);
        }
        if (jsonSchema) {
            generator.jsonSchemas(folders.resources);
        }
        if (docs) {
            generator.docs(folders.docs);
        }
    }

    private void addStyle(Generator.Builder generator, ClassLoader loader) throws BuildFailure {
        generator.edition(edition).serializable(serializable);
        renames.forEach(generator::rename);
        if (unknownKeys != null) {
            generator.unknownKeys(choice("unknownKeys", unknownKeys, UnknownKeys.values()));
        }
        if (style != null && choice("style", style, StyleName.values()) == StyleName.BEANS) {
            generator.style(beanStyle.apply(beans, loader));
        } else if (!beans.equals(BeanOptions.NONE)) {
            throw refusal(
                    "%s, %s and %s need %s to be `beans`", "annotations", "beanValidation", "jsonschema2pojo", "style");
        }
    }

    private void announce(Generated generated) throws BuildFailure {
        String all = Words.count(generated.files().size(), "file");
        if (generated.files().isEmpty() && failIfNoSchemas) {
            throw new BuildFailure("Found no schema to generate from in " + folders.schemas + "; put one there, or set "
                    + tool.spell("sourceDirectory") + " or " + tool.spell("dependencySchemas"));
        } else if (generated.written().isEmpty() && generated.deleted().isEmpty()) {
            tool.info("Nothing to generate: " + all + " up to date");
        } else {
            tool.info("Generated " + all + ": " + generated.written().size() + " written, "
                    + generated.deleted().size() + " deleted");
        }
    }
}
