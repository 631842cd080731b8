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
import org.junit.jupiter.api.Test;

class DeferredWritesTest {
    @Test
    void newsWaitsOnlyWhenThereIsVeryMuchAndNeverLong() {
        assertThat(DeferredWrites.waitNanos(2_000)).isZero();
        assertThat(DeferredWrites.waitNanos(3_000))
                .isEqualTo(Duration.ofMillis(10).toNanos());
        assertThat(DeferredWrites.waitNanos(1e9))
                .isEqualTo(Duration.ofMillis(100).toNanos());
    }

    @Test
    void allNewsRunsInOrderAndAnAnswerOvertakesIt() throws Exception {
        EventLoop loop = new DefaultEventLoop();
        try {
            DeferredWrites spare = loop.submit(() -> DeferredWrites.of(loop)).get();
            List<Integer> ran = Collections.synchronizedList(new ArrayList<>());
            spare.add(() -> loop.execute(() -> ran.add(-1)));
            loop.execute(() -> IntStream.range(0, 5_000).forEach(news -> spare.add(() -> ran.add(news))));

            await().atMost(Duration.ofMinutes(1)).until(() -> ran.size() == 5_001);

            assertThat(ran.indexOf(-1)).isLessThan(100);
            assertThat(ran.stream().filter(news -> news >= 0).toList()).isSorted();
        } finally {
            loop.shutdownGracefully(0, 0, TimeUnit.SECONDS);
        }
    }
}
