package dev.swell.io.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;

class JsonWriterTest {
    @Property(seed = "1", tries = 300)
    void writesWhatJacksonDoes(
            @ForAll @CharRange(from = 0, to = 0x80) @StringLength(max = 30) String ascii,
            @ForAll @StringLength(max = 10) String any)
            throws IOException {
        Object tree = List.of(Map.of(ascii, List.of(any, 1, true)), Map.of(any, ascii), Map.of(), List.of());
        assertThat(Json.write(Node.of(tree))).isEqualTo(new ObjectMapper().writeValueAsString(tree));
    }

    @Example
    void indentsAllButWhatIsEmpty() {
        assertThat(Json.pretty(Yaml.parse("{a: [1, {b: null}], c: [], d: {}}")))
                .isEqualTo(
                        """
                        {
                          "a": [
                            1,
                            {
                              "b": null
                            }
                          ],
                          "c": [],
                          "d": {}
                        }
                        """);
    }
}
