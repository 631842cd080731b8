package rowan.bench;

/** What the bots do. */
public enum Scenario {
    STANDARD(100, 1),
    HEAVY(100, 1),
    ROAMING(100, 1),
    CROWD(500, 5),
    LOGINS(1000, 1),
    IDLE(0, 1);

    private final int usualPlayers;
    private final int secondsPerCommand;

    Scenario(int usualPlayers, int secondsPerCommand) {
        this.usualPlayers = usualPlayers;
        this.secondsPerCommand = secondsPerCommand;
    }

    public int usualPlayers() {
        return usualPlayers;
    }

    int secondsPerCommand() {
        return secondsPerCommand;
    }
}
