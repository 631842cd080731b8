package rowan.metrics;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a page in Prometheus's text format, version 0.0.4. */
final class Exposition {
    private final StringBuilder page = new StringBuilder();

    static BigDecimal seconds(long micros) {
        return BigDecimal.valueOf(micros, 6).stripTrailingZeros();
    }

    void gauge(String name, String help, Number value) {
        family(name, "gauge", help);
        sample(name, value);
    }

    void gauges(String name, String help, String label, Map<String, ? extends Number> values) {
        family(name, "gauge", help);
        samples(name, label, values);
    }

    void counter(String name, String help, Number value) {
        family(name, "counter", help);
        sample(name, value);
    }

    void counters(String name, String help, String label, Map<String, ? extends Number> values) {
        family(name, "counter", help);
        samples(name, label, values);
    }

    /** Takes a count for each bound, and one more for what lies beyond them. */
    void histogram(String name, String help, List<Integer> boundsMicros, long[] counts, long sumMicros) {
        family(name, "histogram", help);
        long total = 0;
        for (int i = 0; i < counts.length; i++) {
            total += counts[i];
            String bound =
                    i < boundsMicros.size() ? seconds(boundsMicros.get(i)).toPlainString() : "+Inf";
            sample(name + "_bucket{le=\"" + bound + "\"}", total);
        }
        sample(name + "_sum", seconds(sumMicros));
        sample(name + "_count", total);
    }

    String text() {
        return page.toString();
    }

    private void family(String name, String type, String help) {
        page.append("# HELP " + name + " " + help + "\n# TYPE " + name + " " + type + "\n");
    }

    private void samples(String name, String label, Map<String, ? extends Number> values) {
        new TreeMap<String, Number>(values).forEach((key, value) -> {
            String escaped = key.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
            sample(name + "{" + label + "=\"" + escaped + "\"}", value);
        });
    }

    private void sample(String series, Number value) {
        page.append(series + " " + (value instanceof BigDecimal exact ? exact.toPlainString() : value) + "\n");
    }
}
