package rowan.login;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.session.Account;

/**
 * Decides who gets an account and who gets in. It logs only names that have an account, as any other may be a misplaced
 * password. Every method blocks, so {@link Workers} call them.
 */
final class Registrar {
    private static final Logger LOG = LoggerFactory.getLogger(Registrar.class);

    private final AccountTable accounts;
    private final PasswordHasher hasher;
    private final Throttle throttle;
    private final OverloadGate gate;

    Registrar(AccountTable accounts, PasswordHasher hasher, Throttle throttle, OverloadGate gate) {
        this.accounts = accounts;
        this.hasher = hasher;
        this.throttle = throttle;
        this.gate = gate;
    }

    /** A word that is reserved only after somebody has taken it remains their name. */
    boolean isTaken(CharacterName name) throws SQLException, LoginRefused {
        if (accounts.named(name).isPresent()) {
            return true;
        }
        if (accounts.isReserved(name)) {
            throw new LoginRefused(LoginMessages.NAME_RESERVED);
        }
        return false;
    }

    List<SignUpChoice> signUpChoices() throws SQLException {
        return accounts.signUpChoices();
    }

    Admission signUp(RequestContext caller, CharacterName name, Password password, @Nullable SignUpChoice choice)
            throws SQLException, LoginRefused {
        refuseIfBanned(null, caller);
        if (isTaken(name)) {
            throw new LoginRefused(LoginMessages.NAME_TAKEN);
        }
        gate.passNewcomer();
        throttle.countSignUp(caller);
        AccountTable.Row row = accounts.create(name, hasher.hash(password), choice)
                .orElseThrow(() -> new LoginRefused(LoginMessages.NAME_TAKEN));
        return admit(caller, row, caller.newToken(), "signed up");
    }

    Admission logIn(RequestContext caller, CharacterName name, Password password) throws SQLException, LoginRefused {
        AccountTable.Row row = identify(caller, name, password);
        if (row.hasOneTimePassword()) {
            return new Admission(row, null);
        }
        if (hasher.isWeak(row.passwordHash())) {
            row = accounts.replaceHash(row, hasher.hash(password)).orElse(row);
        }
        return admit(caller, row, caller.newToken(), "logged in");
    }

    /** Gives no token and notes no address, as those belong to the login that plays. */
    ConsoleLogin logInToConsole(RequestContext caller, CharacterName name, Password password)
            throws SQLException, LoginRefused {
        AccountTable.Row row = identify(caller, name, password);
        LOG.info(
                "{} gave their password to the console from {}",
                row.account().name(),
                caller.origin().network());
        return new ConsoleLogin(row.account(), row.passwordHash(), caller.address());
    }

    /**
     * The token stays the same, so a link that drops again before the reply loses nothing. Tokens cannot be guessed, so
     * wrong ones are not counted, and other clients at the same address cannot block a right one.
     */
    Admission resume(RequestContext caller, LoginToken token) throws SQLException, LoginRefused {
        AccountTable.Row row =
                accounts.withToken(token).orElseThrow(() -> new LoginRefused(LoginMessages.TOKEN_REFUSED));
        gate.pass(row);
        refuseIfBanned(row.account().id(), caller);
        return admit(caller, row, token, "resumed");
    }

    Admission changePassword(RequestContext caller, Account account, Password current, Password next)
            throws SQLException, LoginRefused {
        return replacePassword(caller, verified(caller, account, current), next);
    }

    /** For a row whose password has been checked. */
    Admission replacePassword(RequestContext caller, AccountTable.Row row, Password next)
            throws SQLException, LoginRefused {
        AccountTable.Row changed = accounts.replaceHash(row, hasher.hash(next))
                .orElseThrow(() -> new LoginRefused(LoginMessages.PASSWORD_WRONG));
        return admit(caller, changed, caller.newToken(), "changed password");
    }

    Password resetPassword(long accountId) throws SQLException, LoginRefused {
        Password password = Password.random();
        if (accounts.setOneTimeHash(accountId, hasher.hash(password)).isEmpty()) {
            throw new LoginRefused(LoginMessages.NAME_UNKNOWN);
        }
        return password;
    }

    Account delete(RequestContext caller, Account account, Password password) throws SQLException, LoginRefused {
        AccountTable.Row row = verified(caller, account, password);
        // The name could be taken again at once, without its mute.
        if (accounts.isMuted(account)) {
            throw new LoginRefused(LoginMessages.DELETION_MUTED);
        }
        if (!accounts.markForDeletion(row)) {
            throw new LoginRefused(LoginMessages.PASSWORD_WRONG);
        }
        LOG.info(
                "{} deleted their character from {}",
                row.account().name(),
                caller.origin().network());
        return row.account();
    }

    /** Players see each other's names, so there is no point in hiding which of them exist. */
    private AccountTable.Row identify(RequestContext caller, CharacterName name, Password password)
            throws SQLException, LoginRefused {
        AccountTable.Row row = accounts.named(name).orElseThrow(() -> new LoginRefused(LoginMessages.NAME_UNKNOWN));
        gate.pass(row);
        BooleanSupplier isRight = check(caller, row, password);
        long id = row.account().id();
        if (!(row.isLastAddress(caller.origin())
                ? throttle.guessFromLastAddress(caller, id, isRight)
                : throttle.guess(caller.origin(), id, isRight))) {
            throw new LoginRefused(LoginMessages.PASSWORD_WRONG);
        }
        // Only now, since the reason for a ban is for its subject alone.
        refuseIfBanned(row.account().id(), caller);
        if (row.hasExpiredPassword()) {
            throw new LoginRefused(LoginMessages.ONE_TIME_PASSWORD_EXPIRED);
        }
        return row;
    }

    private Admission admit(RequestContext caller, AccountTable.Row row, @Nullable LoginToken token, String deed)
            throws SQLException, LoginRefused {
        if (!accounts.admit(row, caller.address(), token)) {
            throw new LoginRefused(LoginMessages.PASSWORD_WRONG);
        }
        LOG.info("{} {} from {}", row.account().name(), deed, caller.origin().network());
        return new Admission(row, token);
    }

    private void refuseIfBanned(@Nullable Long accountId, RequestContext caller) throws SQLException, LoginRefused {
        Optional<AccountTable.Ban> ban = accounts.banOn(accountId, caller.address());
        if (ban.isPresent()) {
            throw new LoginRefused(
                    LoginMessages.BANNED,
                    Map.of("reason", ban.get().reason(), "span", ban.get().span()));
        }
    }

    private AccountTable.Row verified(RequestContext caller, Account account, Password password)
            throws SQLException, LoginRefused {
        AccountTable.Row row =
                accounts.withId(account.id()).orElseThrow(() -> new LoginRefused(LoginMessages.NAME_UNKNOWN));
        if (!throttle.guess(caller.origin(), account.id(), check(caller, row, password))) {
            throw new LoginRefused(LoginMessages.PASSWORD_WRONG);
        }
        return row;
    }

    private BooleanSupplier check(RequestContext caller, AccountTable.Row row, Password password) {
        return () -> {
            boolean isRight = hasher.matches(password, row.passwordHash());
            if (!isRight) {
                LOG.info(
                        "Wrong password for {} from {}",
                        row.account().name(),
                        caller.origin().network());
            }
            return isRight;
        };
    }
}
