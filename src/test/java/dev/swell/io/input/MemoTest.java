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

    @Test
    void itKeepsNoLongText() {
        List<Integer> asked = new ArrayList<>();
        Memo<String, Boolean> memo = new Memo<>(text -> asked.add(text.length()));
        List.of(10, 10, 1000, 1000).forEach(length -> memo.get("x".repeat(length)));
        assertThat(asked).containsExactly(10, 1000, 1000);
    }

    @Test
    void byIdentityEqualArgumentsGetAnswersOfTheirOwn() {
        IdentityMemo<List<String>, Object> memo = new IdentityMemo<>(list -> new Object());
        List<String> list = new ArrayList<>();
        assertThat(memo.get(list)).isSameAs(memo.get(list)).isNotSameAs(memo.get(new ArrayList<>()));
    }
}
