package rowan.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rowan.cli.Main;
import rowan.protocol.Limit;
import rowan.testing.PackagedRowan;
import rowan.testing.RunningServer;
import rowan.testing.TelnetClient;

/** A server in a process of its own, which ends if it outgrows a heap of 96 MiB. */
final class SmallServer {
    private static final Pattern METRICS = Pattern.compile("Metrics are at (\\S+)\\s");

    final PackagedRowan process;

    private final String metricsUrl;
    private final List<AutoCloseable> clients = new ArrayList<>();

    SmallServer(Path folder, Map<String, String> environment, String flags) {
        List<String> command = new ArrayList<>(List.of(PackagedRowan.JAVA, "-Xmx96m", "-XX:+UseSerialGC"));
        command.addAll(List.of("-XX:+ExitOnOutOfMemoryError", "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(("serve --telnet-port 0 --http-port 0 --metrics-port 0 " + flags).split("\\s+")));
        process = PackagedRowan.launch(folder, environment, command);
        metricsUrl = process.awaitOutput(METRICS).group(1);
    }

    static void eventually(Callable<Boolean> condition) {
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(20))
                .until(condition);
    }

    /** Closes it at {@link #hangUp}. */
    <T extends AutoCloseable> T keep(T client) {
        clients.add(client);
        return client;
    }

    TelnetClient connect() {
        return keep(TelnetClient.connect(process.telnetPort()));
    }

    TelnetClient signUp(String name) {
        TelnetClient client = connect();
        client.send("create " + name + " " + RunningServer.PASSWORD);
        client.await("Exits:");
        client.await("> ");
        return client;
    }

    String scrape() throws IOException {
        try (InputStream page =
                URI.create(metricsUrl).toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
            return new String(page.readAllBytes(), UTF_8);
        }
    }

    double metric(String series) throws IOException {
        Matcher line =
                Pattern.compile("(?m)^" + Pattern.quote(series) + " (.*)$").matcher(scrape());
        assertThat(line.find()).as(series).isTrue();
        return Double.parseDouble(line.group(1));
    }

    long refusals(Limit limit) throws IOException {
        return (long) metric("rowan_refusals_total{limit=\"" + limit.label() + "\"}");
    }

    /** Closes every client, and waits until the server has let go of them and of their buffers. */
    void hangUp() throws Exception {
        for (AutoCloseable client : clients) {
            client.close();
        }
        clients.clear();
        eventually(() -> metric("rowan_connections") + metric("rowan_players") + metric("rowan_buffered_bytes") == 0);
    }
}
