package rowan.chaos;

import rowan.chaos.Deployment.Setting;

/** The kinds of fault, as docs/architecture/testing.md describes them. */
enum Fault {
    KILL_SERVER(6, true),
    KILL_BOTH(5, true),
    KILL_FIRST_START(1, true),
    KILL_MIGRATION(2, true),
    KILL_RESTORE(2, true),
    KILL_EMBEDDED_POSTGRES(8, false, Setting.EMBEDDED),
    KILL_OUTSIDE_POSTGRES(6, false, Setting.OUTSIDE),
    CUT_BEFORE_COMMIT(14, false, Setting.OUTSIDE),
    CUT_ONE_SIDE_BEFORE_COMMIT(13, false, Setting.OUTSIDE),
    CUT_AFTER_COMMIT(20, false, Setting.OUTSIDE),
    FREEZE(5, false),
    DISK_FULL_FOR_TABLES(4, false, Setting.SMALL_DISK),
    DISK_FULL_FOR_WAL(4, false, Setting.SMALL_DISK),
    OPEN_TRANSACTION(10, false);

    /** How many of every 100 faults are of this kind. Those that take longest are rarest. */
    final int share;

    final boolean endsServer;
    private final Setting needs;

    Fault(int share, boolean endsServer) {
        this(share, endsServer, null);
    }

    Fault(int share, boolean endsServer, Setting needs) {
        this.share = share;
        this.endsServer = endsServer;
        this.needs = needs;
    }

    boolean suits(Setting setting) {
        return needs == null || needs == setting;
    }

    Setting preferredSetting() {
        return needs == null ? Setting.EMBEDDED : needs;
    }
}
