package dev.setpoint.schema.spi.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 32, 33, 5000})
    void keepsTheOrder(int count) {
        List<Integer> results = new ArrayList<>();

        Parallel.map(IntStream.range(0, count).iterator(), item -> -item, results::add);

        assertThat(results)
                .isEqualTo(IntStream.range(0, count).mapToObj(item -> -item).toList());
    }

    @Test
    void passesOnAnErrorWithoutReadingEndlessInput() {
        AtomicInteger taken = new AtomicInteger();
        OutOfMemoryError error = new OutOfMemoryError();

        assertThatThrownBy(() -> Parallel.map(
                        Stream.generate(taken::incrementAndGet).iterator(),
                        item -> {
                            throw error;
                        },
                        result -> {}))
                .isSameAs(error);
        assertThat(taken).hasValueLessThan(200 * Runtime.getRuntime().availableProcessors());
    }
}
