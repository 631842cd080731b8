package rowan.metrics;

import static java.util.stream.Collectors.toMap;
import static rowan.metrics.Exposition.seconds;

import java.lang.management.BufferPoolMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.management.MemoryUsage;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import rowan.protocol.Limit;
import rowan.protocol.Limits;
import rowan.tick.Tick;
import rowan.tick.Ticker;
import rowan.tick.Timings;

/** Reads the figures that the server keeps anyway, so that nothing is spent on them between scrapes. Any thread. */
public record Metrics(
        Tick tick,
        Ticker ticker,
        Limits limits,
        IntSupplier players,
        IntSupplier connections,
        BooleanSupplier overloaded) {

    public String scrape() {
        Exposition page = new Exposition();
        addTicks(page);
        addLoad(page);
        addJvm(page);
        return page.text();
    }

    private void addTicks(Exposition page) {
        Timings.Totals totals = tick.timings().totals();
        page.counter("rowan_ticks_total", "Ticks run, failed ones included.", totals.ticks());
        page.counter("rowan_commands_total", "Players' requests answered.", totals.commands());
        page.counter("rowan_tick_seconds_total", "Time spent in ticks.", seconds(totals.tickMicros()));
        page.counter("rowan_commit_seconds_total", "Time spent committing ticks.", seconds(totals.commitMicros()));
        page.counters(
                "rowan_system_seconds_total",
                "Time spent in each system.",
                "system",
                totals.systemMicros().entrySet().stream()
                        .collect(toMap(Map.Entry::getKey, spent -> seconds(spent.getValue()))));
        page.histogram(
                "rowan_tick_duration_seconds",
                "How long ticks take.",
                Timings.BOUNDS_MICROS,
                tick.timings().ticksByLength(),
                totals.tickMicros());
        page.counter(
                "rowan_command_wait_seconds_total",
                "Time from commands' reaching the queue to their answers.",
                seconds(tick.waits().totalMs() * 1000));
    }

    private void addLoad(Exposition page) {
        page.gauge("rowan_queue_depth", "Requests waiting for a tick.", ticker.queueDepth());
        page.gauge("rowan_players", "Players logged in.", players.getAsInt());
        page.gauge("rowan_connections", "Open connections on the public ports.", connections.getAsInt());
        page.gauge("rowan_paused", "1 while commands are not being answered.", ticker.isRunning() ? 0 : 1);
        page.gauge("rowan_overloaded", "1 while new logins are refused.", overloaded.getAsBoolean() ? 1 : 0);
        page.gauge("rowan_buffered_bytes", "What counts against --max-buffered-mib.", limits.bufferedBytes());
        page.counters(
                "rowan_refusals_total",
                "Times that each limit has turned something away.",
                "limit",
                Stream.of(Limit.values())
                        // The rules refuse these in SQL, like any other action.
                        .filter(limit -> limit != Limit.LETTERS && limit != Limit.ALIASES)
                        .collect(toMap(Limit::label, limits::refusals)));
    }

    private static void addJvm(Exposition page) {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        MemoryUsage heap = memory.getHeapMemoryUsage();
        MemoryUsage rest = memory.getNonHeapMemoryUsage();
        page.gauges(
                "jvm_memory_used_bytes",
                "Memory in use.",
                "area",
                Map.of("heap", heap.getUsed(), "nonheap", rest.getUsed()));
        page.gauges(
                "jvm_memory_committed_bytes",
                "Memory taken from the system.",
                "area",
                Map.of("heap", heap.getCommitted(), "nonheap", rest.getCommitted()));
        page.gauges("jvm_memory_max_bytes", "The most that the heap may take.", "area", Map.of("heap", heap.getMax()));
        page.gauges(
                "jvm_buffer_pool_used_bytes",
                "Memory in buffers outside the heap.",
                "pool",
                ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                        .collect(toMap(BufferPoolMXBean::getName, BufferPoolMXBean::getMemoryUsed)));
        page.counters(
                "jvm_gc_seconds_total",
                "Time spent collecting garbage.",
                "gc",
                ManagementFactory.getGarbageCollectorMXBeans().stream()
                        // A collector that keeps no time gives -1, which no counter may be.
                        .filter(gc -> gc.getCollectionTime() >= 0)
                        .collect(toMap(GarbageCollectorMXBean::getName, gc -> seconds(gc.getCollectionTime() * 1000))));
        page.gauge(
                "process_start_time_seconds",
                "When the process started, since 1970.",
                ManagementFactory.getRuntimeMXBean().getStartTime() / 1000);
    }
}
