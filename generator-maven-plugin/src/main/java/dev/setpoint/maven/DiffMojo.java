package dev.setpoint.maven;

import dev.setpoint.diff.SchemaDiff;
import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.diff.report.SchemaChanges;
import dev.setpoint.generator.spi.build.BuildFailure;
import dev.setpoint.generator.spi.build.BuildGoal;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.report.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.jspecify.annotations.Nullable;

/** Compares a schema with an earlier version of it, and fails the build if the change breaks something. */
@Mojo(
        name = "diff",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // Maven sets the parameters.
public final class DiffMojo extends ReadingMojo {
    private final RepositorySystem repositories;

    @Parameter(defaultValue = "${repositorySystemSession}", readonly = true, required = true)
    private RepositorySystemSession session;

    /** The schema as it is now, in LinkML or JSON Schema. */
    @Parameter(property = "setpoint.schema", required = true)
    private File schema;

    /** A file that holds the old schema. Set this, <code>base</code> or <code>oldVersion</code>. */
    @Parameter(property = "setpoint.oldSchema")
    private @Nullable File oldSchema;

    /** A Git revision, such as <code>origin/main</code>, at which the schema's file is the old schema. */
    @Parameter(property = "setpoint.base")
    private @Nullable String base;

    /** An earlier version of this project, or <code>group:artifact:version</code>, whose jar holds the old schema. */
    @Parameter(property = "setpoint.oldVersion")
    private @Nullable String oldVersion;

    /**
     * The old schema's path in that jar. The default is the one file there that has the schema's name, or else the JSON
     * Schema that <code>generate</code> wrote for it.
     */
    @Parameter(property = "setpoint.oldResource")
    private @Nullable String oldResource;

    /** The kinds of break that fail the build: <code>documents</code>, <code>meaning</code>, <code>readers</code>, <code>java</code>. */
    @Parameter(property = "setpoint.failOn", defaultValue = "documents,meaning,java")
    private List<String> failOn;

    /** Files and folders of stored documents, which are also run through the schema. */
    @Parameter(property = "setpoint.examples")
    private List<File> examples = new ArrayList<>();

    /** The ids of the rules whose changes are dropped. */
    @Parameter(property = "setpoint.ignore")
    private List<String> ignore = new ArrayList<>();

    /** Whether a new optional field of an open object counts as a break. */
    @Parameter(property = "setpoint.strict", defaultValue = "false")
    private boolean strict;

    /** The edition of the generated Java that is judged. */
    @Parameter(property = "setpoint.edition", defaultValue = "1")
    private int edition = 1;

    /** Where all the changes are written, as release notes in Markdown. */
    @Parameter(property = "setpoint.releaseNotes", defaultValue = "${project.build.directory}/setpoint/changes.md")
    private File releaseNotes;

    /** Skips the goal. */
    @Parameter(property = "setpoint.diff.skip", defaultValue = "${setpoint.skip}")
    private boolean skip;

    /** For Maven, which fetches an earlier version's jar. */
    @Inject
    public DiffMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void run() throws BuildFailure {
        if (skip) {
            getLog().info("Skipping the comparison");
            return;
        }
        BuildLog log = new BuildLog(getLog());
        BuildGoal goal = reading(new BuildGoal(log));
        Set<BreakKind> failing = EnumSet.noneOf(BreakKind.class);
        for (String kind : failOn) {
            failing.add(goal.choice("failOn", kind, BreakKind.values()));
        }
        SchemaChanges changes = goal.attempt(dependencies -> {
            SchemaChanges found = goal.required(compare(comparer(goal, dependencies)), "The schemas have");
            Files.createDirectories(releaseNotes.toPath().toAbsolutePath().resolveSibling(""));
            Files.writeString(releaseNotes.toPath(), found.toMarkdown());
            return found;
        });
        Report breaks = changes.toReport(failing);
        breaks.findings().forEach(log::print);
        log.info(changes.summary() + "; see " + releaseNotes);
        if (breaks.hasErrors()) {
            throw new BuildFailure("The schema has " + Words.count(breaks.errors(), "breaking change"));
        }
    }

    private SchemaDiff comparer(BuildGoal goal, ClassLoader dependencies) {
        SchemaDiff.Builder diff = SchemaDiff.builder()
                .classLoader(dependencies)
                .limits(goal.limits())
                .strict(strict)
                .edition(edition);
        Optional.ofNullable(goal.rootClass).ifPresent(diff::rootClass);
        Optional.ofNullable(goal.importMap).ifPresent(diff::importMap);
        ignore.forEach(diff::ignore);
        examples.forEach(path -> diff.examples(path.toPath()));
        return diff.build();
    }

    private Checked<SchemaChanges> compare(SchemaDiff diff) throws IOException, BuildFailure {
        if (Stream.of(oldSchema, base, oldVersion).filter(Objects::nonNull).count() != 1) {
            throw new BuildFailure("Set one of <oldSchema>, <base> and <oldVersion>");
        } else if (oldSchema != null) {
            return diff.compare(oldSchema.toPath(), schema.toPath());
        } else if (base != null) {
            return diff.compareWithRevision(base, schema.toPath());
        }
        File jar = jarOf(Objects.requireNonNull(oldVersion));
        return diff.compareWithJar(jar.toPath(), oldResource != null ? oldResource : resourceIn(jar), schema.toPath());
    }

    private File jarOf(String version) throws BuildFailure {
        DefaultArtifact artifact = new DefaultArtifact(
                version.contains(":") ? version : project.getGroupId() + ":" + project.getArtifactId() + ":" + version);
        try {
            return repositories
                    .resolveArtifact(
                            session, new ArtifactRequest(artifact, project.getRemoteProjectRepositories(), null))
                    .getArtifact()
                    .getFile();
        } catch (ArtifactResolutionException e) {
            throw new BuildFailure(e.getMessage());
        }
    }

    private String resourceIn(File jar) throws IOException, BuildFailure {
        try (ZipFile entries = new ZipFile(jar)) {
            for (String name : List.of(schema.getName(), schema.getName().replaceFirst("\\.[^.]*$", ".schema.json"))) {
                List<String> found = entries.stream()
                        .map(ZipEntry::getName)
                        .filter(it -> ("/" + it).endsWith("/" + name))
                        .toList();
                if (found.size() == 1) {
                    return found.get(0);
                }
            }
        }
        throw new BuildFailure(
                "Set <oldResource>, because " + jar.getName() + " does not hold exactly one " + schema.getName());
    }
}
