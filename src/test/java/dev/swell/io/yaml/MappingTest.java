package dev.swell.io.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class MappingTest {
    private static final int KEYS = 70;

    /** Each step sets a key, or if it is negative removes one. No key is the same object twice. */
    @Property(seed = "5", tries = 300)
    void itFindsWhatALinkedHashMapFinds(
            @ForAll @Size(max = 80) List<@IntRange(min = -KEYS / 2, max = KEYS) Integer> steps) {
        Map<String, Node> expected = new LinkedHashMap<>();
        Mapping mapping = Mapping.EMPTY;
        for (int i = 0; i < steps.size(); i++) {
            String key = "k" + Math.abs(steps.get(i));
            Node value = steps.get(i) < 0 ? Scalar.NULL : Node.of(i);
            expected.compute(key, (name, old) -> value.isSet() ? value : null);
            mapping = i % 2 == 0
                    ? mapping.with(key, value.isSet() ? value : null)
                    : mapping.mergePatch(Mapping.of(key, value));
        }

        assertThat(mapping.keys()).isEqualTo(new ArrayList<>(expected.keySet()));
        assertThat(mapping.sorted().keys()).isEqualTo(new ArrayList<>(new TreeMap<>(expected).keySet()));
        for (Mapping view : List.of(mapping, mapping.sorted())) {
            for (int key = 0; key <= KEYS; key++) {
                assertThat(view.get("k" + key)).isEqualTo(expected.getOrDefault("k" + key, Node.ABSENT));
            }
        }
    }
}
