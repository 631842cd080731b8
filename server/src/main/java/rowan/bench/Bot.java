package rowan.bench;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One player: signs up, then sends its script and matches replies to commands in order. Event loop only. */
final class Bot extends SimpleChannelInboundHandler<ByteBuf> {
    private record Sent(Script.Step step, long dueNanos, boolean measured) {}

    private final Script script;
    private final String password;
    private final Tally tally;
    private final TelnetLines lines = new TelnetLines(this::line);
    private final Deque<Sent> unanswered = new ArrayDeque<>();
    private final CompletableFuture<Script> inWorld = new CompletableFuture<>();
    private @Nullable ChannelHandlerContext connection;
    private boolean playing;

    /** The title of the room view that is arriving. */
    private @Nullable String title;

    private volatile String lastGreeting = "nothing";

    Bot(Script script, String password, Tally tally) {
        this.script = script;
        this.password = password;
        this.tally = tally;
    }

    /** Completes at the first sight of a room. Any thread. */
    CompletableFuture<Script> inWorld() {
        return inWorld;
    }

    /** The last line that the server sent before play began. Any thread. */
    String lastGreeting() {
        return lastGreeting;
    }

    /** Sends the next command, whether or not earlier ones have been answered. */
    void play(long dueNanos, boolean measured) {
        playing = true;
        Script.Step step = script.next();
        unanswered.add(new Sent(step, dueNanos, measured));
        tally.sent(dueNanos, measured);
        send(step.command());
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        connection = context;
        send("create " + script.name() + " " + password);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
        bytes.forEachByte(lines);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        connection = null;
        inWorld.completeExceptionally(new IOException("the connection closed"));
        tally.note(script.name() + " was disconnected.");
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // channelInactive follows.
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        tally.note(script.name() + " lost its connection: " + cause.getMessage());
        context.close();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failed write reaches exceptionCaught.
    private void send(String command) {
        if (connection != null) {
            connection.writeAndFlush(
                    ByteBufUtil.writeAscii(connection.alloc(), command + "\r\n"), connection.voidPromise());
        }
    }

    /** A reply is a room view, or a line addressed to "You". The rest tells of other bots. */
    private void line(String line) {
        boolean endsView = line.startsWith("Exits: ");
        if (!playing) {
            lastGreeting = line;
            if (endsView) {
                inWorld.complete(script);
            }
        } else if (endsView) {
            reply(title == null ? line : title);
            title = null;
        } else if (title == null && line.startsWith(Town.TITLE_PREFIX)) {
            title = line;
        } else if (title == null && line.startsWith("You ")) {
            reply(line);
        }
    }

    private void reply(String reply) {
        Sent sent = unanswered.poll();
        if (sent == null) {
            tally.surplus(script.name() + " was waiting for nothing, and got: " + reply);
        } else if (sent.step().isAnsweredBy(reply)) {
            tally.right(sent.dueNanos(), sent.measured());
        } else {
            tally.wrong(script.name() + " sent '" + sent.step().command() + "', expected '"
                    + sent.step().reply() + "', and got: " + reply);
        }
    }
}
