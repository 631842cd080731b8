package rowan.tick;

import java.util.Set;
import rowan.protocol.command.Delivery;

/** A session's place in the world, as the tick sees it. Called on any thread, and must not block. */
public interface PlayerHandle {
    /** The entity that this seat acts through. */
    long actor();

    /** The panels that it shows, such as "vitals". The others are not worked out for it. */
    default Set<String> panels() {
        return Set.of();
    }

    void deliver(Delivery delivery);

    /** Delivers what answers no command, and so is less urgent. */
    default void inform(Delivery delivery) {
        deliver(delivery);
    }

    /** A newer login has taken the body. Nothing more is delivered, and waiting commands are dropped. */
    void evict();
}
