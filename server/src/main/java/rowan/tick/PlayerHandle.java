package rowan.tick;

import java.util.Set;
import rowan.protocol.command.Delivery;

/** A playing session, as the tick sees it. Called on any thread, and must not block. */
public interface PlayerHandle {
    /** The player's character. */
    long actor();

    /** The panels that the client shows, such as "vitals". Others are not computed for it. */
    default Set<String> panels() {
        return Set.of();
    }

    void deliver(Delivery delivery);

    /** Delivers output that answers no command of this player's, and so can wait. */
    default void inform(Delivery delivery) {
        deliver(delivery);
    }

    /** A newer login has taken the character. Nothing more is delivered, and waiting commands are dropped. */
    void evict();
}
