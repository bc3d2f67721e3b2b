package dev.setpoint.schema.spi.batch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/** Maps items on all cores and hands the results on in order, with a bounded number of them in memory. */
public final class Parallel {
    /** Room for the recursion that a raised depth limit lets in. It is only reserved until it is used. */
    public static final long DEEP_STACK = 256L << 20;

    /** Enough small files to repay a hand-over between threads. */
    private static final int CHUNK = 32;

    private static final int CHUNKS_AHEAD_PER_THREAD = 4;

    private Parallel() {}

    /** Runs {@code work} on any thread, and {@code items} and {@code sink} on the caller's alone. */
    public static <T, R> void map(Iterator<T> items, Function<T, R> work, Consumer<R> sink) {
        List<T> first = take(items);
        if (!items.hasNext()) {
            first.forEach(item -> sink.accept(work.apply(item)));
            return;
        }
        int threads = Runtime.getRuntime().availableProcessors();
        ExecutorService pool = Executors.newFixedThreadPool(threads, Parallel::daemon);
        try {
            Deque<CompletableFuture<List<R>>> running = new ArrayDeque<>();
            running.add(start(first, work, pool));
            while (!running.isEmpty()) {
                while (items.hasNext() && running.size() < threads * CHUNKS_AHEAD_PER_THREAD) {
                    running.add(start(take(items), work, pool));
                }
                await(running.remove()).forEach(sink);
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private static <T> List<T> take(Iterator<T> items) {
        List<T> chunk = new ArrayList<>(CHUNK);
        while (chunk.size() < CHUNK && items.hasNext()) {
            chunk.add(items.next());
        }
        return chunk;
    }

    private static <T, R> CompletableFuture<List<R>> start(List<T> chunk, Function<T, R> work, ExecutorService pool) {
        return CompletableFuture.supplyAsync(() -> chunk.stream().map(work).toList(), pool);
    }

    /** Rethrows what the work threw, so that running out of memory looks the same on any thread. */
    private static <R> R await(CompletableFuture<R> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(null, task, "setpoint-worker", DEEP_STACK);
        thread.setDaemon(true);
        return thread;
    }
}
