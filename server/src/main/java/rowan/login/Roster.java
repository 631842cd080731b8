package rowan.login;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.session.Account;

/** Adds, switches and deletes the characters of a player who has logged in. Every method blocks. */
record Roster(AccountTable accounts, Registrar registrar, Throttle throttle) {
    private static final Logger LOG = LoggerFactory.getLogger(Roster.class);

    /** Refuses now what {@link #add} would refuse after the choice has been made. */
    List<SignUpChoice> choicesFor(Account account, String typed) throws SQLException, LoginRefused {
        freeName(account, typed);
        return accounts.signUpChoices();
    }

    CharacterName add(RequestContext caller, Account account, String typed, @Nullable SignUpChoice choice)
            throws SQLException, LoginRefused {
        CharacterName name = freeName(account, typed);
        registrar.refuseIfBanned(account.id(), caller);
        throttle.countSignUp(caller);
        if (!accounts.addCharacter(account, name, choice)) {
            // Another connection has taken the name or the last place.
            freeName(account, typed);
            throw new LoginRefused(LoginMessages.CHARACTER_NAME_TAKEN);
        }
        LOG.info(
                "{} added the character {} from {}",
                account.name(),
                name.text(),
                caller.origin().network());
        return name;
    }

    Admission switchTo(RequestContext caller, Account account, String typed) throws SQLException, LoginRefused {
        AccountTable.Row next = own(account, typed);
        if (next.account().id() == account.id()) {
            throw new LoginRefused(LoginMessages.CHARACTER_IS_CURRENT);
        }
        registrar.refuseIfBanned(next.account().id(), caller);
        return registrar.admit(caller, next, caller.newToken(), "was switched to");
    }

    /** @param typed a name, or empty for the character that is being played */
    Account delete(RequestContext caller, Account account, String typed, Password password)
            throws SQLException, LoginRefused {
        AccountTable.Row verified = registrar.verified(caller, account, password);
        AccountTable.Row row = typed.isEmpty() ? verified : own(account, typed);
        // The name could be taken again at once, without its mute.
        if (accounts.isMuted(account)) {
            throw new LoginRefused(LoginMessages.DELETION_MUTED);
        }
        if (!accounts.markForDeletion(row.account(), verified.passwordHash())) {
            throw new LoginRefused(LoginMessages.PASSWORD_WRONG);
        }
        LOG.info(
                "{} deleted their character from {}",
                row.account().name(),
                caller.origin().network());
        return row.account();
    }

    private CharacterName freeName(Account account, String typed) throws SQLException, LoginRefused {
        int most = accounts.mostCharacters();
        if (accounts.otherCharacters(account).size() + 1 >= most) {
            throw new LoginRefused(LoginMessages.TOO_MANY_CHARACTERS, Map.of("most", most));
        }
        CharacterName name =
                CharacterName.parse(typed).orElseThrow(() -> new LoginRefused(LoginMessages.NAME_MALFORMED));
        if (registrar.isTaken(name)) {
            throw new LoginRefused(LoginMessages.CHARACTER_NAME_TAKEN);
        }
        return name;
    }

    private AccountTable.Row own(Account account, String typed) throws SQLException, LoginRefused {

        return accounts.ownCharacter(account, typed)
                .orElseThrow(() -> new LoginRefused(LoginMessages.CHARACTER_NOT_YOURS));
    }
}
