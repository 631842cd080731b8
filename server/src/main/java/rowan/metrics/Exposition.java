package rowan.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.snapshots.ClassicHistogramBuckets;
import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.CounterSnapshot.CounterDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot.HistogramDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Collects the figures of one scrape for the Prometheus client's text writer. */
final class Exposition {
    private final MetricSnapshots.Builder page = MetricSnapshots.builder();

    static double seconds(long micros) {
        return micros / 1e6;
    }

    void gauge(String name, String help, Number value) {
        page.metricSnapshot(GaugeSnapshot.builder()
                .name(name)
                .help(help)
                .dataPoint(gaugePoint(Labels.EMPTY, value))
                .build());
    }

    void gauges(String name, String help, String label, Map<String, ? extends Number> values) {
        GaugeSnapshot.Builder gauge = GaugeSnapshot.builder().name(name).help(help);
        values.forEach((key, value) -> gauge.dataPoint(gaugePoint(Labels.of(label, key), value)));
        page.metricSnapshot(gauge.build());
    }

    void counter(String name, String help, Number value) {
        page.metricSnapshot(CounterSnapshot.builder()
                .name(name)
                .help(help)
                .dataPoint(counterPoint(Labels.EMPTY, value))
                .build());
    }

    void counters(String name, String help, String label, Map<String, ? extends Number> values) {
        CounterSnapshot.Builder counter = CounterSnapshot.builder().name(name).help(help);
        values.forEach((key, value) -> counter.dataPoint(counterPoint(Labels.of(label, key), value)));
        page.metricSnapshot(counter.build());
    }

    /** Takes a count for each bound, and one more for what lies beyond them. */
    void histogram(String name, String help, List<Integer> boundsMicros, long[] counts, long sumMicros) {
        double[] bounds = DoubleStream.concat(
                        boundsMicros.stream().mapToDouble(Exposition::seconds),
                        DoubleStream.of(Double.POSITIVE_INFINITY))
                .toArray();
        HistogramDataPointSnapshot point = HistogramDataPointSnapshot.builder()
                .classicHistogramBuckets(ClassicHistogramBuckets.of(bounds, counts))
                .sum(seconds(sumMicros))
                .build();
        page.metricSnapshot(HistogramSnapshot.builder()
                .name(name)
                .help(help)
                .dataPoint(point)
                .build());
    }

    String text() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            PrometheusTextFormatWriter.create().write(text, page.build());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString(UTF_8);
    }

    private static GaugeDataPointSnapshot gaugePoint(Labels labels, Number value) {
        return GaugeDataPointSnapshot.builder()
                .labels(labels)
                .value(value.doubleValue())
                .build();
    }

    private static CounterDataPointSnapshot counterPoint(Labels labels, Number value) {
        return CounterDataPointSnapshot.builder()
                .labels(labels)
                .value(value.doubleValue())
                .build();
    }
}
