package dev.setpoint.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.examples.Shell.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive, unpacked read-only under a path with spaces, and run through a symbolic link. */
class DistributionIT {
    private static final String NAME = "setpoint-" + System.getProperty("setpoint.version");
    private static final Path ARCHIVES = Shell.ROOT.resolve("cli/target");
    private static final Result PASSED = new Result(0, "1 document checked: 0 errors, 0 warnings\n");

    @TempDir
    static Path folder;

    private static Shell shell;

    @BeforeAll
    static void install() throws IOException, InterruptedException {
        Files.copy(ARCHIVES.resolve(NAME + ".tar.gz"), folder.resolve("archive.tar.gz"));
        Files.copy(Shell.ROOT.resolve("examples/maven/fleet/sites/historian.yaml"), folder.resolve("good.yaml"));
        Files.copy(Shell.ROOT.resolve("examples/maven/fleet/drafts/historian.yaml"), folder.resolve("bad.yaml"));
        shell = new Shell(folder, folder.resolve("bin") + ":" + System.getenv("PATH"));
        assertThat(shell.run("""
                set -e
                mkdir 'Program Files' bin
                tar -xzf archive.tar.gz -C 'Program Files' --strip-components 1
                chmod -R a-w 'Program Files'
                ln -s '../Program Files/bin/setpoint' bin/setpoint
                # The superuser can write there all the same, and should leave nothing running.
                SETPOINT_CLASS_ARCHIVE=wait setpoint --version >/dev/null
                """)).isEqualTo(new Result(0, ""));
    }

    @AfterAll
    static void allowRemoval() throws IOException, InterruptedException {
        shell.run("chmod -R u+w .");
    }

    @Test
    void exitStatusTellsWrongInputFromFailingToRun() throws IOException, InterruptedException {
        assertThat(shell.run("setpoint validate - <good.yaml")).isEqualTo(PASSED);
        assertThat(shell.run("setpoint validate bad.yaml").status()).isOne();
        assertThat(shell.run("setpoint validate gone.yaml"))
                .isEqualTo(new Result(2, "setpoint: gone.yaml: no such file or folder\n"));
        assertThat(shell.run("JAVA_HOME=/nowhere setpoint --version").status()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"LC_ALL=C", "TZ=Pacific/Kiritimati SETPOINT_OPTS='-Duser.language=tr -Duser.country=TR'"})
    void localeChangesNothing(String environment) throws IOException, InterruptedException {
        String command = " setpoint validate --role STANDALONE-DEVICE -- \"$name\"";
        String prepare = "name=$(printf -- '-f\\303\\241brica I.YAML'); cp -- bad.yaml \"$name\"; ";

        Result result = shell.run(prepare + environment + command);

        assertThat(result.output()).contains("-fábrica I.YAML:22:24: error: ");
        assertThat(result).isEqualTo(shell.run(prepare + "LC_ALL=C.UTF-8" + command));
    }

    @Test
    void colourIsForTerminalsWithoutNoColor() throws IOException, InterruptedException {
        assumeTrue(shell.run("script -qec true /dev/null").status() == 0, "needs util-linux's script");
        String onTerminal = "TERM=xterm script -qec 'setpoint validate bad.yaml' /dev/null";

        assertThat(shell.run("NO_COLOR= " + onTerminal).output()).contains("\033[31merror:");
        assertThat(shell.run("NO_COLOR=1 " + onTerminal).output())
                .contains("error:")
                .doesNotContain("\033[31m");
        assertThat(shell.run("TERM=xterm setpoint validate bad.yaml").output()).doesNotContain("\033");
    }

    @Test
    void runningOutOfMemoryIsAPlainMessage() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("huge.yaml"), "- [1, 2, 3]\n".repeat(2_000_000));

        Result result = shell.run("SETPOINT_OPTS=-Xmx32m setpoint validate huge.yaml");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.output()).startsWith("setpoint: out of memory").hasLineCount(1);
    }

    @Test
    void classesComeFromAnArchiveThatFitsTheInstall() throws IOException, InterruptedException {
        String validate = "SETPOINT_CLASS_ARCHIVE=wait writable/bin/setpoint validate good.yaml";
        String loads = "SETPOINT_OPTS=-Xlog:class+load " + validate + " | grep 'read.PlainYaml '";
        shell.run("mkdir writable && tar -xzf archive.tar.gz -C writable --strip-components 1");

        assertThat(shell.run(loads).output()).contains("shared objects file");
        assertThat(shell.run("for f in writable/lib/classes/*; do rm -f $f; echo damaged >$f; done; " + validate))
                .isEqualTo(PASSED);
        assertThat(shell.run("touch -t 200101010000 writable/lib/setpoint.jar; " + loads)
                        .output())
                .contains("shared objects file");
    }

    @Test
    void theUsersCollectorReplacesOurs() throws IOException, InterruptedException {
        assertThat(shell.run("SETPOINT_OPTS=-XX:+UseG1GC setpoint validate good.yaml"))
                .isEqualTo(PASSED);
    }

    @Test
    void bashCompletesCommandsOptionsAndValues() throws IOException, InterruptedException {
        Result result = shell.run("""
                source <(setpoint completion)
                offer() {
                  COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"
                  $(complete -p setpoint | sed 's/.*-F \\([^ ]*\\).*/\\1/') 2>/dev/null
                  echo "${COMPREPLY[@]}"
                }
                offer setpoint vali
                offer setpoint validate --stri
                offer setpoint validate --role gate
                """);

        assertThat(result.output().lines()).containsExactly("validate", "--strict", "gateway");
    }

    @Test
    void zshLoadsTheCompletion() throws IOException, InterruptedException {
        assumeTrue(shell.run("command -v zsh").status() == 0, "needs zsh");

        Result result = shell.run(
                "HOME=$PWD zsh -fc 'autoload -U compinit; compinit -u; source <(setpoint completion zsh); echo $_comps[setpoint]'");

        assertThat(result.output()).startsWith("_bash_complete").contains("_complete_setpoint");
    }

    @Test
    void shippedJsonSchemaJudgesADeployment() throws IOException, InterruptedException {
        String validate = "setpoint validate --schema 'Program Files/schemas/margo/pr1/desired-state.schema.json' -";

        assertThat(shell.run(validate + " <good.yaml")).isEqualTo(PASSED);
        assertThat(shell.run("sed s/helm.v3/banana/ good.yaml | " + validate).status())
                .isOne();
    }

    @Test
    void zipHasTheSameFilesWithASchemaForEveryFormat() throws IOException, InterruptedException {
        try (ZipFile zip = new ZipFile(ARCHIVES.resolve(NAME + ".zip").toFile())) {
            List<String> files = zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> !name.endsWith("/"))
                    .toList();

            assertThat(files)
                    .containsExactlyInAnyOrderElementsOf(shell.run("tar -tzf archive.tar.gz | grep -v /$")
                            .output()
                            .lines()
                            .toList());
            assertThat(files.stream().map(name -> name.substring(NAME.length() + 1)))
                    .contains(
                            "bin/setpoint.cmd",
                            "schemas/margo/rc3/application-description.schema.json",
                            "schemas/ankaios/manifest.schema.json",
                            "schemas/akri/workload-configuration.schema.json",
                            "schemas/component/component.schema.json");
        }
    }
}
