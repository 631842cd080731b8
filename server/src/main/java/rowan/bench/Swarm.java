package rowan.bench;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import rowan.Problem;

/** All the bots, on one event loop, and the clock that they send by. Driven from one other thread. */
final class Swarm implements AutoCloseable {
    private static final Duration SIGN_UP_WAIT = Duration.ofSeconds(60);

    private static final int SPIN_UP_TO_PLAYERS = 10;
    private static final long SPIN_NANOS = 3_000_000;

    private final EventLoopGroup loop;
    private final Bootstrap bootstrap;
    private final List<Bot> bots = new ArrayList<>();
    private final Tally tally = new Tally(System::nanoTime);
    private final String password = UUID.randomUUID().toString();

    Swarm(int port) {
        // Epoll's timers are good to microseconds. The JDK's round to a millisecond, which shows as send lag.
        boolean epoll = Epoll.isAvailable();
        loop = new MultiThreadIoEventLoopGroup(1, epoll ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
        bootstrap = new Bootstrap()
                .group(loop)
                .channel(epoll ? EpollSocketChannel.class : NioSocketChannel.class)
                .option(ChannelOption.TCP_NODELAY, true)
                .remoteAddress("127.0.0.1", port);
    }

    /** Connects a bot for each script, and returns when all have seen a room. */
    void signUp(List<Script> scripts) throws InterruptedException {
        List<Bot> wave = scripts.stream().map(this::connect).toList();
        for (Bot bot : wave) {
            try {
                bot.inWorld().get(SIGN_UP_WAIT.toSeconds(), TimeUnit.SECONDS);
            } catch (ExecutionException e) {
                throw new Problem("Bot " + (bots.size() + 1) + " could not sign up: " + e.getCause()
                        + ". Each bot needs an open file: see ulimit -n.");
            } catch (TimeoutException e) {
                throw new Problem("Bot " + (bots.size() + 1) + " saw no room within " + SIGN_UP_WAIT.toSeconds()
                        + " s of signing up. The server last said: " + bot.lastGreeting());
            }
            bots.add(bot);
        }
    }

    /** Starts sending the plan's commands, the first of them at the given time. */
    void play(Plan plan, long startNanos) {
        loop.execute(new Pacer(plan, startNanos));
    }

    /** Has the first bot send commands as fast as the loop takes them, and measures nothing. */
    void playBackToBack(int commands) throws InterruptedException {
        for (int sent = 0; sent < commands; sent++) {
            loop.submit(() -> bots.get(0).play(System.nanoTime(), false)).sync();
        }
    }

    /** Waits until the whole plan has been answered, or patience runs out. Call once its last command is due. */
    Tally.Totals finish(Plan plan, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (loop.submit(tally::answered).sync().getNow() < plan.commands() && System.nanoTime() - deadline < 0) {
            Thread.sleep(20);
        }
        return loop.submit(tally::totals).sync().getNow();
    }

    @Override
    public void close() {
        loop.shutdownGracefully(0, 5, TimeUnit.SECONDS).awaitUninterruptibly();
    }

    private Bot connect(Script script) {
        Bot bot = new Bot(script, password, tally);
        bootstrap.clone().handler(bot).connect().addListener(attempt -> {
            if (!attempt.isSuccess()) {
                bot.inWorld().completeExceptionally(attempt.cause());
            }
        });
        return bot;
    }

    /** Sends what is due, then sleeps until the next command. Being late never moves the schedule. */
    private final class Pacer implements Runnable {
        private final Plan plan;
        private final long startNanos;
        private long command;

        Pacer(Plan plan, long startNanos) {
            this.plan = plan;
            this.startNanos = startNanos;
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // The report counts commands that were never sent.
        public void run() {
            for (; command < plan.commands(); command++) {
                long dueNanos = startNanos + plan.offsetNanos(command);
                long waitNanos = dueNanos - System.nanoTime();
                // Waking from a long sleep is late by more than a lone reply takes, so the end of one is spun away.
                long spinNanos = plan.players() <= SPIN_UP_TO_PLAYERS ? SPIN_NANOS : 0;
                if (waitNanos > spinNanos) {
                    loop.schedule(this, waitNanos - spinNanos, TimeUnit.NANOSECONDS);
                    return;
                }
                while (dueNanos - System.nanoTime() > 0) {
                    Thread.onSpinWait();
                }
                bots.get((int) (command % plan.players())).play(dueNanos, plan.isMeasured(command));
            }
        }
    }
}
