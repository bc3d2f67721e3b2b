package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.ShippedText;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for a command line as it is mostly written, since building picocli's parser takes as long as checking a
 * file. It reports no misuse. At anything unusual it gives up, and picocli reads the line afresh; whatever it does read, it
 * must read as picocli would.
 *
 * <p>Even reading annotations is slow, so it goes by a table that {@code PlainArgumentsTest} derives from them. A row has
 * a command, a word, the option's long name, the path of its field, and the {@link Kind} of its value.
 */
final class PlainArguments {
    static final String TABLE = "arguments.txt";

    /** Stands in the table for any word that is no option. */
    static final String OPERAND = "OPERAND";

    enum Kind {
        FLAG,
        PATH,
        TEXT,
        /** Texts with commas between them. */
        TEXTS,
        CHOICE,
        ROLE
    }

    private final String table;
    private final String name;
    private final Subcommand command;
    private boolean hasOperand;

    private PlainArguments(String table, String name, Subcommand command) {
        this.table = table;
        this.name = name;
        this.command = command;
    }

    /** Returns the command with its options set, or nothing if the line is not plain. */
    static Optional<Subcommand> parse(List<String> args, Terminal terminal) {
        String table = "\n" + ShippedText.text(TABLE);
        if (args.size() < 2 || !Commands.NAMES.contains(args.get(0)) || !table.contains("\n" + args.get(0) + " ")) {
            return Optional.empty();
        }
        PlainArguments line =
                new PlainArguments(table, args.get(0), (Subcommand) Commands.create(args.get(0), terminal));
        try {
            return line.read(args.listIterator(1)) ? Optional.of(line.command) : Optional.empty();
        } catch (ReflectiveOperationException | RuntimeException notPlain) {
            return Optional.empty();
        }
    }

    private boolean read(Iterator<String> words) throws ReflectiveOperationException {
        while (words.hasNext()) {
            String word = words.next();
            boolean isOption = word.startsWith("-");
            int equals = isOption ? word.indexOf('=') : -1;
            String[] row = row(!isOption ? OPERAND : equals < 0 ? word : word.substring(0, equals));
            if (row == null) {
                return false;
            }
            Kind kind = Kind.valueOf(row[4]);
            if (kind == Kind.FLAG && equals >= 0) {
                return false;
            }
            String text =
                    kind == Kind.FLAG ? "true" : isOption && equals < 0 ? words.next() : word.substring(equals + 1);
            boolean isRepeated = isOption ? !command.givenOptions.add(row[2]) : hasOperand;
            hasOperand |= !isOption;
            if (text.isEmpty() || text.startsWith("-") || !set(command, row[3], kind, text, isRepeated)) {
                return false;
            }
        }
        return hasOperand;
    }

    private String @Nullable [] row(String word) {
        int start = word.contains(" ") ? -1 : table.indexOf("\n" + name + " " + word + " ");
        return start < 0
                ? null
                : table.substring(start + 1, table.indexOf('\n', start + 1))
                        .strip()
                        .split(" ", -1);
    }

    @SuppressWarnings("unchecked") // The table has the kind of a collection's elements.
    private static boolean set(Object owner, String path, Kind kind, String text, boolean isRepeated)
            throws ReflectiveOperationException {
        int dot = path.indexOf('.');
        Field field = field(owner.getClass(), dot < 0 ? path : path.substring(0, dot));
        Object held = field.get(owner);
        if (dot >= 0) {
            return set(held, path.substring(dot + 1), kind, text, isRepeated);
        }
        List<?> values = switch (kind) {
            case FLAG -> List.of(true);
            case PATH -> List.of(Path.of(text));
            case TEXT -> List.of(text);
            case TEXTS -> text.contains("\"") ? List.of() : List.of(text.split(",", -1));
            case CHOICE -> choices(field.getType(), text);
            case ROLE -> List.of(new RoleCandidates().convert(text));
        };
        if (values.isEmpty() || values.contains("")) {
            return false;
        }
        if (held instanceof Collection<?> several) {
            ((Collection<Object>) several).addAll(values);
            return true;
        }
        field.set(owner, values.get(0));
        return !isRepeated;
    }

    private static List<?> choices(Class<?> type, String text) {
        for (Object constant : type.getEnumConstants()) {
            if (constant.toString().equalsIgnoreCase(text)) {
                return List.of(constant);
            }
        }
        return List.of();
    }

    private static Field field(Class<?> type, String name) {
        for (Field field : type.getDeclaredFields()) {
            if (field.getName().equals(name)) {
                return field;
            }
        }
        return field(Objects.requireNonNull(type.getSuperclass()), name);
    }
}
