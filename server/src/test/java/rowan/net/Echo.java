package rowan.net;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import rowan.protocol.Client;
import rowan.protocol.Limit;
import rowan.protocol.Limits;
import rowan.protocol.Link;
import rowan.protocol.LinkListener;
import rowan.protocol.Output;
import rowan.protocol.text.Style;
import rowan.protocol.text.StyledText;

/** A session that repeats what it hears, a moment later as the game would, and records its calls. */
final class Echo implements LinkListener {
    private static final Duration MOMENT = Duration.ofMillis(5);

    final Link link;
    final BlockingQueue<String> calls = new LinkedBlockingQueue<>();

    Echo(Link link) {
        this.link = link;
    }

    /** Serves echoes, and notes each player's address. */
    static Service service(int maxPerAddress, Queue<String> addresses) {
        return new Service(
                Limits.standard().with(Limit.CONNECTIONS_PER_ADDRESS, maxPerAddress),
                link -> {
                    addresses.add(link.address());
                    return new Echo(link);
                },
                () -> true,
                Map::of);
    }

    @Override
    public void opened() {
        calls.add("opened");
        say("Welcome");
    }

    @Override
    public void clientChanged(Client client) {
        calls.add("takes data: " + client.takesData());
    }

    @Override
    public void line(String line) {
        calls.add("line " + line);
        switch (line) {
            case "quit" -> {
                say("Goodbye");
                link.close();
            }
            case "fail" -> throw new IllegalStateException("This failure is part of a test");
            default -> link.schedule(MOMENT, () -> say("heard " + line));
        }
    }

    @Override
    public void lineTooLong() {
        say("too long");
    }

    @Override
    public void inputEnded() {
        calls.add("ended");
        link.schedule(MOMENT, link::close);
    }

    void say(String text) {
        link.send(List.of(new Output.Message(StyledText.of(Style.SPEECH, text)), new Output.Prompt("> ", false)));
    }
}
