package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.validator.internal.ankaios.template.Expression.Call;
import dev.setpoint.validator.internal.ankaios.template.Fault.Extent;
import java.util.List;

/**
 * One {@code {{…}}} as it is written.
 *
 * @param call the name and arguments; a value tag has its expression as the only argument
 * @param parameters the names in {@code as |value key|}
 */
record Tag(Form form, Extent at, Call call, List<String> parameters, boolean trimsBefore, boolean trimsAfter) {

    enum Form {
        VALUE,
        COMMENT,
        OPEN,
        OPEN_RAW,
        OPEN_DECORATOR,
        OPEN_PARTIAL,
        ELSE,
        CLOSE,
        CLOSE_RAW,
        DECORATOR,
        PARTIAL
    }

    String name() {
        return call.name();
    }
}
