package rowan.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import rowan.backup.Schedule;
import rowan.backup.ScheduledBackups;
import rowan.database.DatabaseAddress;

/** The flags of scheduled backups. */
final class BackupOptions {
    @Option(
            names = "--backup-every",
            paramLabel = "TIME",
            converter = Period.class,
            description = "Take a backup this often, such as 30m, 6h or 1d (default: never).")
    private @Nullable Duration every;

    @Option(
            names = "--backup-dir",
            paramLabel = "DIR",
            description = "Where scheduled backups go (default: ./backups).")
    private Path folder = Path.of("backups");

    @Option(
            names = "--backup-keep",
            paramLabel = "N",
            converter = Count.class,
            description = "How many scheduled backups are kept (default: 14).")
    private int keep = 14;

    /** Refuses a folder that cannot be written. */
    void check() {
        if (every != null) {
            new Schedule(folder, every, keep).prepare();
        }
    }

    /** Null if none are wanted. */
    @Nullable
    ScheduledBackups start(DatabaseAddress address) {
        return every == null ? null : ScheduledBackups.start(address, new Schedule(folder, every, keep));
    }

    static final class Period implements ITypeConverter<Duration> {
        private static final Pattern FORM = Pattern.compile("([1-9]\\d{0,4})([smhd])");
        private static final Map<String, Long> SECONDS = Map.of("s", 1L, "m", 60L, "h", 3_600L, "d", 86_400L);

        @Override
        public Duration convert(String text) {
            Matcher parts = FORM.matcher(text);
            if (!parts.matches()) {
                throw new TypeConversionException("'" + text + "' is not a time such as 30m, 6h or 1d");
            }
            return Duration.ofSeconds(
                    Long.parseLong(parts.group(1)) * Objects.requireNonNull(SECONDS.get(parts.group(2))));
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
