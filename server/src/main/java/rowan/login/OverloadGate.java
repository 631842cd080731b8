package rowan.login;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.protocol.Limit;
import rowan.protocol.Limits;

/** Refuses new logins while the world is overloaded, before their passwords are hashed. Any thread. */
final class OverloadGate {
    private static final Logger LOG = LoggerFactory.getLogger(OverloadGate.class);

    private final Limits limits;
    private final BooleanSupplier overloaded;
    private final RateLimit warnings = new RateLimit(1, Duration.ofMinutes(1), System::nanoTime);

    OverloadGate(Limits limits, BooleanSupplier overloaded) {
        this.limits = limits;
        this.overloaded = overloaded;
    }

    /** Staff may be needed, and one whose character is in the world is part of the load already. */
    void pass(AccountTable.Row row) throws LoginRefused {
        if (!row.isStaff() && !row.isInWorld()) {
            passNewcomer();
        }
    }

    void passNewcomer() throws LoginRefused {
        if (!overloaded.getAsBoolean()) {
            return;
        }
        limits.countRefusal(Limit.WAIT_MS);
        if (warnings.take("overload")) {
            LOG.warn("New logins are refused while commands wait for over {} ms", limits.of(Limit.WAIT_MS));
        }
        throw new LoginRefused(LoginMessages.OVERLOADED);
    }
}
