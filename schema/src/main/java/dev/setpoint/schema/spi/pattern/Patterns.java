package dev.setpoint.schema.spi.pattern;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Located;

/**
 * Compiles the regular expressions that people write for JavaScript, Python, Go or Java.
 *
 * <p>A pattern runs on re2j, in linear time. One that re2j cannot run, mostly for its lookaround or back-references,
 * runs on the JDK's engine under {@link Limits#maxPatternSteps()}. It means the same on both.
 */
public final class Patterns {
    private static final RuleId OVER_BUDGET = RuleId.of("limit.pattern-steps");

    private Patterns() {}

    public static Regex compile(String pattern) throws InvalidPatternException {
        return compile(pattern, parse(pattern));
    }

    /** Compiles a pattern that has been parsed already. */
    public static Regex compile(String pattern, Term.Group parsed) throws InvalidPatternException {
        Translation linear = new Translation(parsed, true);
        return linear.fitsLinearEngine()
                ? new LinearRegex(pattern, linear.text(), Automaton.of(parsed))
                : new BacktrackingRegex(pattern, new Translation(parsed, false).text());
    }

    /** Finds the faults that only an engine knows, such as an unknown property. */
    static void check(String pattern, Term.Group parsed) throws InvalidPatternException {
        if (!new Translation(parsed, true).fitsLinearEngine()) {
            compile(pattern, parsed);
        }
    }

    /** Returns a pattern as {@code java.util.regex} must be given it to mean the same. */
    public static String inJavaSyntax(String pattern) throws InvalidPatternException {
        return "(?du)" + new Translation(parse(pattern), false).text();
    }

    public static Term.Group parse(String pattern) throws InvalidPatternException {
        return new PatternParser(pattern, false).parse();
    }

    /** Parses a pattern with the meaning that it has in Python, and so in LinkML. */
    public static Term.Group parsePython(String pattern) throws InvalidPatternException {
        return new PatternParser(pattern, true).parse();
    }

    /** Returns the error for a match that ended in {@link Match#OVER_BUDGET}. */
    public static Problem overBudget(String pattern, Located text, Limits limits) {
        return Problem.error(
                OVER_BUDGET,
                text,
                "matching this against the pattern " + Words.quote(pattern) + " takes more than the limit of "
                        + Words.count(limits.maxPatternSteps(), "step"),
                "simplify the pattern, or raise the limit with " + OptionName.MAX_PATTERN_STEPS.quoted()
                        + " or `Limits.withMaxPatternSteps`");
    }
}
