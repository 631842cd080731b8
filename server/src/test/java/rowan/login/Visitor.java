package rowan.login;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import rowan.protocol.Link;
import rowan.protocol.Output;
import rowan.session.Session;
import rowan.session.Stage;

/** A session run on the test's thread, for what a socket cannot choose: its address and its clock. */
final class Visitor implements Link {
    final Session session;
    final List<Output.Data> data = new ArrayList<>();
    boolean closed;

    private final String address;
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final List<Runnable> timers = new ArrayList<>();
    private final StringBuilder unread = new StringBuilder();
    private boolean prompted;

    Visitor(String address, Function<Session, Stage> firstStage) {
        this.address = address;
        session = new Session(this, firstStage);
        session.opened();
        unread.setLength(0);
    }

    /** Types a line, and returns what is shown up to the next prompt. */
    String answer(String line) {
        type(line);
        return read();
    }

    void type(String line) {
        prompted = false;
        session.line(line);
    }

    /** Sends a data message, and returns what is shown up to the next prompt. */
    String answerData(String name, String json) {
        prompted = false;
        session.data(name, json);
        return read();
    }

    String read() {
        while (!prompted && !closed) {
            runOneTask();
        }
        String text = unread.toString();
        unread.setLength(0);
        return text;
    }

    String readUntilClosed() {
        while (!closed) {
            runOneTask();
        }
        return read();
    }

    void runOneTask() {
        try {
            Runnable task = tasks.poll(120, TimeUnit.SECONDS);
            assertThat(task).as("a reply after: %s", unread).isNotNull();
            task.run();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    void fireTimers() {
        List<Runnable> due = List.copyOf(timers);
        timers.clear();
        due.forEach(Runnable::run);
    }

    @Override
    public String address() {
        return address;
    }

    @Override
    public void send(List<Output> outputs) {
        for (Output output : outputs) {
            if (output instanceof Output.Prompt prompt) {
                unread.append(prompt.text()).append(prompt.secret() ? "(hidden)" : "");
                prompted = true;
            } else if (output instanceof Output.Message message) {
                unread.append(message.text().plain()).append('\n');
            } else if (output instanceof Output.Data message) {
                data.add(message);
            }
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    @Override
    public void schedule(Duration delay, Runnable task) {
        timers.add(task);
    }
}
