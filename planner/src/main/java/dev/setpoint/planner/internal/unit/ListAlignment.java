package dev.setpoint.planner.internal.unit;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Says which item of one list became which of another, so that an insertion does not change all that follows it. */
final class ListAlignment {
    static final int NONE = -1;

    /** The search takes time and memory by the product of the lengths. Beyond this, it keeps to the common ends. */
    private static final long MOST_CELLS = 250_000;

    private static final List<String> NAMING_KEYS = List.of("name", "mountPoint");

    /** The positions of an item in the two lists, of which one may be {@link #NONE}. */
    record Pair(int before, int after) {}

    private final int[] before;
    private final int[] after;
    private final List<Pair> pairs = new ArrayList<>();
    private int nextBefore;
    private int nextAfter;

    private ListAlignment(int[] before, int[] after) {
        this.before = before;
        this.after = after;
    }

    /** Pairs the items by position, unless another way leaves fewer of them changed. */
    static List<Pair> of(List<Node> before, List<Node> after) {
        Map<String, Integer> known = new HashMap<>();
        int[] left = identify(before, known);
        int[] right = identify(after, known);
        ListAlignment byPosition = new ListAlignment(left, right);
        byPosition.fillUpTo(left.length, right.length);
        ListAlignment byContent = new ListAlignment(left, right);
        byContent.align();
        return byContent.changes() < byPosition.changes() ? byContent.pairs : byPosition.pairs;
    }

    /** Gives equal numbers to items that are equal or have the same name. */
    private static int[] identify(List<Node> items, Map<String, Integer> known) {
        return items.stream()
                .map(item -> NAMING_KEYS.stream()
                        .filter(key -> item.get(key).isString())
                        .findFirst()
                        .map(key -> key + "=" + item.get(key).text())
                        .orElseGet(() -> JsonWriter.canonical(Trees.toJson(item))))
                .mapToInt(identity -> known.computeIfAbsent(identity, first -> known.size()))
                .toArray();
    }

    private void align() {
        int shorter = Math.min(before.length, after.length);
        int head = 0;
        while (head < shorter && before[head] == after[head]) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && before[before.length - 1 - tail] == after[after.length - 1 - tail]) {
            tail++;
        }
        int rows = before.length - head - tail;
        int columns = after.length - head - tail;
        if ((long) rows * columns <= MOST_CELLS) {
            matchLongestRun(head, rows, columns);
        }
        fillUpTo(head + rows, head + columns);
        fillUpTo(before.length, after.length);
    }

    /** Pairs the longest common subsequence of the stretches between the common ends. */
    private void matchLongestRun(int head, int rows, int columns) {
        int[][] longest = new int[rows + 1][columns + 1];
        for (int i = rows - 1; i >= 0; i--) {
            for (int j = columns - 1; j >= 0; j--) {
                longest[i][j] = before[head + i] == after[head + j]
                        ? longest[i + 1][j + 1] + 1
                        : Math.max(longest[i + 1][j], longest[i][j + 1]);
            }
        }
        int i = 0;
        int j = 0;
        while (i < rows && j < columns) {
            if (before[head + i] == after[head + j]) {
                fillUpTo(head + i++, head + j++);
                pairs.add(new Pair(nextBefore++, nextAfter++));
            } else if (longest[i + 1][j] >= longest[i][j + 1]) {
                i++;
            } else {
                j++;
            }
        }
    }

    private void fillUpTo(int endBefore, int endAfter) {
        while (nextBefore < endBefore || nextAfter < endAfter) {
            pairs.add(
                    new Pair(nextBefore < endBefore ? nextBefore++ : NONE, nextAfter < endAfter ? nextAfter++ : NONE));
        }
    }

    private long changes() {
        return pairs.stream()
                .filter(pair -> pair.before == NONE || pair.after == NONE || before[pair.before] != after[pair.after])
                .count();
    }
}
