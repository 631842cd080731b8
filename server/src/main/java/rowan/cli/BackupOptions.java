package rowan.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import rowan.backup.BackupSchedule;
import rowan.backup.ScheduledBackups;
import rowan.backup.UpgradeBackup;
import rowan.database.DatabaseAddress;

/** The flags of the backups that Rowan takes by itself. */
final class BackupOptions {
    @Option(
            names = "--backup-every",
            paramLabel = "TIME",
            converter = Period.class,
            description = "Take a backup this often, such as 30m, 6h or 1d (default: 1d), and before an upgrade."
                    + " 'never' turns both off.")
    private Interval every = new Interval("1d", Duration.ofDays(1));

    @Option(names = "--backup-dir", paramLabel = "DIR", description = "Where those backups go (default: ./backups).")
    private Path folder = Path.of("backups");

    @Option(
            names = "--backup-keep",
            paramLabel = "N",
            converter = Count.class,
            description = "How many scheduled backups are kept (default: 14).")
    private int keep = 14;

    /** The length is null for never. */
    private record Interval(String text, @Nullable Duration length) {}

    /** Refuses a folder that cannot be written. */
    void check() {
        schedule().ifPresent(BackupSchedule::check);
    }

    /** Every command that may migrate a world calls this first. */
    void takeBeforeUpgrade(DatabaseAddress address, PrintWriter err) {
        schedule()
                .flatMap(schedule -> UpgradeBackup.takeIfDue(
                        address, schedule.folder(), warning -> err.println("Warning: " + warning)))
                .ifPresent(file -> err.println("Saved the world as it is before the upgrade to " + file));
        err.flush();
    }

    /** Null if none are wanted. */
    @Nullable
    ScheduledBackups start(DatabaseAddress address) {
        return schedule()
                .map(schedule -> ScheduledBackups.start(address, schedule))
                .orElse(null);
    }

    String describe() {
        return schedule()
                .map(schedule -> "Backups are taken every %s in %s, and the newest %d kept."
                        .formatted(every.text(), schedule.folder(), keep))
                .orElse("Backups are off.");
    }

    private Optional<BackupSchedule> schedule() {
        return Optional.ofNullable(every.length()).map(length -> new BackupSchedule(folder, length, keep));
    }

    private static final class Period implements ITypeConverter<Interval> {
        private static final Pattern FORM = Pattern.compile("([1-9]\\d{0,4})([smhd])");
        private static final Map<String, Long> SECONDS = Map.of("s", 1L, "m", 60L, "h", 3_600L, "d", 86_400L);

        @Override
        public Interval convert(String text) {
            if (text.equalsIgnoreCase("never")) {
                return new Interval(text, null);
            }
            Matcher parts = FORM.matcher(text);
            if (!parts.matches()) {
                throw new TypeConversionException("'" + text + "' is neither never nor a time such as 30m, 6h or 1d");
            }
            return new Interval(
                    text,
                    Duration.ofSeconds(
                            Long.parseLong(parts.group(1)) * Objects.requireNonNull(SECONDS.get(parts.group(2)))));
        }
    }

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[1-9]\\d{0,3}")) {
                throw new TypeConversionException("'" + text + "' is not a number from 1 to 9999");
            }
            return Integer.valueOf(text);
        }
    }
}
