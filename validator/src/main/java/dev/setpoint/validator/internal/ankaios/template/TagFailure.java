package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.validator.internal.ankaios.template.Fault.Extent;
import dev.setpoint.validator.internal.ankaios.template.Fault.Kind;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Leaves the tag that is being read or rendered. It never gets out of this package. */
final class TagFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Fault fault;

    TagFailure(Kind kind, Extent at, String message, String hint) {
        this(new Fault(kind, at, message, hint));
    }

    TagFailure(@Nullable Fault fault) {
        super(null, null, false, false);
        this.fault = fault;
    }

    /** Returns the failure of a tag whose mistake has been reported already. */
    static TagFailure silent() {
        return new TagFailure(null);
    }

    Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    boolean isLimit() {
        return fault != null && fault.kind() == Kind.LIMIT;
    }
}
