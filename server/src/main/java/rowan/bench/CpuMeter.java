package rowan.bench;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The processor time that a process and its descendants use from now on. It misses those that end before it is read. */
final class CpuMeter {
    private final Optional<ProcessHandle> root;
    private final Map<Long, Duration> atStart;

    CpuMeter(Optional<ProcessHandle> root) {
        this.root = root;
        atStart = sample();
    }

    /** Empty where the operating system does not tell. */
    Optional<Duration> used() {
        return sample().entrySet().stream()
                .map(now -> now.getValue().minus(atStart.getOrDefault(now.getKey(), Duration.ZERO)))
                .reduce(Duration::plus);
    }

    private Map<Long, Duration> sample() {
        Map<Long, Duration> byProcess = new HashMap<>();
        root.stream()
                .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                .forEach(process ->
                        process.info().totalCpuDuration().ifPresent(time -> byProcess.put(process.pid(), time)));
        return byProcess;
    }
}
