package dev.setpoint.pull.internal.net;

import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.schema.spi.tree.Node;

/** Why one artifact could not be pulled. It becomes a finding at each link to that artifact. */
public final class PullFailure extends Exception {
    private static final long serialVersionUID = 1L;

    private final Fault fault;
    private final String hint;

    /** The ways in which a pull fails, each with its rule. */
    public enum Fault {
        UNREACHABLE(RuleId.of("pull.unreachable")),
        REFUSED(RuleId.of("pull.refused")),
        NOT_FOUND(RuleId.of("pull.not-found")),
        DAMAGED(RuleId.of("pull.damaged")),
        SIGNATURE(RuleId.of("pull.bad-signature")),
        CHANGED(RuleId.of("pull.changed"));

        @SuppressWarnings("ImmutableEnumChecker") // It is a record of one string.
        private final RuleId rule;

        Fault(RuleId rule) {
            this.rule = rule;
        }

        public PullFailure because(String message, String hint) {
            return new PullFailure(this, message, hint);
        }
    }

    private PullFailure(Fault fault, String message, String hint) {
        super(message);
        this.fault = fault;
        this.hint = hint;
    }

    /** The message may hold a server's words, so it is made safe to print. */
    public Problem at(Node link) {
        return Problem.error(fault.rule, link, Printable.of(String.valueOf(getMessage())), hint);
    }
}
