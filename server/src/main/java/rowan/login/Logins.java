package rowan.login;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import rowan.database.DatabaseAddress;
import rowan.rulebook.Rulebook;
import rowan.session.Account;
import rowan.session.Desk;
import rowan.session.Session;
import rowan.session.Stage;

/** Leads sessions from the first screen to an account. Each method is called on its session's thread. */
public final class Logins implements Desk, AutoCloseable {
    static final Duration TIME_TO_LOG_IN = Duration.ofMinutes(3);

    private record Limits(PasswordHasher.Cost hashCost, int queuedJobs, int jobsPerOrigin, Duration databaseWait) {
        static final Limits NORMAL = new Limits(PasswordHasher.Cost.NORMAL, 400, 100, Duration.ofSeconds(3));
        static final Limits LOAD_TEST = new Limits(PasswordHasher.Cost.CHEAP, 50_000, 50_000, Duration.ofSeconds(10));
    }

    private final AccountTable accounts;
    private final Registrar registrar;
    private final Workers workers;
    private final BiConsumer<Session, Account> enterWorld;

    /**
     * @param loadTest makes hashing cheap, and lifts the limits on what one address may do
     * @param enterWorld gives a session that has logged in its next stage; the session's lines wait until it does
     */
    public Logins(
            DatabaseAddress database,
            Supplier<Rulebook> rules,
            boolean loadTest,
            BiConsumer<Session, Account> enterWorld) {
        Limits limits = loadTest ? Limits.LOAD_TEST : Limits.NORMAL;
        this.enterWorld = enterWorld;
        accounts = new AccountTable(database, Workers.THREADS, limits.databaseWait());
        registrar = new Registrar(
                accounts, new PasswordHasher(limits.hashCost()), new Throttle(!loadTest, System::nanoTime));
        workers = new Workers(limits.queuedJobs(), limits.jobsPerOrigin());
    }

    /** Tells the first screen, and returns the stage that answers it. */
    public Stage greet(Session session) {
        AtomicBoolean admitted = new AtomicBoolean();
        session.postAfter(TIME_TO_LOG_IN, () -> {
            if (!admitted.get()) {
                session.tell(Wording.OUT_OF_TIME.text());
                session.close();
            }
        });
        Greeting greeting = new Greeting(session, registrar, workers, account -> {
            admitted.set(true);
            enterWorld.accept(session, account);
        });
        return greeting.begin();
    }

    @Override
    public void serve(String errand, Map<String, Object> values, Session session, Account account, Runnable done) {
        new PasswordChange(session, account, registrar, workers, done).begin();
    }

    @Override
    public void close() {
        workers.close();
        accounts.close();
    }
}
