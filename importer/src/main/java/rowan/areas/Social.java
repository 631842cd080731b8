package rowan.areas;

/**
 * A social's messages, each empty where it has none. They keep the codes that all the dialects share: {@code $n} for the
 * actor, {@code $e $m $s} for he, him and his, and the same in capitals for the target.
 */
public record Social(
        SourceLocation origin,
        String name,
        String aloneToActor,
        String aloneToOthers,
        String targetToActor,
        String targetToOthers,
        String targetToTarget,
        String selfToActor,
        String selfToOthers) {}
