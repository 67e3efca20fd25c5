package dev.swell.io.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoTest {
    @Test
    void itAsksOnceUntilItIsFull() {
        List<Integer> asked = new ArrayList<>();
        Memo<Integer, Integer> doubled = new Memo<>(number -> {
            asked.add(number);
            return number * 2;
        });
        assertThat(List.of(doubled.get(0), doubled.get(1), doubled.get(1))).containsExactly(0, 2, 2);
        assertThat(asked).containsExactly(0, 1);
        IntStream.range(2, 5000).forEach(doubled::get);
        assertThat(doubled.get(1)).isEqualTo(2);
        assertThat(asked).endsWith(1);
    }
}
