package rowan.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExpositionTest {
    private final Exposition page = new Exposition();

    @Test
    void aCounterKeepsItsNameAndItsLabelIsEscaped() {
        page.counters("spent_total", "Time.", "system", Map.of("a\"b\\c\nd", Exposition.seconds(100_000_000)));

        assertThat(page.text()).isEqualTo("""
                # HELP spent_total Time.
                # TYPE spent_total counter
                spent_total{system="a\\"b\\\\c\\nd"} 100.0
                """);
    }

    @Test
    void eachBucketIncludesThoseBelowIt() {
        page.histogram("took", "Time.", List.of(500, 1_000_000), new long[] {2, 3, 1}, 2_500_001);

        assertThat(page.text()).isEqualTo("""
                # HELP took Time.
                # TYPE took histogram
                took_bucket{le="5.0E-4"} 2
                took_bucket{le="1.0"} 5
                took_bucket{le="+Inf"} 6
                took_count 6
                took_sum 2.500001
                """);
    }
}
