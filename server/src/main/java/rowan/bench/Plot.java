package rowan.bench;

import static rowan.bench.ReportText.format;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Latency over time and by percentile, side by side on one logarithmic scale, as an SVG that needs no other file. */
final class Plot {
    private static final int TOP = 120;
    private static final int HEIGHT = 280;
    private static final int TIME_LEFT = 80;
    private static final int TIME_WIDTH = 480;
    private static final int CURVE_LEFT = 650;
    private static final int CURVE_WIDTH = 280;
    private static final double SHORTEST_MS = 0.01;
    private static final List<String> NINES = List.of("0", "90", "99", "99.9", "99.99");
    private static final List<Integer> TIME_STEPS = List.of(1, 2, 5, 10, 30, 60, 120, 300, 600);
    private static final int MAX_TIME_LABELS = 8;
    private static final String SOLID = "none";
    private static final String DASHED = "5 4";

    private final Report.Figures figures;
    private final Report.Replies replies;
    private final Report.Heard heard;
    private final int lowestPower;
    private final int highestPower;
    private final StringBuilder svg = new StringBuilder();

    Plot(Report.Figures figures) {
        this.figures = figures;
        replies = figures.replies();
        heard = figures.heard();
        double fastest = replies.percentiles().get(0).ms();
        if (heard.latency().count() > 0) {
            fastest = Math.min(fastest, heard.percentiles().get(0).ms());
        }
        double slowest = Math.max(replies.latency().maxMs(), heard.latency().maxMs());
        lowestPower = (int) Math.floor(power(fastest));
        highestPower = Math.max(lowestPower + 1, (int) Math.ceil(power(slowest)));
    }

    String draw() {
        String title = "rowan bench: " + ReportText.headline(figures.plan());
        svg.append("<svg xmlns='http://www.w3.org/2000/svg' width='960' height='460' viewBox='0 0 960 460' role='img'")
                .append(" font-family='sans-serif' font-size='12' fill='#333'>\n")
                .append(format("<title>%s</title>%n<rect width='960' height='460' fill='#fff'/>%n", title))
                .append(format("<text x='20' y='30' font-size='18' font-weight='bold'>%s</text>%n", title));
        label(
                20,
                52,
                "start",
                format(
                        "Answers: %s. Of %,d commands, %,d were answered rightly.",
                        replies.latency().text(), replies.due(), replies.right()));
        label(
                20,
                70,
                "start",
                format("Others hear, dashed: %s.", heard.latency().text()));
        frame(TIME_LEFT, TIME_WIDTH, "Latency through the run", "seconds");
        int seconds = figures.plan().seconds();
        int step = TIME_STEPS.stream()
                .filter(each -> seconds / each <= MAX_TIME_LABELS)
                .findFirst()
                .orElse(seconds);
        for (int second = 0; second <= seconds; second += step) {
            label(timeX(second), TOP + HEIGHT + 18, "middle", Integer.toString(second));
        }
        measure(2, "max", "#bbb", Times::maxMs);
        measure(0, "p50", "#0072b2", Times::p50Ms);
        measure(1, "p99", "#d55e00", Times::p99Ms);
        frame(CURVE_LEFT, CURVE_WIDTH, "By percentile", "percentile");
        percentileLabels();
        curve(replies.percentiles(), SOLID);
        if (heard.latency().count() > 0) {
            curve(heard.percentiles(), DASHED);
        }
        return svg.append("</svg>\n").toString();
    }

    private void frame(int left, int width, String heading, String axis) {
        svg.append(format("<text x='%d' y='%d' font-weight='bold'>%s</text>%n", left, TOP - 14, heading));
        label(left + width / 2.0, TOP + HEIGHT + 40, "middle", axis);
        for (int power = lowestPower; power <= highestPower; power++) {
            BigDecimal ms = BigDecimal.ONE.scaleByPowerOfTen(power);
            rule(left, width, ms.doubleValue(), "#ccc");
            label(left - 8, y(ms.doubleValue()) + 4, "end", ms.toPlainString() + " ms");
            for (int multiple = 2; multiple < 10 && power < highestPower; multiple++) {
                rule(left, width, multiple * ms.doubleValue(), "#f0f0f0");
            }
        }
    }

    private void measure(int place, String name, String colour, ToDoubleFunction<Times> value) {
        series(heard.intervals(), colour, DASHED, value);
        series(replies.intervals(), colour, SOLID, value);
        int keyX = TIME_LEFT + TIME_WIDTH - 170 + 60 * place;
        line(format("%d,%d %d,%d", keyX, TOP - 18, keyX + 16, TOP - 18), colour, SOLID);
        label(keyX + 21, TOP - 14, "start", name);
    }

    private void series(List<Times> intervals, String colour, String dashes, ToDoubleFunction<Times> value) {
        StringBuilder points = new StringBuilder();
        for (int at = 0; at < intervals.size(); at++) {
            Times times = intervals.get(at);
            if (times.count() > 0) {
                double x = timeX(Math.min(figures.plan().seconds(), (at + 0.5) * replies.intervalSeconds()));
                double y = y(value.applyAsDouble(times));
                points.append(format("%.1f,%.1f ", x, y));
                svg.append(format("<circle cx='%.1f' cy='%.1f' r='2' fill='%s'/>%n", x, y, colour));
            }
        }
        line(points, colour, dashes);
    }

    private void percentileLabels() {
        for (int nines = 0; nines <= Times.NINES; nines++) {
            label(
                    CURVE_LEFT + (double) CURVE_WIDTH * nines / Times.NINES,
                    TOP + HEIGHT + 18,
                    "middle",
                    NINES.get(nines));
        }
    }

    private void curve(List<Times.Point> curve, String dashes) {
        StringBuilder points = new StringBuilder();
        for (int at = 0; at < curve.size(); at++) {
            points.append(format(
                    "%.1f,%.1f ",
                    CURVE_LEFT + CURVE_WIDTH * at / (curve.size() - 1.0),
                    y(curve.get(at).ms())));
        }
        line(points, "#333", dashes);
    }

    private void line(CharSequence points, String colour, String dashes) {
        svg.append(format(
                "<polyline points='%s' fill='none' stroke='%s' stroke-width='2' stroke-dasharray='%s'/>%n",
                points, colour, dashes));
    }

    private void rule(int left, int width, double ms, String colour) {
        svg.append(format("<path d='M%d %.1fh%d' stroke='%s'/>%n", left, y(ms), width, colour));
    }

    private void label(double x, double y, String anchor, String text) {
        svg.append(format("<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>%n", x, y, anchor, text));
    }

    private double timeX(double second) {
        return TIME_LEFT + TIME_WIDTH * second / figures.plan().seconds();
    }

    private double y(double ms) {
        return TOP + HEIGHT * (highestPower - power(ms)) / (highestPower - lowestPower);
    }

    private static double power(double ms) {
        return Math.log10(Math.max(SHORTEST_MS, ms));
    }
}
