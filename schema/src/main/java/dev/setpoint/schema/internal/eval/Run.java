package dev.setpoint.schema.internal.eval;

import com.networknt.schema.Error;
import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.path.NodePath;
import com.networknt.schema.path.PathType;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** The state of one evaluation. networknt hands it to every keyword, and tells it of every error. */
final class Run extends ExecutionContext {
    static final NodePath ROOT = new NodePath(PathType.JSON_POINTER);

    /** A remark takes memory as well as time. */
    static final int STEPS_OF_A_REMARK = 4;

    /** Beyond so many remarks a value keeps only its first failure, or N values with M faults each would fill the heap. */
    private static final int MOST_REMARKS = 10_000;

    /** The same, counting the failures of branches that were not chosen, which {@link Visits} may still hold. */
    private static final int MOST_FAILURES = 250_000;

    /** networknt only counts errors, so this one stands for all of them. */
    private static final Error FAILED = Error.builder().build();

    private static final Set<String> ON_THE_SAME_VALUE =
            Set.of("$ref", "allOf", "anyOf", "oneOf", "if", "dependentSchemas", "x-linkml-warning");

    /** What a failure counts as. */
    enum Mode {
        ERROR,
        WARNING,
        /** Only the verdict is wanted, as of a condition. */
        SILENT
    }

    final List<Remark> remarks = new ArrayList<>();
    final List<Node> sensitive = new ArrayList<>();
    final Visits visits = new Visits(this);
    Mode mode = Mode.ERROR;
    boolean onKey;

    private final Node root;
    private final Set<Node> ambiguous;
    private final boolean hasRules;
    private long stepsLeft;
    private int failuresKept;
    private boolean keywordMissedAField;

    /** Where the remarks of the innermost branch or definition begin. Each needs a failure of its own to be told by. */
    private int firstOwnRemark;

    Run(Node root, Set<Node> ambiguous, Evaluator evaluator) {
        this.hasRules = evaluator.model().isLinkml();
        this.stepsLeft = evaluator.limits().maxCheckSteps();
        this.root = root;
        this.ambiguous = ambiguous;
    }

    /** networknt calls this for each keyword that it applies, and for each field that it enters. */
    @Override
    public void evaluationPathAddLast(String name) {
        spend(1);
        keywordMissedAField = false;
        super.evaluationPathAddLast(name);
    }

    void spend(long steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            throw new TooManyStepsException();
        }
    }

    @Override
    public void addError(Error error) {
        String keyword = error.getKeyword();
        boolean missesAField = keyword.equals("required") || keyword.equals("dependentRequired");
        if (!missesAField || !keywordMissedAField) {
            failWithoutRemark();
        }
        keywordMissedAField = missesAField;
        if (mode != Mode.SILENT) {
            Object field = keyword.equals("dependentRequired") ? error.getArguments()[0] : error.getProperty();
            keep(failure(keyword, error.getInstanceLocation(), Objects.toString(field, "")));
        }
    }

    long stepsLeft() {
        return stepsLeft;
    }

    void fail(String keyword, NodePath at) {
        failWithoutRemark();
        if (mode != Mode.SILENT) {
            keep(failure(keyword, at, ""));
        }
    }

    private void keep(Failure failure) {
        boolean isFull = remarks.size() >= MOST_REMARKS || failuresKept >= MOST_FAILURES;
        Remark last = isFull && remarks.size() > firstOwnRemark ? remarks.get(remarks.size() - 1) : null;
        // Unknown fields are no more than the document has.
        boolean isFurther = last != null && last.node().equals(failure.node()) && !failure.isUnknownField();
        if (isFurther && last instanceof Failure first && first.isWarning() == failure.isWarning()) {
            remarks.add(new Remark.Omitted(failure.node(), failure.isWarning()));
        } else if (!(isFurther && last instanceof Remark.Omitted others && others.isWarning() == failure.isWarning())) {
            remarks.add(failure);
            failuresKept++;
        }
    }

    void failWithoutRemark() {
        getErrors().add(FAILED);
    }

    void defer(String keyword, JsonNode value, NodePath at) {
        if (mode != Mode.SILENT) {
            remarks.add(new Remark.Deferred(keyword, value, nodeAt(at)));
        }
    }

    /** Remembers the slot of an ambiguous scalar, to ask it later whether the written text would do. */
    void noteSlot(JsonNode value, NodePath at) {
        if (!ambiguous.isEmpty() && mode == Mode.ERROR && !onKey && value.isValueNode()) {
            Node node = nodeAt(at);
            if (ambiguous.contains(node)) {
                List<JsonNode> schemas = schemasOfValue();
                remarks.add(new Remark.Slot(schemas.get(schemas.size() - 1), node));
            }
        }
    }

    /** Evaluates a subschema without failing the schema that holds it. */
    boolean passes(Schema schema, JsonNode value, NodePath at, Mode during) {
        List<Error> errors = getErrors();
        int before = errors.size();
        Mode outer = mode;
        mode = outer == Mode.SILENT ? outer : during;
        int outerRemark = firstOwnRemark;
        firstOwnRemark = remarks.size();
        schema.validate(this, value, value, at);
        firstOwnRemark = outerRemark;
        mode = outer;
        if (errors.size() == before) {
            return true;
        }
        errors.subList(before, errors.size()).clear();
        return false;
    }

    /** Removes and returns the remarks made since there were {@code count}. */
    List<Remark> takeRemarks(int count) {
        List<Remark> since = remarks.subList(count, remarks.size());
        List<Remark> taken = List.copyOf(since);
        since.clear();
        return taken;
    }

    /** Whether a keyword further out will ask which members and items each branch evaluated. */
    boolean tracksEvaluated() {
        return isUnevaluatedPropertiesPresent() || isUnevaluatedItemsPresent();
    }

    Node nodeAt(NodePath path) {
        Node value = valueAt(path);
        return onKey ? value.key() : value;
    }

    Failure failure(String keyword, NodePath at, String field) {
        List<JsonNode> schemas = schemasOfValue();
        spend(STEPS_OF_A_REMARK + schemas.size());
        JsonNode expected = schemas.get(0).path(keyword);
        return new Failure(keyword, expected, nodeAt(at), field, schemas, rule(), mode == Mode.WARNING, List.of());
    }

    private Node valueAt(NodePath path) {
        if (path.getParent() == null) {
            return root;
        }
        Node parent = valueAt(path.getParent());
        return path.getElement(-1) instanceof Integer index ? parent.get(index) : parent.get(path.getName(-1));
    }

    List<JsonNode> schemasOfValue() {
        Iterator<Schema> schemas = getEvaluationSchema().descendingIterator();
        Iterator<Object> keywords = getEvaluationSchemaPath().descendingIterator();
        List<JsonNode> found = new ArrayList<>();
        keywords.next();
        do {
            found.add(schemas.next().getSchemaNode());
        } while (keywords.hasNext()
                && ON_THE_SAME_VALUE.contains(keywords.next().toString()));
        return found;
    }

    JsonNode rule() {
        for (Iterator<Schema> schemas = getEvaluationSchema().descendingIterator(); hasRules && schemas.hasNext(); ) {
            JsonNode schema = schemas.next().getSchemaNode();
            if (schema.has("x-linkml-rule")) {
                return schema;
            }
        }
        return MissingNode.getInstance();
    }
}
