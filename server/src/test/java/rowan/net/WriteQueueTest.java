package rowan.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.netty.channel.DefaultEventLoop;
import io.netty.channel.EventLoop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WriteQueueTest {
    private final EventLoop loop = new DefaultEventLoop();
    private final WriteQueue queue =
            loop.submit(() -> WriteQueue.of(loop)).syncUninterruptibly().getNow();
    private final List<Integer> ran = Collections.synchronizedList(new ArrayList<>());

    @AfterEach
    void stop() {
        loop.shutdownGracefully(0, 0, TimeUnit.SECONDS).syncUninterruptibly();
    }

    @Test
    void nothingRunsUntilTheThreadIsWokenAndThenAnswersGoFirst() {
        queue.add(() -> ran.add(3), false);
        queue.add(() -> ran.add(1), true);
        queue.add(() -> ran.add(4), false);
        queue.add(() -> ran.add(2), true);
        loop.submit(() -> ran.add(0)).syncUninterruptibly();

        queue.wake();

        awaitTasks(5);
        assertThat(ran).containsExactly(0, 1, 2, 3, 4);
    }

    @Test
    void aLongQueueRunsInOrderAndLetsLaterAnswersAndOtherTasksIn() {
        queue.add(
                () -> {
                    loop.execute(() -> ran.add(-2));
                    queue.add(() -> ran.add(-1), true);
                },
                false);
        IntStream.range(0, 5_000).forEach(write -> queue.add(() -> ran.add(write), false));

        queue.wake();

        awaitTasks(5_002);
        assertThat(ran).startsWith(-1);
        assertThat(ran.indexOf(-2)).isLessThanOrEqualTo(WriteQueue.TASKS_PER_RUN);
        assertThat(ran.stream().filter(write -> write >= 0).toList()).isSorted();
    }

    private void awaitTasks(int count) {
        await().atMost(Duration.ofMinutes(1)).until(() -> ran.size() == count);
    }
}
