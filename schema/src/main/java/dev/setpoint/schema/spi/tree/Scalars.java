package dev.setpoint.schema.spi.tree;

import dev.setpoint.schema.spi.tree.Ambiguity.Sort;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Node.Style;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a plain scalar means under YAML 1.2's core schema, and where other readers differ. */
public final class Scalars {
    /** Arithmetic on longer numbers, or on larger exponents, is not linear in the size of the input. */
    public static final int LONGEST_NUMBER = 1000;

    public static final int LARGEST_EXPONENT = 9999;

    private static final int LONGEST_SHOWN = 24;

    /** No word with a meaning of its own, such as {@code false} or {@code -.inf}, is longer. */
    private static final int LONGEST_WORD = 5;

    private static final Pattern NUMBER = Pattern.compile(
            "0o[0-7]++|0x[0-9a-fA-F]++|[-+]?(?:\\.[0-9]++|[0-9]++(?:\\.[0-9]*+)?)(?:[eE][-+]?[0-9]++)?");
    private static final Pattern LARGE_EXPONENT = Pattern.compile("[-+.0-9]++[eE][-+]?0*+[0-9]{5,}+");
    private static final Pattern LEADING_ZERO = Pattern.compile("[-+]?0[0-9]++");
    private static final Pattern OCTAL = Pattern.compile("[-+]?0[0-7]++");
    private static final Pattern BASE_60 = Pattern.compile(
            "[-+]?(?:[1-9][0-9_]*+(?::[0-5]?[0-9]){1,8}|[0-9][0-9_]*+(?::[0-5]?[0-9]){1,8}\\.[0-9_]*+)");
    private static final Pattern OLD_NUMBER = Pattern.compile("[-+]?(?:0b[01_]++|0x[0-9a-fA-F_]++"
            + "|(?:[0-9][0-9_]*+(?:\\.[0-9_]*+)?|\\.[0-9][0-9_]*+)(?:[eE][-+][0-9]++)?)");
    private static final Pattern DATE = Pattern.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}"
            + "|[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}(?:[Tt]|[ \\t]++)[0-9]{1,2}:[0-9]{2}:[0-9]{2}(?:\\.[0-9]*+)?"
            + "(?:[ \\t]*+(?:Z|[-+][0-9]{1,2}(?::[0-9]{2})?))?");

    private Scalars() {}

    /** Returns the kind of a plain scalar. Infinity, NaN and {@linkplain #isOversizedNumber oversized} numbers are text. */
    public static Kind kindOf(String plain) {
        if (isPlainlyText(plain)) {
            return Kind.STRING;
        }
        return switch (plain) {
            case "", "~", "null", "Null", "NULL" -> Kind.NULL;
            case "true", "True", "TRUE", "false", "False", "FALSE" -> Kind.BOOLEAN;
            default -> isNumeral(plain) && !isOversized(plain) ? Kind.NUMBER : Kind.STRING;
        };
    }

    /** Whether the text is written as a number, but is past {@link #LONGEST_NUMBER} or {@link #LARGEST_EXPONENT}. */
    public static boolean isOversizedNumber(String plain) {
        return !isPlainlyText(plain) && isNumeral(plain) && isOversized(plain);
    }

    /** Returns the exact value of text that {@link #kindOf} calls a number. */
    public static BigDecimal number(String plain) {
        if (plain.startsWith("0x") || plain.startsWith("0o")) {
            return new BigDecimal(new BigInteger(plain.substring(2), plain.charAt(1) == 'x' ? 16 : 8));
        }
        return new BigDecimal(plain);
    }

    /** Returns what another reader would make of a plain key or value, if not its text. Cheap for ordinary words. */
    public static Optional<Ambiguity> ambiguity(Node node) {
        return node.isScalar() && node.style() == Style.PLAIN ? ambiguity(node.text()) : Optional.empty();
    }

    public static Optional<Ambiguity> ambiguity(String plain) {
        if (isPlainlyText(plain)) {
            return Optional.empty();
        }
        return switch (plain) {
            case "y", "Y", "yes", "Yes", "YES", "on", "On", "ON" -> disputed("the boolean true", false);
            case "n", "N", "no", "No", "NO", "off", "Off", "OFF" -> disputed("the boolean false", false);
            case "True", "TRUE" -> Optional.of(new Ambiguity(Sort.ORDINARY_BOOLEAN, "the boolean true", true));
            case "False", "FALSE" -> Optional.of(new Ambiguity(Sort.ORDINARY_BOOLEAN, "the boolean false", true));
            case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF" -> disputed("infinity", true);
            case "-.inf", "-.Inf", "-.INF" -> disputed("minus infinity", true);
            case ".nan", ".NaN", ".NAN" -> disputed("the floating-point value NaN", true);
            default -> {
                if (!startsAsNumber(plain)) {
                    yield Optional.empty();
                }
                yield isNumeral(plain) ? ofNumber(plain) : ofText(plain);
            }
        };
    }

    private static Optional<Ambiguity> ofNumber(String plain) {
        if (isOversized(plain)) {
            return disputed("a rounded number", true);
        }
        BigDecimal value = number(plain);
        if (LEADING_ZERO.matcher(plain).matches() && value.abs().compareTo(BigDecimal.valueOf(8)) >= 0) {
            String octal = OCTAL.matcher(plain).matches() ? ", or as octal for " + new BigInteger(plain, 8) : "";
            return disputed(name(value) + (plain.length() <= LONGEST_SHOWN ? octal : ""), true);
        }
        boolean respelt = value.scale() < 0
                || value.scale() > plain.length()
                || !value.stripTrailingZeros().toPlainString().equals(plain);
        return respelt ? Optional.of(new Ambiguity(Sort.ORDINARY_NUMBER, name(value), true)) : Optional.empty();
    }

    private static Optional<Ambiguity> ofText(String plain) {
        if (DATE.matcher(plain).matches()) {
            return Optional.of(
                    new Ambiguity(Sort.ORDINARY_DATE, plain.contains(":") ? "a timestamp" : "a date", false));
        }
        if (BASE_60.matcher(plain).matches()) {
            return disputed(plain.length() <= LONGEST_SHOWN ? name(base60(plain)) + " (base 60)" : "a number", false);
        }
        return OLD_NUMBER.matcher(plain).matches() ? disputed("a number", false) : Optional.empty();
    }

    private static BigDecimal base60(String plain) {
        BigDecimal value = BigDecimal.ZERO;
        for (String digit : plain.replace("_", "").split(":", -1)) {
            value = value.multiply(BigDecimal.valueOf(60)).add(new BigDecimal(digit).abs());
        }
        return plain.startsWith("-") ? value.negate() : value;
    }

    private static String name(BigDecimal value) {
        if (value.precision() > LONGEST_SHOWN || Math.abs(value.scale()) > LONGEST_SHOWN) {
            return "a rounded number";
        }
        return "the number " + value.stripTrailingZeros().toPlainString();
    }

    private static Optional<Ambiguity> disputed(String becomes, boolean typedInYaml12) {
        return Optional.of(new Ambiguity(Sort.DISPUTED, becomes, typedInYaml12));
    }

    /** Settles most keys and values, such as {@code 1.4.0}, {@code 8m30s} and a UUID too, without a hash or a pattern. */
    public static boolean isPlainlyText(String plain) {
        int length = plain.length();
        if (length == 0) {
            return false;
        }
        char first = plain.charAt(0);
        if (first < '+' || first > '9') {
            return length > LONGEST_WORD || !startsWord(first);
        }
        // No number, date or time ends in a later letter than `.nan` does, or has more dashes than a time in a zone.
        if (plain.charAt(length - 1) > 'n') {
            return true;
        }
        int dots = 0;
        int dashes = 0;
        for (int i = 0; i < length; i++) {
            char c = plain.charAt(i);
            dots += c == '.' ? 1 : 0;
            dashes += c == '-' ? 1 : 0;
        }
        return dots > 1 || dashes > 3;
    }

    /** Whether a null or a boolean starts so, in any version of YAML. */
    private static boolean startsWord(char first) {
        return switch (first) {
            case '~', 'n', 'N', 't', 'T', 'f', 'F', 'y', 'Y', 'o', 'O' -> true;
            default -> false;
        };
    }

    private static boolean startsAsNumber(String plain) {
        char first = plain.isEmpty() ? ' ' : plain.charAt(0);
        return first >= '+' && first <= '9';
    }

    private static boolean isNumeral(String plain) {
        return startsAsNumber(plain) && NUMBER.matcher(plain).matches();
    }

    private static boolean isOversized(String numeral) {
        return numeral.length() > LONGEST_NUMBER
                || (numeral.length() > "1e9999".length()
                        && LARGE_EXPONENT.matcher(numeral).matches());
    }
}
