package rowan.session;

import rowan.protocol.Output;

/** One part of a conversation, such as asking for a password or playing. Called on its session's thread. */
public interface Stage {
    /** False while the stage waits for work elsewhere. Lines queue up meanwhile, and no prompt is shown. */
    boolean isReady();

    Output.Prompt prompt();

    /** Called only while ready. */
    void line(String line);

    /** A GMCP message, which does not wait for the stage to be ready. */
    default void data(String name, String json) {}

    default void clientChanged() {}

    /** The stage is ready and no line waits, so it may start work of its own. */
    default void idle() {}
}
