package rowan.login;

import rowan.session.Account;

/** A login to the console. Its hash and address let each request be checked for a new password or a ban. */
public record ConsoleLogin(Account account, String passwordHash, String address) {
    @Override
    public String toString() {
        return account.name();
    }
}
