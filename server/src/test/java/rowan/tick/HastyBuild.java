package rowan.tick;

import static net.bytebuddy.matcher.ElementMatchers.isPrivate;
import static net.bytebuddy.matcher.ElementMatchers.named;
import static net.bytebuddy.matcher.ElementMatchers.not;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.asm.Advice;

/** Two altered classes that, ahead of the jar on the class path, make a server that replies and then commits. */
public final class HastyBuild {
    private HastyBuild() {}

    public static Path writeTo(Path folder) throws IOException {
        alter(TickAttempt.class, "run", DeliverAtOnce.class, folder);
        alter(Outbox.class, "deliver", DeliverOnlyOnce.class, folder);
        return folder;
    }

    private static void alter(Class<?> type, String method, Class<?> advice, Path folder) throws IOException {
        new ByteBuddy()
                .redefine(type)
                .visit(Advice.to(advice).on(named(method).and(not(isPrivate()))))
                .make()
                .saveIn(folder.toFile());
    }

    static final class DeliverAtOnce {
        private DeliverAtOnce() {}

        @Advice.OnMethodExit
        static void after(
                @Advice.FieldValue("players") Map<Long, PlayerHandle> players, @Advice.Return UncommittedTick draft) {
            draft.outbox().deliver(players);
        }
    }

    static final class DeliverOnlyOnce {
        private DeliverOnlyOnce() {}

        @Advice.OnMethodExit
        static void after(@Advice.FieldValue("envelopes") Map<?, ?> envelopes) {
            envelopes.clear();
        }
    }
}
