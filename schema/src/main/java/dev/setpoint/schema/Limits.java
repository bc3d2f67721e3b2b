package dev.setpoint.schema;

/** Bounds on the work that one input may cause. Input past a limit gets an error finding that names the limit. */
public final class Limits {
    /** 64 MiB, 200 levels, 1,000,000 alias nodes, 10,000,000 pattern steps and 50,000,000 check steps. */
    public static final Limits DEFAULT = new Limits(64L << 20, 200, 1_000_000, 10_000_000, 50_000_000);

    private final long maxFileSize;
    private final int maxDepth;
    private final int maxAliasNodes;
    private final long maxPatternSteps;
    private final long maxCheckSteps;

    private Limits(long maxFileSize, int maxDepth, int maxAliasNodes, long maxPatternSteps, long maxCheckSteps) {
        requireAtLeast(1, maxFileSize, "a file's size");
        requireAtLeast(1, maxDepth, "nesting");
        requireAtLeast(0, maxAliasNodes, "the nodes of aliases");
        requireAtLeast(1, maxPatternSteps, "a pattern's steps");
        requireAtLeast(1, maxCheckSteps, "a check's steps");
        this.maxFileSize = maxFileSize;
        this.maxDepth = maxDepth;
        this.maxAliasNodes = maxAliasNodes;
        this.maxPatternSteps = maxPatternSteps;
        this.maxCheckSteps = maxCheckSteps;
    }

    /** The bytes of one file or stream. */
    public long maxFileSize() {
        return maxFileSize;
    }

    /** The levels of mappings and lists inside one another. */
    public int maxDepth() {
        return maxDepth;
    }

    /** The nodes that expanding aliases may add to one file. */
    public int maxAliasNodes() {
        return maxAliasNodes;
    }

    /** The steps of one match of a pattern that needs lookaround or back-references. Others run in linear time. */
    public long maxPatternSteps() {
        return maxPatternSteps;
    }

    /** The steps of checking one document against a schema. A step is about one keyword applied to one value. */
    public long maxCheckSteps() {
        return maxCheckSteps;
    }

    public Limits withMaxFileSize(long bytes) {
        return new Limits(bytes, maxDepth, maxAliasNodes, maxPatternSteps, maxCheckSteps);
    }

    public Limits withMaxDepth(int levels) {
        return new Limits(maxFileSize, levels, maxAliasNodes, maxPatternSteps, maxCheckSteps);
    }

    public Limits withMaxAliasNodes(int nodes) {
        return new Limits(maxFileSize, maxDepth, nodes, maxPatternSteps, maxCheckSteps);
    }

    public Limits withMaxPatternSteps(long steps) {
        return new Limits(maxFileSize, maxDepth, maxAliasNodes, steps, maxCheckSteps);
    }

    public Limits withMaxCheckSteps(long steps) {
        return new Limits(maxFileSize, maxDepth, maxAliasNodes, maxPatternSteps, steps);
    }

    private static void requireAtLeast(int least, long limit, String subject) {
        if (limit < least) {
            throw new IllegalArgumentException("the limit on " + subject + " must be at least " + least);
        }
    }
}
