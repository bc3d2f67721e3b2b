package dev.setpoint.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.schema.Checked;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncrementalTest {
    @TempDir
    Path project;

    private Path site;

    @BeforeEach
    void generateOnce() throws IOException {
        site = project.resolve("java/fleet/Site.java");
        Schemas.write(project.resolve("linkml/site.yaml"), "classes: {Site: {}}", "../outside");
        Schemas.write(project.resolve("outside.yaml"), "classes: {Host: {}}");
        assertThat(names(run().written())).containsExactly("Host.java", "ModelSupport.java", "Site.java");
    }

    @Test
    void anUnchangedRunReadsNoSchemaAndRewritesNothing() throws IOException {
        Files.setLastModifiedTime(site, FileTime.fromMillis(0));
        Checked<Generated> again = generator(project).build().generate();
        assertThat(again.report().documents()).isZero();
        assertThat(again.orElseThrow().files()).contains(site);
        assertThat(again.orElseThrow().written()).isEmpty();
        assertThat(Files.getLastModifiedTime(site).toMillis()).isZero();
    }

    @Test
    void aChangedImportRewritesOnlyWhatItChanges() throws IOException {
        Schemas.write(project.resolve("outside.yaml"), "classes: {Host: {attributes: {port: {}}}}");
        assertThat(names(run().written())).containsExactly("Host.java");
    }

    @Test
    void aChangedSchemaOnTheClassPathIsNoticed() throws IOException {
        Path jar = project.resolve("dependency");
        for (String name : List.of("Old", "New")) {
            Schemas.write(jar.resolve("lib/parts.yaml"), "classes: {" + name + ": {}}");
            try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
                Generator generator = generator(project)
                        .classLoader(loader)
                        .resource("lib/parts.yaml")
                        .build();
                assertThat(names(generator.generate().orElseThrow().written())).containsExactly(name + ".java");
            }
        }
    }

    @Test
    void aNewSchemaAndALostFileAreNoticed() throws IOException {
        Files.delete(site);
        assertThat(run().written()).containsExactly(site);
        Schemas.write(project.resolve("linkml/rack.yaml"), "classes: {Rack: {}}");
        assertThat(names(run().written())).containsExactly("Rack.java");
    }

    @Test
    void aRenamedClassLeavesNoOldSource() throws IOException {
        Schemas.write(project.resolve("linkml/site.yaml"), "classes: {Plant: {}}", "../outside");
        assertThat(run().deleted()).containsExactly(site);
        assertThat(site).doesNotExist();
    }

    @Test
    void aChangedOptionLeavesNoOldPackage() throws IOException {
        generator(project).packageName("plant").build().generate().orElseThrow();
        assertThat(project.resolve("java/plant/Site.java")).exists();
        assertThat(project.resolve("java/fleet")).doesNotExist();
    }

    @Test
    void whatItDidNotWriteIsNeverDeleted() throws IOException {
        Path own = Files.writeString(site.resolveSibling("Own.java"), "class Own {}");
        Files.writeString(site, "// Mine now.");
        generator(project).packageName("plant").build().generate().orElseThrow();
        assertThat(own).exists();
        assertThat(site).hasContent("// Mine now.");
    }

    @Test
    void whatItDidNotWriteIsNeverReplaced() throws IOException {
        Path own = Files.writeString(site.resolveSibling("Plant.java"), "class Plant {}");
        Schemas.write(project.resolve("linkml/site.yaml"), "classes: {Plant: {}}");
        assertThatThrownBy(this::run)
                .hasMessage(
                        own
                                + ": setpoint did not write this file and will not replace it; move it, or write to another place");
        assertThat(site).exists();
    }

    @Test
    void aBrokenSchemaChangesNothingAndFailsEachTime() throws IOException {
        Schemas.write(project.resolve("linkml/site.yaml"), "classes: {Plant: {is_a: Missing}}");
        for (int run = 0; run < 2; run++) {
            assertThat(generator(project).build().generate().report().errors()).isOne();
        }
        assertThat(site).exists();
    }

    @Test
    void aCopyOfTheProjectLeavesTheOriginalAlone() throws IOException {
        Path copy = project.resolve("copy");
        Schemas.write(copy.resolve("linkml/site.yaml"), "classes: {Plant: {}}");
        Files.copy(project.resolve("state"), copy.resolve("state"));
        generator(copy).build().generate().orElseThrow();
        assertThat(site).exists();
    }

    @Test
    void aDamagedStateFileOnlyCostsARun() throws IOException {
        Files.write(project.resolve("state"), new byte[] {'o', 'u', 't', (byte) 0xFF, 0});
        assertThat(run().written()).isEmpty();
        assertThat(generator(project).build().generate().report().documents()).isZero();
    }

    private Generated run() throws IOException {
        return generator(project).build().generate().orElseThrow();
    }

    private static Generator.Builder generator(Path folder) {
        return Generator.builder()
                .schemas(folder.resolve("linkml"))
                .packageName("fleet")
                .classes(folder.resolve("java"))
                .stateFile(folder.resolve("state"));
    }

    private static List<String> names(List<Path> files) {
        return files.stream().map(file -> file.getFileName().toString()).toList();
    }
}
