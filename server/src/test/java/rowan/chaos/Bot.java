package rowan.chaos;

import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Queue;
import rowan.testing.TelnetClient;

/** One player's connection, from logging in until it closes. */
final class Bot implements AutoCloseable {
    private final String name;
    private final TelnetClient client;
    private volatile boolean connected = true;
    private volatile boolean playing;
    private volatile boolean paused;
    private volatile int pauses;

    record Line(String bot, String text) {}

    /** @param login {@code create} or {@code connect} */
    Bot(String name, int port, String login, Queue<Line> heard) {
        this.name = name;
        client = TelnetClient.connect(port);
        Thread listener = new Thread(() -> listen(heard), "bot-" + name);
        listener.setDaemon(true);
        listener.start();
        client.send(login + " " + name + " hazelnuts");
    }

    /** False only once every line that it received has been queued. */
    boolean isConnected() {
        return connected;
    }

    boolean isPlaying() {
        return playing;
    }

    boolean isPaused() {
        return paused;
    }

    /** How often it has been told that the world is paused. */
    int pauses() {
        return pauses;
    }

    void type(String command) {
        try {
            client.send(command);
        } catch (UncheckedIOException cutOff) {
            // The listener thread detects that too.
        }
    }

    @Override
    public void close() {
        client.close();
    }

    private void listen(Queue<Line> heard) {
        int told = 0;
        try {
            for (Optional<String> line = client.nextLine(); line.isPresent(); line = client.nextLine()) {
                String text = line.get().strip();
                if (text.contains("The world is paused")) {
                    paused = true;
                    pauses = ++told;
                } else if (text.contains("The world is moving again")) {
                    paused = false;
                }
                heard.add(new Line(name, text));
                if (text.contains("Exits:")) {
                    playing = true;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        connected = false;
    }
}
