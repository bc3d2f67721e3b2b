package dev.setpoint.planner.internal.convert;

import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.validator.spi.format.Subject;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Rewrites the documents of a format in another revision or form. Thread-safe, and loads no library until it converts. */
public interface FormatConverter {
    RuleId DROPPED = RuleId.of("convert.dropped");
    RuleId REFUSED = RuleId.of("convert.refused");

    /** Returns the names that {@code --to} takes for this format. */
    List<String> targets();

    /** Whether the document is one that this converter rewrites. It may still have errors. */
    boolean takes(Subject subject);

    /**
     * Converts documents that have no errors, and passes on those that are in the target form already. What the target
     * cannot hold is a warning in the subject's findings; what it needs and is not given is an error.
     *
     * @return what each subject becomes, which may be several documents, or none if another one takes it in
     */
    List<List<JsonNode>> convert(List<Subject> subjects, String target);
}
