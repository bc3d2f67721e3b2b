package dev.setpoint.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.beans.Beans;
import dev.setpoint.diff.SchemaDiff;
import dev.setpoint.generator.Generator;
import dev.setpoint.lsp.SetpointServer;
import dev.setpoint.model.margo.Role;
import dev.setpoint.planner.Plan;
import dev.setpoint.pull.Puller;
import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.rules.RuleBook;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Keeps the listings in {@code api/} equal to what programs and scripts can depend on. */
class PublicSurfaceTest {
    @ParameterizedTest
    @ValueSource(
            classes = {
                Document.class,
                Generator.class,
                Beans.class,
                Role.class,
                Validator.class,
                Plan.class,
                SchemaDiff.class,
                Puller.class,
                SetpointServer.class
            })
    void publicClasses(Class<?> anchor) throws Exception {
        String module = anchor.getPackageName().split("\\.")[2];
        String listing = ApiListing.of(anchor);

        assertThat(listing.lines())
                .as("no internal type is exposed")
                .noneMatch(line -> line.matches(".*\\b(internal|spi)\\..*"));
        Committed.assertCurrent("api/" + module + ".txt", listing);
    }

    @Test
    void theModelsModuleExportsEveryPackage() throws Exception {
        String[] exports = ApiListing.of(Role.class)
                .lines()
                .filter(line -> line.matches("\\w.*"))
                .map(line -> line.replaceFirst(".*? (dev[a-z0-9.]*)\\.[A-Z].*", "exports $1;"))
                .distinct()
                .toArray(String[]::new);

        assertThat(Committed.ROOT.resolve("model/src/main/java/module-info.java"))
                .content()
                .contains(exports);
    }

    @Test
    void commandsAndOptions() throws IOException {
        OutputStream nowhere = OutputStream.nullOutputStream();
        CommandLine parser =
                Commands.parser(Commands.NAMES, Terminal.of(InputStream.nullInputStream(), nowhere, nowhere));

        Committed.assertCurrent("api/commands.txt", describe(parser.getCommandSpec()));
    }

    @Test
    void ruleIds() throws IOException {
        Committed.assertCurrent(
                "api/rules.txt", RuleBook.builtIn().ids().stream().sorted().collect(joining("\n", "", "\n")));
    }

    @Test
    void pluginGoalsAndParameters() throws Exception {
        Element descriptor = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(Committed.ROOT
                        .resolve("generator-maven-plugin/target/classes/META-INF/maven/plugin.xml")
                        .toFile())
                .getDocumentElement();

        Committed.assertCurrent(
                "api/maven-plugin.txt",
                elements(descriptor, "mojo").map(PublicSurfaceTest::describe).collect(joining("\n")));
    }

    private static String describe(CommandSpec command) {
        String operands = command.positionalParameters().stream()
                .map(operand -> " " + operand.paramLabel() + "{" + operand.arity() + "}")
                .collect(joining());
        String options = command.options().stream()
                .filter(option -> !option.inherited())
                .map(option -> "  " + describe(option) + "\n")
                .sorted()
                .collect(joining());
        return command.qualifiedName() + operands + "\n" + options
                + command.subcommands().values().stream()
                        .map(subcommand -> "\n" + describe(subcommand.getCommandSpec()))
                        .collect(joining());
    }

    private static String describe(OptionSpec option) {
        List<String> names = List.of(option.names());
        return option.longestName()
                + (names.size() > 1 ? ", " + option.shortestName() : "")
                + (option.arity().max() == 0 ? "" : " " + values(option))
                + (option.required() ? " (required)" : "")
                + (option.isMultiValue() ? " (repeatable)" : "");
    }

    /** A short list of choices is part of the promise; the rule ids have their own listing. */
    private static String values(ArgSpec option) {
        return option.completionCandidates() == null || option.paramLabel().equals("RULE")
                ? option.paramLabel()
                : String.join("|", option.completionCandidates());
    }

    private static String describe(Element mojo) {
        return text(mojo, "goal") + " (phase " + text(mojo, "phase") + ")\n"
                + elements(mojo, "parameter")
                        .filter(parameter -> text(parameter, "editable").equals("true"))
                        .map(parameter -> "  " + describe(parameter, mojo) + "\n")
                        .sorted()
                        .collect(joining());
    }

    private static String describe(Element parameter, Element mojo) {
        String name = text(parameter, "name");
        String type = text(parameter, "type").replaceAll("[a-z]+\\.", "");
        return name + ": " + type
                + elements(mojo, "configuration")
                        .flatMap(configuration -> elements(configuration, name))
                        .map(setting -> (setting.hasAttribute("default-value")
                                        ? " = " + setting.getAttribute("default-value")
                                        : "")
                                + (setting.hasChildNodes() ? ", property " + setting.getTextContent() : ""))
                        .collect(joining());
    }

    private static Stream<Element> elements(Element parent, String tag) {
        NodeList found = parent.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i));
    }

    private static String text(Element parent, String tag) {
        return elements(parent, tag).findFirst().orElseThrow().getTextContent();
    }
}
