package rowan.protocol.telnet;

import io.netty.channel.ChannelHandlerContext;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import rowan.protocol.wire.Input;

/**
 * Delays the start of a session briefly, so that its first screen can suit the client. The wait ends when negotiation
 * does, when a line is typed, or on a timeout.
 */
final class Opening {
    static final int SILENT_MILLIS = 250;
    static final int NEGOTIATING_MILLIS = 1000;

    private static final int MAX_HELD = 16;

    private final ChannelHandlerContext context;
    private final List<Input> held = new ArrayList<>();
    private boolean isOver;

    Opening(ChannelHandlerContext context) {
        this.context = context;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Ending twice does nothing.
    void begin(BooleanSupplier isNegotiating) {
        Runnable endIfSilent = () -> {
            if (!isNegotiating.getAsBoolean()) {
                end();
            }
        };
        context.executor().schedule(endIfSilent, SILENT_MILLIS, TimeUnit.MILLISECONDS);
        context.executor().schedule(this::end, NEGOTIATING_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** ClientChanged is passed on at once, so that the session starts with it. */
    void pass(Input input) {
        if (!isOver && input instanceof Input.Data && held.size() < MAX_HELD) {
            held.add(input);
            return;
        }
        if (!(input instanceof Input.ClientChanged)) {
            end();
        }
        context.fireChannelRead(input);
    }

    boolean isOver() {
        return isOver;
    }

    void end() {
        if (isOver || !context.channel().isActive()) {
            return;
        }
        isOver = true;
        context.fireChannelActive();
        held.forEach(context::fireChannelRead);
        held.clear();
    }

    /** For a connection that is closing, whose session need not start. */
    void cancel() {
        isOver = true;
    }
}
