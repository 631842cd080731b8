package rowan.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import rowan.metrics.MetricsPort;

/** The flags that say where the metrics are served. */
final class MetricsOptions {
    @Option(
            names = "--metrics-port",
            paramLabel = "PORT",
            converter = PortNumber.class,
            description = "Serve Prometheus metrics at /metrics on this port (default: off). 0 takes any free port.")
    private @Nullable Integer port;

    @Option(
            names = "--metrics-bind",
            paramLabel = "ADDRESS",
            description = "Where the metrics listen, whatever --bind is (default: 127.0.0.1).")
    private String bind = "127.0.0.1";

    /** Null when the metrics are off. */
    @Nullable
    MetricsPort open(Supplier<String> page) throws IOException {
        return port == null ? null : new MetricsPort(bind, port, page);
    }

    void announce(@Nullable MetricsPort opened, PrintWriter out) {
        if (opened != null) {
            String host = bind.contains(":") ? "[" + bind + "]" : bind;
            out.println("Metrics are at http://" + host + ":" + opened.port() + "/metrics");
        }
    }

    static final class PortNumber implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[0-9]{1,5}") || Integer.parseInt(text) > 0xFFFF) {
                throw new TypeConversionException("it must be from 0 to 65535, not " + text + ".");
            }
            return Integer.valueOf(text);
        }
    }
}
