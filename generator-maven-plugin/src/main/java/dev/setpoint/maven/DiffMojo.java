package dev.setpoint.maven;

import dev.setpoint.diff.SchemaDiff;
import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.diff.report.SchemaChanges;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.report.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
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

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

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
    public void execute() throws MojoFailureException {
        if (skip) {
            getLog().info("Skipping the comparison");
            return;
        }
        try (DependencyResources resources = new DependencyResources(project)) {
            Set<BreakKind> failing = failOn.stream().map(DiffMojo::kindOf).collect(Collectors.toSet());
            Checked<SchemaChanges> result =
                    compare(configured().classLoader(resources).build());
            BuildLog.print(result.report(), getLog());
            conclude(
                    result.value()
                            .orElseThrow(
                                    () -> new MojoFailureException("A schema has errors, so nothing was compared")),
                    failing);
        } catch (IOException e) {
            throw new MojoFailureException(IoFailures.describe(e), e);
        } catch (IllegalArgumentException | ArtifactResolutionException refused) {
            throw new MojoFailureException(refused.getMessage(), refused);
        }
    }

    private SchemaDiff.Builder configured() {
        SchemaDiff.Builder diff =
                SchemaDiff.builder().limits(limits()).strict(strict).edition(edition);
        ignore.forEach(diff::ignore);
        rootClass().ifPresent(diff::rootClass);
        importMap().ifPresent(diff::importMap);
        examples.forEach(path -> diff.examples(path.toPath()));
        return diff;
    }

    private Checked<SchemaChanges> compare(SchemaDiff diff) throws IOException, ArtifactResolutionException {
        if (Stream.of(oldSchema, base, oldVersion).filter(Objects::nonNull).count() != 1) {
            throw new IllegalArgumentException("Set one of <oldSchema>, <base> and <oldVersion>");
        } else if (oldSchema != null) {
            return diff.compare(oldSchema.toPath(), schema.toPath());
        } else if (base != null) {
            return diff.compareWithRevision(base, schema.toPath());
        }
        String version = Objects.requireNonNull(oldVersion);
        DefaultArtifact artifact = new DefaultArtifact(
                version.contains(":") ? version : project.getGroupId() + ":" + project.getArtifactId() + ":" + version);
        File jar = repositories
                .resolveArtifact(session, new ArtifactRequest(artifact, project.getRemoteProjectRepositories(), null))
                .getArtifact()
                .getFile();
        return diff.compareWithJar(jar.toPath(), oldResource != null ? oldResource : resourceIn(jar), schema.toPath());
    }

    private String resourceIn(File jar) throws IOException {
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
        throw new IllegalArgumentException(
                "Set <oldResource>, because " + jar.getName() + " does not hold exactly one " + schema.getName());
    }

    private void conclude(SchemaChanges changes, Set<BreakKind> failing) throws IOException, MojoFailureException {
        Files.createDirectories(releaseNotes.toPath().toAbsolutePath().resolveSibling(""));
        Files.writeString(releaseNotes.toPath(), changes.toMarkdown());
        Report breaks = changes.toReport(failing);
        BuildLog.print(breaks, getLog());
        getLog().info(changes.summary() + "; see " + releaseNotes);
        if (breaks.hasErrors()) {
            throw new MojoFailureException("The schema has " + Words.count(breaks.errors(), "breaking change"));
        }
    }

    private static BreakKind kindOf(String name) {
        return Stream.of(BreakKind.values())
                .filter(kind -> kind.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "<failOn> takes documents, meaning, readers and java, not " + Words.quote(name)));
    }
}
