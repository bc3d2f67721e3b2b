package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.validator.internal.ankaios.template.Fault.Extent;
import dev.setpoint.validator.internal.ankaios.template.Fault.Kind;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Bounds the work of each template of a document, and of all of them together. Not thread-safe. */
public final class TemplateBudget {
    /** How deep blocks, partials, subexpressions and literals may nest. */
    static final int MAX_DEPTH = 100;

    private static final long LEAST_OUTPUT = 16L << 20;
    private static final long MOST_OUTPUT = 512L << 20;
    private static final int CONFIGS_PER_TEMPLATE = 16;
    private static final int TEMPLATES_PER_DOCUMENT = 16;
    private static final int CHARACTERS_PER_STEP = 8;

    private final @Nullable TemplateBudget document;
    private final long maxOutput;
    private @Nullable TemplateBudget repeats;
    private long steps;
    private long output;

    private TemplateBudget(@Nullable TemplateBudget document, long maxOutput) {
        this.document = document;
        this.maxOutput = maxOutput;
    }

    /** Returns the budget of a document whose configs may be so many bytes each. */
    public static TemplateBudget forDocument(long maxConfigSize) {
        long perTemplate = Math.min(MOST_OUTPUT, Math.min(MOST_OUTPUT, maxConfigSize) * CONFIGS_PER_TEMPLATE);
        return new TemplateBudget(null, Math.max(LEAST_OUTPUT, perTemplate) * TEMPLATES_PER_DOCUMENT);
    }

    /** Whether a template has been stopped at this limit, so that every further one would be too. */
    public boolean isSpent() {
        return output > maxOutput || steps > maxSteps();
    }

    /** Counts text that was worked out without a template, and returns the fault if it is too much. */
    public Optional<Fault> count(String text) {
        try {
            write(text.length(), new Extent(0, 1));
            return Optional.empty();
        } catch (TagFailure limit) {
            return limit.fault();
        }
    }

    /** Returns a budget for rendering once more what has fitted this one, without counting it twice. */
    public TemplateBudget forRepeats() {
        TemplateBudget known = repeats;
        repeats = known != null ? known : new TemplateBudget(null, maxOutput);
        return repeats;
    }

    TemplateBudget forOneTemplate() {
        return new TemplateBudget(this, maxOutput / TEMPLATES_PER_DOCUMENT);
    }

    void step(long count, Extent at) {
        spend(count, 0, at);
    }

    void write(long characters, Extent at) {
        spend(0, characters, at);
    }

    static void checkDepth(int depth, Extent at) {
        if (depth > MAX_DEPTH) {
            throw new TagFailure(
                    Kind.LIMIT,
                    at,
                    "the template nests more than " + MAX_DEPTH + " levels deep",
                    "flatten it, and look for a partial that includes itself");
        }
    }

    private void spend(long moreSteps, long moreOutput, Extent at) {
        steps += moreSteps;
        output += moreOutput;
        if (isSpent()) {
            String subject = document == null ? "the document's templates need" : "the template needs";
            String limit = output > maxOutput ? (maxOutput >> 20) + " MiB of output" : maxSteps() + " steps";
            throw new TagFailure(
                    Kind.LIMIT,
                    at,
                    subject + " more than " + limit,
                    "look for loops inside loops, or large text that many workloads repeat; the limit grows with "
                            + OptionName.MAX_CONFIG_SIZE.quoted() + " if so much is intended");
        }
        if (document != null) {
            document.spend(moreSteps, moreOutput, at);
        }
    }

    private long maxSteps() {
        return maxOutput / CHARACTERS_PER_STEP;
    }
}
