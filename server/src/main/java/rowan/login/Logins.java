package rowan.login;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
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

    private final Map<Session, Admission> entering = new ConcurrentHashMap<>();
    private final Set<Session> onErrand = ConcurrentHashMap.newKeySet();
    private final Supplier<Rulebook> rules;
    private final AccountTable accounts;
    private final Registrar registrar;
    private final Workers workers;
    private final BiConsumer<Session, Account> enterWorld;
    private final BiConsumer<Session, Pass> enterConsole;

    /**
     * @param loadTest makes hashing cheap, and lifts the limits on what one address may do
     * @param enterWorld gives a session that has logged in its next stage; the session's lines wait until it does
     * @param enterConsole the same, for one that has logged in to the console, whatever its role
     */
    public Logins(
            DatabaseAddress database,
            Supplier<Rulebook> rules,
            boolean loadTest,
            BiConsumer<Session, Account> enterWorld,
            BiConsumer<Session, Pass> enterConsole) {
        Limits limits = loadTest ? Limits.LOAD_TEST : Limits.NORMAL;
        this.rules = rules;
        this.enterWorld = enterWorld;
        this.enterConsole = enterConsole;
        accounts = new AccountTable(database, Workers.THREADS, limits.databaseWait());
        registrar = new Registrar(
                accounts, new PasswordHasher(limits.hashCost()), new Throttle(!loadTest, System::nanoTime));
        workers = new Workers(limits.queuedJobs(), limits.jobsPerOrigin());
    }

    /** The hash that a server not under a load test would store. */
    public static String hashAtFullCost(String password) {
        return new PasswordHasher(PasswordHasher.Cost.NORMAL).hash(new Password(password));
    }

    /** Tells the first screen, and returns the stage that answers it. */
    public Stage greet(Session session) {
        Voice voice = new Voice(session, rules);
        AtomicBoolean admitted = new AtomicBoolean();
        session.postAfter(TIME_TO_LOG_IN, () -> {
            if (!admitted.get()) {
                voice.tell(Wording.OUT_OF_TIME);
                session.close();
            }
        });
        Consumer<Admission> toWorld = admission -> {
            admitted.set(true);
            entering.put(session, admission);
            session.onClose(() -> {
                entering.remove(session);
                onErrand.remove(session);
            });
            enterWorld.accept(session, admission.row().account());
        };
        Consumer<Pass> toConsole = pass -> {
            admitted.set(true);
            enterConsole.accept(session, pass);
        };
        return new Greeting(voice, registrar, workers, toWorld, toConsole).begin();
    }

    @Override
    public void entered(Session session, Account account) {
        Admission admission = entering.remove(session);
        if (admission != null) {
            admission.sendToken(session);
        }
    }

    @Override
    public void serve(String errand, Map<String, Object> values, Session session, Account account, Runnable done) {
        // Staff can send an errand to a player who is in the middle of one, and whose next line may be a password.
        if (!onErrand.add(session)) {
            return;
        }
        Runnable finished = () -> {
            onErrand.remove(session);
            done.run();
        };
        Voice voice = new Voice(session, rules);
        switch (errand) {
            case "password" -> new PasswordChange(voice, account, registrar, workers, finished).begin();
            case "delete_character" -> new Deletion(voice, account, registrar, workers, finished).begin();
            case "reset_password" -> new PasswordReset(voice, registrar, workers, finished).begin(values);
            case "await_guard" -> new GuardWait(session, rules, String.valueOf(values.get("text")), finished).begin();
            default -> throw new IllegalArgumentException("there is no errand " + errand);
        }
    }

    @Override
    public void close() {
        workers.close();
        accounts.close();
    }
}
