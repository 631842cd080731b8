package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rowan.protocol.command.Command;
import rowan.protocol.command.Delivery;
import rowan.protocol.command.Reading;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.Yard;

class WritingVerbsTest {
    private static final PlayerHandle NOBODY = new PlayerHandle() {
        @Override
        public long actor() {
            return 0;
        }

        @Override
        public void deliver(Delivery delivery) {}

        @Override
        public void evict() {}
    };

    @Test
    void theTickLearnsWhichVerbsWriteAndCountsADisconnectAmongThem() {
        try (SteppedWorld world = new SteppedWorld(Yard.create())) {
            Player ann = world.join("Ann").get(0);
            List.of("take mug", "look", "say hello").forEach(ann::run);

            assertThat(List.of("take", "look", "say"))
                    .filteredOn(verb ->
                            world.tick().isLikelyToWrite(new TickRequest.Act(NOBODY, Command.of(Reading.of(verb)))))
                    .containsExactly("take");
            assertThat(world.tick().isLikelyToWrite(new TickRequest.Leave(NOBODY)))
                    .isTrue();
        }
    }
}
