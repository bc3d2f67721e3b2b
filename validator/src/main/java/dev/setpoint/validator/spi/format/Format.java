package dev.setpoint.validator.spi.format;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;
import java.util.function.Predicate;

/**
 * A family of documents with its schemas and rules. Implementations are thread-safe. Every run makes each of them and
 * asks it to {@link #match}, so those two steps load no schema and no library.
 */
public interface Format {
    RuleId UNRECOGNISED = RuleId.of("document.unrecognised");

    /** How sure a format is that a document is its own, from least to most. The surest format gets it. */
    enum Match {
        NONE,
        /** Serves other documents, as a plain Kubernetes object does. Met in a folder, it counts only in a set or in their file. */
        COMPANION,
        /** Nearly has the format's keys. The check should point at the typo; such a document never passes. */
        NEAR,
        CERTAIN
    }

    /** The root may be of any kind, but exists. */
    Match match(Node root);

    /** Returns the document as the format's real consumer reads it, where that differs from our reader. */
    default ParsedDocument reread(ParsedDocument document) {
        return document;
    }

    /** Runs the schema and then the rules of one document. */
    void check(Subject subject);

    /** Stands in for {@link #checkTogether} where there is no set, on those of its subjects that one input holds. */
    default void checkAlone(List<Subject> subjects) {}

    /** Whether {@link #checkTogether} also needs the documents of another format, to check its own against. */
    default boolean refersTo(Format other) {
        return false;
    }

    /** Runs the rules that lie between documents, on all of this format's, each of which has had {@link #check}. */
    default void checkTogether(List<Subject> subjects, Unparsed unparsed) {}

    /** Like {@link #checkTogether}, for a caller who will read the findings of some subjects alone. The others may miss theirs. */
    default void checkAmong(List<Subject> subjects, Predicate<Subject> wanted, Unparsed unparsed) {
        checkTogether(subjects, unparsed);
    }

    /** Returns the findings of the documents given as {@link Options}, which a run reports once, before all others. */
    default Report checkOptions() {
        return Report.EMPTY;
    }

    /** Returns the class that a document without errors binds to. */
    Class<?> modelClass(Node root);

    /** Binds a document without errors. */
    default Checked<?> bind(Node root) {
        return Binder.bind(root, modelClass(root), new Findings());
    }

    /** Binds to the preferred class, where a document is equally of several. */
    default Checked<?> bind(Node root, Class<?> preferred) {
        return bind(root);
    }
}
