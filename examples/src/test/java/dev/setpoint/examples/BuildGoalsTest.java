package dev.setpoint.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.beans.spi.BuildStyle;
import dev.setpoint.generator.spi.build.BeanOptions;
import dev.setpoint.generator.spi.build.BuildFailure;
import dev.setpoint.generator.spi.build.BuildTool;
import dev.setpoint.generator.spi.build.GenerateGoal;
import dev.setpoint.generator.spi.build.ValidateGoal;
import dev.setpoint.schema.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The options of both build plugins, without the cost of starting either tool. */
class BuildGoalsTest implements BuildTool {
    private static final Path FAN = Shell.ROOT.resolve("examples/maven/schema-diff/released/fan.yaml");

    @TempDir
    Path project;

    private final List<String> log = new ArrayList<>();

    @Test
    void aStrictLintFailsOnAWarningThatIsNotIgnored() throws BuildFailure {
        GenerateGoal goal = generating(FAN);
        goal.lint = true;
        goal.strict = true;

        assertThatThrownBy(goal::run).hasMessage("The schemas have 0 errors and 2 warnings");
        assertThat(log).containsOnly("schema.no-description");
        assertThat(project).isEmptyDirectory();

        goal.ignore = List.of("schema.no-description");
        assertThat(goal.run().written()).contains(project.resolve("p/Fan.java"));
    }

    @Test
    void aWrongExistingPackageFailsBeforeTheCompilerDoes() {
        GenerateGoal goal = generating(Shell.ROOT.resolve("examples/maven/schema-from-jar/src/main/linkml"));
        goal.imports.add(new GenerateGoal.Import("dev/setpoint/linkml", "com.example.elsewhere", true));

        assertThatThrownBy(goal::run).hasMessageContaining("there is no `com.example.elsewhere.");
    }

    @Test
    void theSettingsOfBeansMayBeListsAndMapsAndNeedTheirStyle() throws BuildFailure, IOException {
        GenerateGoal goal = generating(Files.writeString(project.resolve("link.json"), """
                {"properties": {"to": {"type": "string", "format": "uri"}, "a": {}, "b": {}}}"""));
        goal.beans = new BeanOptions(
                null,
                false,
                Map.of("formatTypeMapping", Map.of("uri", "java.net.URL"), "toStringExcludes", List.of("a", "b")));

        assertThatThrownBy(goal::run).hasMessageEndingWith("need <style> to be `beans`");
        goal.style = "bean";
        assertThatThrownBy(goal::run).hasMessage("<style> takes `immutable` or `beans`, not `bean`");
        goal.style = "beans";
        goal.run();
        assertThat(project.resolve("p/Link.java"))
                .content()
                .contains("private URL to;", "append(\"to\")")
                .doesNotContain("append(\"b\")");
    }

    @Test
    void theAgentIsForTheBuiltInFormats() throws BuildFailure, IOException {
        ValidateGoal goal = new ValidateGoal(this, project);
        goal.valid = List.of(Files.writeString(project.resolve("manifest.yaml"), """
                apiVersion: v1
                workloads:
                  web: {runtime: podman, runtimeConfig: "image: docker.io/nginx:1.27"}
                """));

        assertThatThrownBy(() -> goal.conclude(goal.run())).hasMessage("1 document checked: 1 error, 0 warnings");
        goal.agent = "line-1";
        goal.conclude(goal.run());
        assertThat(log).containsExactly("field.missing", "1 document checked: 0 errors, 0 warnings");
        goal.schema = FAN;
        assertThatThrownBy(goal::run).hasMessageContainingAll("<agent>", "not for a schema");
    }

    private GenerateGoal generating(Path schemas) {
        var goal = new GenerateGoal(this, new GenerateGoal.Folders(schemas, project, project, project), BuildStyle::of);
        goal.packageName = "p";
        goal.classes = true;
        return goal;
    }

    @Override
    public String spell(String option) {
        return "<" + option + ">";
    }

    @Override
    public void info(String line) {
        log.add(line);
    }

    @Override
    public void warn(String line) {
        log.add(line);
    }

    @Override
    public void print(Finding finding) {
        log.add(finding.rule());
    }
}
