package dev.setpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.cli.PlainArguments.Kind;
import dev.setpoint.cli.internal.output.ShippedText;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

class PlainArgumentsTest {
    private static final Terminal TERMINAL = Terminal.of(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
    private static final List<String> VALUES = List.of(
            "a",
            "a",
            "b/c",
            "json",
            "JSON",
            "keep",
            "standalone-cluster",
            "a,b",
            "a=b",
            "a,",
            "\"a,b\"",
            "",
            " ",
            "-",
            "--",
            "true",
            "validate",
            "@a",
            "${user.home}",
            "OPERAND",
            "\0");

    @Test
    void theTableFollowsTheAnnotations() throws Exception {
        StringBuilder table = new StringBuilder();
        for (String name : Commands.NAMES) {
            CommandSpec command = Commands.parser(List.of(name), TERMINAL)
                    .getSubcommands()
                    .get(name)
                    .getCommandSpec();
            if (hasPlainShape(command)) {
                rows(command, "").sorted().forEach(row -> table.append(name + " " + row + "\n"));
            }
        }

        Committed.assertCurrent("cli/src/main/resources/dev/setpoint/cli/" + PlainArguments.TABLE, table.toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "validate a b",
                "validate -q a --role standalone-cluster b --format=json --ignore x,y --ignore z --agent c",
                "generate a.yaml --json-schema a.json",
                "test a --schema b --class-from-name",
                "plan a b --format markdown"
            })
    void readsCommonLinesAsPicocliDoes(String line) {
        assertThat(compare(List.of(line.split(" ")))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "validate",
                "validate --strict",
                "validate a --help",
                "validate a --strict --strict",
                "validate a --format",
                "validate a --max-depth 5",
                "generate a b",
                "bundle a",
                "valdate a"
            })
    void leavesTheRestToPicocli(String line) {
        assertThat(compare(List.of(line.split(" ")))).isFalse();
    }

    @Test
    void agreesOnAnyLine() {
        Map<String, List<String>> wordsByCommand = ShippedText.text(PlainArguments.TABLE)
                .lines()
                .map(row -> row.split(" "))
                .collect(Collectors.groupingBy(
                        row -> row[0], TreeMap::new, Collectors.mapping(row -> row[1], Collectors.toList())));
        Random random = new Random(1);
        wordsByCommand.forEach((name, words) -> {
            int taken = 0;
            for (int round = 0; round < 250; round++) {
                List<String> args = new ArrayList<>(List.of(name));
                for (int left = 1 + random.nextInt(3); left > 0; left--) {
                    String word = words.get(random.nextInt(words.size()));
                    String value = VALUES.get(random.nextInt(VALUES.size()));
                    args.addAll(List.of(
                                    List.of(word),
                                    List.of(value),
                                    List.of(word, value),
                                    List.of(word + "=" + value),
                                    List.of(value, word, "a"))
                            .get(random.nextInt(5)));
                }
                taken += compare(args) ? 1 : 0;
            }
            assertThat(taken).as(name).isGreaterThan(5);
        });
    }

    /** Returns whether the fast path took the line, in which case picocli has set the same values. */
    private static boolean compare(List<String> args) {
        Optional<Subcommand> plain = PlainArguments.parse(args, TERMINAL);
        plain.ifPresent(command -> {
            ParseResult parsed = Commands.parser(args.subList(0, 1), TERMINAL)
                    .parseArgs(args.toArray(String[]::new))
                    .subcommand();
            assertThat(values(CommandSpec.forAnnotatedObject(command)))
                    .as("%s", args)
                    .isEqualTo(values(parsed.commandSpec()));
            assertThat(command.givenOptions)
                    .containsExactlyInAnyOrderElementsOf(parsed.matchedOptionsSet().stream()
                            .map(OptionSpec::longestName)
                            .toList());
        });
        return plain.isPresent();
    }

    private static Map<String, String> values(CommandSpec command) {
        return command.args().stream()
                .filter(argument -> !argument.inherited())
                .collect(Collectors.toMap(
                        argument -> argument.userObject().toString(),
                        argument -> String.valueOf((Object) argument.getValue())));
    }

    /** The fast path asks for at least one operand, and for nothing else. */
    private static boolean hasPlainShape(CommandSpec command) {
        return command.userObject() instanceof Subcommand
                && command.subcommands().isEmpty()
                && command.options().stream().noneMatch(OptionSpec::required)
                && command.positionalParameters().size() == 1
                && List.of("1", "1..*")
                        .contains(command.positionalParameters().get(0).arity().toString());
    }

    private static Stream<String> rows(CommandSpec command, String path) {
        List<ArgSpec> own = new ArrayList<>(command.args());
        command.mixins().values().forEach(mixin -> own.removeAll(mixin.args()));
        return Stream.concat(
                own.stream().filter(argument -> !argument.inherited()).flatMap(argument -> rows(argument, path)),
                command.mixins().entrySet().stream()
                        .flatMap(mixin -> rows(mixin.getValue(), path + mixin.getKey() + ".")));
    }

    private static Stream<String> rows(ArgSpec argument, String path) {
        String field = path + ((Field) argument.userObject()).getName();
        String name = argument instanceof OptionSpec option ? option.longestName() : PlainArguments.OPERAND;
        List<String> words = argument instanceof OptionSpec option ? List.of(option.names()) : List.of(name);
        return kindOf(argument).stream()
                .flatMap(kind -> words.stream().map(word -> String.join(" ", word, name, field, kind.name())));
    }

    private static Optional<Kind> kindOf(ArgSpec argument) {
        Object initial = argument.getValue();
        Class<?> type = argument.auxiliaryTypes()[0];
        if (argument.converters().length > 0) {
            return Optional.of(Kind.ROLE).filter(role -> argument.converters()[0] instanceof RoleCandidates);
        }
        // picocli replaces what a collection starts with, and turns a flag that starts as true.
        boolean startsEmpty = initial instanceof Collection<?> several && several.isEmpty();
        if ((argument.isMultiValue() && !startsEmpty)
                || Boolean.TRUE.equals(initial)
                || (argument.isOption() && argument.arity().max() > 1)) {
            return Optional.empty();
        }
        if (!argument.splitRegex().isEmpty()) {
            return Optional.of(Kind.TEXTS)
                    .filter(texts ->
                            type == String.class && argument.splitRegex().equals(","));
        }
        return Optional.ofNullable(
                argument.type().isEnum()
                        ? Kind.CHOICE
                        : Map.of(boolean.class, Kind.FLAG, Path.class, Kind.PATH, String.class, Kind.TEXT)
                                .get(type));
    }
}
