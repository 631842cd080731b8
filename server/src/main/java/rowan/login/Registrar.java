package rowan.login;

import java.sql.SQLException;
import java.util.List;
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

    Registrar(AccountTable accounts, PasswordHasher hasher, Throttle throttle) {
        this.accounts = accounts;
        this.hasher = hasher;
        this.throttle = throttle;
    }

    boolean knows(Name name) throws SQLException {
        return accounts.named(name).isPresent();
    }

    List<Calling> callings() throws SQLException {
        return accounts.callings();
    }

    Account signUp(Origin origin, Name name, Password password, @Nullable Calling calling)
            throws SQLException, Refusal {
        if (knows(name)) {
            throw new Refusal(Wording.NAME_TAKEN);
        }
        throttle.countSignUp(origin);
        Account account = accounts.create(name, hasher.hash(password), calling)
                .orElseThrow(() -> new Refusal(Wording.NAME_TAKEN));
        LOG.info("{} signed up from {}", account.name(), origin.network());
        return account;
    }

    /** Players see each other's names, so there is no point in hiding which of them exist. */
    Account logIn(Origin origin, Name name, Password password) throws SQLException, Refusal {
        AccountTable.Row row = accounts.named(name).orElseThrow(() -> new Refusal(Wording.NAME_UNKNOWN));
        verify(origin, row, password);
        if (hasher.isWeak(row.passwordHash())) {
            accounts.replaceHash(row, hasher.hash(password));
        }
        LOG.info("{} logged in from {}", row.account().name(), origin.network());
        return row.account();
    }

    Account changePassword(Origin origin, Account account, Password current, Password next)
            throws SQLException, Refusal {
        AccountTable.Row row = accounts.withId(account.id()).orElseThrow(() -> new Refusal(Wording.NAME_UNKNOWN));
        verify(origin, row, current);
        if (!accounts.replaceHash(row, hasher.hash(next))) {
            throw new Refusal(Wording.PASSWORD_WRONG);
        }
        LOG.info("{} changed password from {}", row.account().name(), origin.network());
        return row.account();
    }

    private void verify(Origin origin, AccountTable.Row row, Password password) throws Refusal {
        if (!throttle.guess(origin, row.account().id(), () -> hasher.matches(password, row.passwordHash()))) {
            LOG.info("Wrong password for {} from {}", row.account().name(), origin.network());
            throw new Refusal(Wording.PASSWORD_WRONG);
        }
    }
}
