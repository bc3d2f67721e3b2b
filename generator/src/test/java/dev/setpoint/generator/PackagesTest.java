package dev.setpoint.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which schemas are read, where their types go, and what happens when two want one name. */
class PackagesTest {
    @TempDir
    Path project;

    @Test
    void anImportIsWholeThoughTheFirstSchemaThatHadItIsNoRoot() throws IOException {
        Schemas.write(project.resolve("in/a.yaml"), "classes: {Part: {}}", "shared");
        Schemas.write(project.resolve("in/b.yaml"), "classes: {Whole: {tree_root: true}}", "a");
        Schemas.write(project.resolve("in/shared.yaml"), "classes: {Unreached: {}}");

        Generator.builder()
                .schemas(project.resolve("in"))
                .packageName("p")
                .classes(project.resolve("out"))
                .build()
                .generate()
                .orElseThrow();

        assertThat(project.resolve("out/p/Unreached.java")).exists();
    }

    @Test
    void aFolderIsAPackageAndASharedClassIsWrittenOnce() throws IOException {
        write("shared.yaml", "classes: {Port: {attributes: {number: {range: Number}}}}");
        for (String folder : List.of("v1", "2-beta")) {
            write(
                    folder + "/site.yaml",
                    "classes: {Site: {tree_root: true}}\ntypes: {Number: {typeof: integer}}",
                    "../shared");
        }
        write(".hidden/junk.yaml", "]");
        assertThat(written(generator()
                        .validators(out(), out())
                        .validatorPackage("checks")
                        .exclude("**/2-*/*")))
                .containsExactly(
                        "checks/v1/SiteValidator.java",
                        "checks/v1/SiteValidator.schema.json",
                        "fleet/Port.java",
                        "fleet/v1/Site.java");
        assertThat(written(generator()))
                .containsExactly("fleet/Port.java", "fleet/_2_beta/Site.java", "fleet/v1/Site.java");
    }

    @Test
    void anImportGoesToItsOwnPackageOrIsLeftToExistingClasses() throws IOException {
        write("site.yaml", "classes: {Site: {attributes: {port: {range: Port}}}}", "lib/net");
        write("lib/net.yaml", "classes: {Port: {}}");
        assertThat(written(generator().importInto("lib/net", "common")))
                .containsExactly("common/Port.java", "fleet/Site.java");
        assertThat(written(generator().importExisting("lib", "theirs"))).containsExactly("fleet/Site.java");
        assertThat(out().resolve("fleet/Site.java")).content().contains("import theirs.Port;");
        assertThat(findings(generator().importInto("net", "common")))
                .isEqualTo(
                        "site.yaml:1:1: warning: a package is given for `net`, but no class comes from there [java.unused-package]");
    }

    @Test
    void aWrongExistingPackageIsNoticedBeforeAnythingIsWritten() throws IOException {
        write("site.yaml", "classes: {Site: {attributes: {port: {range: Port}}}}", "lib/net");
        write("lib/net.yaml", "classes: {Port: {}}");
        Generator.Builder generator =
                generator().importExisting("lib", "theirs").checkExisting(List.of(project));
        assertThatThrownBy(generator.build()::generate)
                .hasMessageStartingWith(
                        "the classes of `lib/net.yaml` are said to exist, but there is no `theirs.Port`");
        assertThat(out()).doesNotExist();

        Files.createFile(Files.createDirectories(project.resolve("theirs")).resolve("Port.java"));
        assertThat(written(generator)).containsExactly("fleet/Site.java");
    }

    @Test
    void schemasThatImportEachOtherAreBothWritten() throws IOException {
        write("a.yaml", "classes: {A: {}}", "b");
        write("b.yaml", "classes: {B: {}}", "a");
        assertThat(written(generator())).containsExactly("fleet/A.java", "fleet/B.java");
    }

    @Test
    void twoJsonSchemasShareWhatTheyBothReferTo() throws IOException {
        Files.createDirectories(project.resolve("linkml"));
        Files.writeString(
                project.resolve("linkml/port.json"), "{\"properties\": {\"number\": {\"type\": \"integer\"}}}");
        for (String name : List.of("host", "switch")) {
            Files.writeString(
                    project.resolve("linkml/" + name + ".json"),
                    "{\"properties\": {\"port\": {\"$ref\": \"port.json\"}}}");
        }
        assertThat(written(generator())).containsExactly("fleet/Host.java", "fleet/Port.java", "fleet/Switch.java");
    }

    @Test
    void aClashShowsBothDefinitionsAndNothingIsWritten() throws IOException {
        write("a.yaml", "classes:\n  Site: {}");
        write("b.yaml", "classes:\n  Rack: {}\n  site: {}");
        assertThat(findings(generator()))
                .isEqualTo(
                        "b.yaml:3:3: error: `site` and `Site` (a.yaml:2) would both be the Java type `fleet.Site` [java.name-clash]");
        assertThat(out()).doesNotExist();
    }

    @Test
    void twoNamesOfOneSchemaAreNumberedApart() throws IOException {
        write("a.yaml", "classes: {hot-spare: {}, hot spare: {}, HotSpare: {}}");
        Files.writeString(
                project.resolve("linkml/b.json"),
                "{\"definitions\": {\"port\": {\"enum\": [\"a\"]}, \"Port\": {\"properties\": {\"a\": {}}}}}");
        assertThat(written(generator()))
                .containsExactly(
                        "fleet/HotSpare.java",
                        "fleet/HotSpare2.java",
                        "fleet/HotSpare3.java",
                        "fleet/Port.java",
                        "fleet/Port2.java");
        assertThat(out().resolve("fleet/Port2.java")).content().contains("public enum Port2");
    }

    @Test
    void namesThatDifferInCaseAreKeptWithAWarning() throws IOException {
        write("a.yaml", "classes:\n  Url: {}\n  URL: {}");
        assertThat(findings(generator()))
                .isEqualTo(
                        "a.yaml:3:3: warning: `URL` and `Url` (a.yaml:2) differ only in case, so their Java files are"
                                + " one file on macOS and Windows [java.file-clash]");
    }

    @Test
    void aSharedClassMustBeTheSameForAllWhoImportIt() throws IOException {
        write("shared.yaml", "classes:\n  Port: {}");
        write("a.yaml", "classes: {A: {}}", "shared");
        write("b.yaml", "classes: {B: {mixin: true, apply_to: [Port], attributes: {speed: {}}}}", "shared");
        assertThat(findings(generator()))
                .isEqualTo(
                        "shared.yaml:2:3: error: `Port` has other slots or ranges in `b.yaml` than in the other schemas"
                                + " that import it, so one Java class cannot serve them all [java.class-differs]");
    }

    @Test
    void twoSchemasCannotDesignateTheirSubclassesAlike() throws IOException {
        write("shared.yaml", "classes: {Port: {attributes: {type: {designates_type: true}}}}");
        write("a/site.yaml", "classes:\n  Uplink: {is_a: Port}", "../shared");
        write("b/site.yaml", "classes:\n  Uplink: {is_a: Port}", "../shared");
        assertThat(findings(generator()))
                .isEqualTo("b/site.yaml:2:3: error: `Uplink` and `Uplink` (a/site.yaml:2) extend one class and are both"
                        + " designated by `Uplink` [java.designator-clash]");
    }

    @Test
    void aValidatorNeedsARootClass() throws IOException {
        write("a.yaml", "classes: {A: {}, B: {}}");
        assertThat(findings(generator().validators(out(), out())))
                .isEqualTo(
                        "a.yaml:1:1: error: a validator needs to know which class a document is an instance of [schema.no-root]");
        assertThat(written(generator().validators(out(), out()).rootClass("B"))).contains("fleet/BValidator.java");
    }

    @Test
    void aMalformedOptionIsRefusedWhereItIsGiven() {
        assertThatThrownBy(() -> Generator.builder().packageName("my-app.class"))
                .hasMessage("`my-app.class` is not a package name; write one such as `com.example.fleet`");
        assertThatThrownBy(() -> Generator.builder().include("[")).hasMessageStartingWith("`[` is not a glob");
        assertThatThrownBy(Generator.builder().classes(project)::build).hasMessage("Java needs a package name");
    }

    private void write(String name, String body, String... imports) throws IOException {
        Schemas.write(project.resolve("linkml").resolve(name), body, imports);
    }

    private Path out() {
        return project.resolve("out");
    }

    private Generator.Builder generator() {
        return Generator.builder()
                .schemas(project.resolve("linkml"))
                .packageName("fleet")
                .classes(out());
    }

    private List<String> written(Generator.Builder generator) throws IOException {
        return generator.build().generate().orElseThrow().files().stream()
                .map(file -> out().relativize(file).toString().replace('\\', '/'))
                .filter(name -> !name.matches(".*/Model(Support|Reader).java"))
                .toList();
    }

    private String findings(Generator.Builder generator) throws IOException {
        return generator.build().generate().report().toString().replace(project.resolve("linkml") + File.separator, "");
    }
}
