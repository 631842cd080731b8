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
    private final OpenSessions sessions;

    Registrar(
            AccountTable accounts, PasswordHasher hasher, Throttle throttle, OverloadGate gate, OpenSessions sessions) {
        this.accounts = accounts;
        this.hasher = hasher;
        this.throttle = throttle;
        this.gate = gate;
        this.sessions = sessions;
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

    Admission signUp(
            RequestContext caller,
            CharacterName name,
            Password password,
            RecoveryCode code,
            @Nullable SignUpChoice choice)
            throws SQLException, LoginRefused {
        refuseIfBanned(null, caller);
        if (isTaken(name)) {
            throw new LoginRefused(LoginMessages.NAME_TAKEN);
        }
        gate.passNewcomer();
        throttle.countSignUp(caller);
        AccountTable.Row row = accounts.create(name, hasher.hash(password), code, choice)
                .orElseThrow(() -> new LoginRefused(LoginMessages.NAME_TAKEN));
        return admit(caller, row, caller.newToken(), "signed up");
    }

    /** @param wanted which of the account's characters to play. Anything else, or empty, means the one named */
    Admission logIn(RequestContext caller, CharacterName name, Password password, String wanted)
            throws SQLException, LoginRefused {
        AccountTable.Row row = identify(caller, name, password);
        if (!wanted.isEmpty()) {
            String checkedHash = row.passwordHash();
            row = accounts.ownCharacter(row.account(), wanted)
                    .filter(other -> other.passwordHash().equals(checkedHash))
                    .orElse(row);
        }
        refuseIfBlocked(row);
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
        refuseIfBlocked(row);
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
        sessions.endWhere(accounts.otherCharacters(row.account())::contains);
        return admit(caller, changed, caller.newToken(), "changed password");
    }

    Password resetPassword(long accountId) throws SQLException, LoginRefused {
        Password password = Password.random();
        if (accounts.setOneTimeHash(accountId, hasher.hash(password)).isEmpty()) {
            throw new LoginRefused(LoginMessages.NAME_UNKNOWN);
        }
        return password;
    }

    RecoveryCode replaceRecoveryCode(RequestContext caller, Account account, Password password)
            throws SQLException, LoginRefused {
        RecoveryCode code = RecoveryCode.random();
        if (!accounts.setRecoveryCode(verified(caller, account, password), code)) {
            throw new LoginRefused(LoginMessages.PASSWORD_WRONG);
        }
        LOG.info(
                "{} made a recovery code from {}",
                account.name(),
                caller.origin().network());
        return code;
    }

    /** An account that has no code answers as one that has another. */
    AccountTable.Row checkRecoveryCode(RequestContext caller, CharacterName name, RecoveryCode code)
            throws SQLException, LoginRefused {
        AccountTable.Row row = named(name);
        boolean isRight = accounts.hasRecoveryCode(row.account(), code);
        if (!guess(caller, row, row.isLastAddress(caller.origin()), "recovery code", () -> isRight)) {
            throw new LoginRefused(LoginMessages.RECOVERY_CODE_WRONG);
        }
        refuseIfBanned(row.account().id(), caller);
        return row;
    }

    /** For a row whose code has been checked. Returns the code that replaces it. */
    RecoveryCode recover(RequestContext caller, AccountTable.Row row, RecoveryCode code, Password password)
            throws SQLException, LoginRefused {
        Account account = row.account();
        RecoveryCode next = RecoveryCode.random();
        if (!accounts.recover(account, code, hasher.hash(password), next)) {
            throw new LoginRefused(LoginMessages.RECOVERY_CODE_WRONG);
        }
        LOG.info(
                "{} used a recovery code from {}",
                account.name(),
                caller.origin().network());
        List<Long> others = accounts.otherCharacters(account);
        sessions.endWhere(id -> id == account.id() || others.contains(id));
        return next;
    }

    /** Players see each other's names, so there is no point in hiding which of them exist. */
    private AccountTable.Row named(CharacterName name) throws SQLException, LoginRefused {
        AccountTable.Row row = accounts.named(name).orElseThrow(() -> new LoginRefused(LoginMessages.NAME_UNKNOWN));
        gate.pass(row);
        return row;
    }

    private AccountTable.Row identify(RequestContext caller, CharacterName name, Password password)
            throws SQLException, LoginRefused {
        AccountTable.Row row = named(name);
        requirePassword(caller, row, row.isLastAddress(caller.origin()), password);
        // Only now, since the reason for a ban is for its subject alone.
        refuseIfBanned(row.account().id(), caller);
        if (row.hasExpiredPassword()) {
            throw new LoginRefused(LoginMessages.ONE_TIME_PASSWORD_EXPIRED);
        }
        return row;
    }

    Admission admit(RequestContext caller, AccountTable.Row row, @Nullable LoginToken token, String deed)
            throws SQLException, LoginRefused {
        if (!accounts.admit(row, caller.address(), token)) {
            throw new LoginRefused(LoginMessages.PASSWORD_WRONG);
        }
        LOG.info("{} {} from {}", row.account().name(), deed, caller.origin().network());
        return new Admission(row, token);
    }

    /** The character in the world is not sent away, since that would be a way out of a fight. */
    private static void refuseIfBlocked(AccountTable.Row row) throws LoginRefused {
        String blocking = row.blockingCharacter();
        if (blocking != null) {
            throw new LoginRefused(
                    LoginMessages.CHARACTER_IN_WORLD,
                    Map.of("name", blocking, "wanted", row.account().name()));
        }
    }

    void refuseIfBanned(@Nullable Long accountId, RequestContext caller) throws SQLException, LoginRefused {
        Optional<AccountTable.Ban> ban = accounts.banOn(accountId, caller.address());
        if (ban.isPresent()) {
            throw new LoginRefused(
                    LoginMessages.BANNED,
                    Map.of("reason", ban.get().reason(), "span", ban.get().span()));
        }
    }

    AccountTable.Row verified(RequestContext caller, Account account, Password password)
            throws SQLException, LoginRefused {
        AccountTable.Row row =
                accounts.withId(account.id()).orElseThrow(() -> new LoginRefused(LoginMessages.NAME_UNKNOWN));
        requirePassword(caller, row, false, password);
        return row;
    }

    private void requirePassword(RequestContext caller, AccountTable.Row row, boolean isLastAddress, Password password)
            throws LoginRefused {
        if (!guess(caller, row, isLastAddress, "password", () -> hasher.matches(password, row.passwordHash()))) {
            throw new LoginRefused(LoginMessages.PASSWORD_WRONG);
        }
    }

    /** Passwords and recovery codes count against the same limits. */
    private boolean guess(
            RequestContext caller, AccountTable.Row row, boolean isLastAddress, String what, BooleanSupplier matches)
            throws LoginRefused {
        BooleanSupplier logged = () -> {
            boolean isMatch = matches.getAsBoolean();
            if (!isMatch) {
                LOG.info(
                        "Wrong {} for {} from {}",
                        what,
                        row.account().name(),
                        caller.origin().network());
            }
            return isMatch;
        };
        Long number = row.accountNumber();
        BooleanSupplier isRight =
                number == null ? logged : throttle.acrossNames(caller.origin(), number, isLastAddress, logged);
        long id = row.account().id();
        return isLastAddress
                ? throttle.guessFromLastAddress(caller, id, isRight)
                : throttle.guess(caller.origin(), id, isRight);
    }
}
