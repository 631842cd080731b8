package rowan.starter;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import rowan.testing.SteppedWorld;
import rowan.tick.TableAnalyzer;

/** Adventurers in one world, with the habits of a careful player: finish a fight, rest when hurt, and be patient. */
final class Party {
    private static final Duration PATIENCE = Duration.ofMinutes(12);
    private static final Duration ROUND = Duration.ofSeconds(2);
    private static final Duration PAUSE = Duration.ofSeconds(5);
    private static final Duration BETWEEN_TACTICS = Duration.ofSeconds(22);

    final List<Adventurer> members = new ArrayList<>();
    final List<String> diary = new ArrayList<>();
    private final SteppedWorld world;
    private Duration played = Duration.ZERO;
    private Duration typingTime = Duration.ZERO;
    private String remedy = "";

    Party(SteppedWorld world) {
        this.world = world;
    }

    Adventurer admit(String name) {
        Adventurer member = new Adventurer(name, world, diary);
        members.add(member);
        pass(Duration.ZERO);
        return member;
    }

    /** What to type in a fight that is going badly. */
    void keepReady(String remedy) {
        this.remedy = remedy;
    }

    Duration played() {
        return played;
    }

    /** Returns the reply. A line takes a second to type, but the world is told of those seconds several at a time. */
    String act(Adventurer member, String line) {
        recover();
        String reply = type(member, line);
        typingTime = typingTime.plusSeconds(1);
        return typingTime.compareTo(PAUSE) < 0 ? reply : reply + catchUp(member);
    }

    /** Returns what the member is told in the time that typing has taken. */
    String catchUp(Adventurer member) {
        Duration time = typingTime;
        typingTime = Duration.ZERO;
        return after(member, time);
    }

    /** Types the line, or with null only waits, until the member is told the words. */
    void persist(Adventurer member, String line, String words) {
        StringBuilder told = new StringBuilder(line == null ? member.read() : act(member, line));
        await(member.name + " to be told: " + words, () -> told.indexOf(words) >= 0, () -> {
            told.append(after(member, line == null ? ROUND : PAUSE));
            fight();
            told.append(line == null ? member.read() : act(member, line));
        });
    }

    /** The first attacks, once there is something to attack, and the others help. A foe that runs is waited for. */
    void kill(List<Adventurer> side, String noun, List<String> tactics) {
        Adventurer first = side.get(0);
        recover();
        rest(side, 0.9);
        await(first.name + " to find a " + noun, first::isFighting, () -> {
            type(first, "kill " + noun);
            if (!first.isFighting()) {
                pass(PAUSE);
            }
        });
        side.stream().skip(1).forEach(helper -> type(helper, "assist " + first.name));
        for (int turn = 0; !tactics.isEmpty() && first.isFighting(); turn++) {
            for (int i = 0; i < side.size(); i++) {
                type(side.get(i), tactics.get((turn + i) % tactics.size()));
            }
            Duration next = played.plus(BETWEEN_TACTICS);
            await("a turn", () -> !first.isFighting() || played.compareTo(next) >= 0, this::round);
        }
        fight();
        type(first, "loot");
    }

    private void recover() {
        fight();
        rest(members, 0.6);
    }

    private void fight() {
        await("the fight to end", () -> members.stream().noneMatch(Adventurer::isFighting), this::round);
    }

    private void round() {
        for (Adventurer member : members) {
            if (member.isFighting() && member.share("hp") < 0.4 && !remedy.isEmpty()) {
                member.type(remedy);
            }
            String skill = member.isFighting() ? member.chooseSkill(glance(member, "skills")) : null;
            if (skill != null) {
                member.type("use '" + skill + "'");
            }
        }
        pass(ROUND);
    }

    private void rest(List<Adventurer> side, double below) {
        for (Adventurer member : side) {
            if (member.share("hp") < below || member.share("mp") < below - 0.3) {
                member.type("rest");
                await(member.name + " to recover", () -> member.share("hp") > 0.95 && member.share("mp") > 0.8, () -> {
                    pass(PAUSE);
                    if (member.isFighting()) {
                        fight();
                        member.type("rest");
                    }
                });
            }
        }
    }

    private void await(String what, BooleanSupplier isDone, Runnable step) {
        Duration deadline = played.plus(PATIENCE);
        while (!isDone.getAsBoolean()) {
            if (played.compareTo(deadline) > 0) {
                throw new AssertionError("Waited " + PATIENCE.toMinutes() + " minutes for " + what);
            }
            step.run();
        }
    }

    /** A command that is left out of the diary. */
    private String glance(Adventurer member, String line) {
        int before = diary.size();
        String reply = type(member, line);
        diary.subList(before, diary.size()).clear();
        return reply;
    }

    private String type(Adventurer member, String line) {
        member.read();
        member.type(line);
        return after(member, Duration.ZERO);
    }

    private String after(Adventurer member, Duration time) {
        pass(time);
        return member.read();
    }

    private void analyse() {
        try (Connection connection = world.database().address().connect()) {
            TableAnalyzer.analyseGrownTables(connection);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private void pass(Duration time) {
        // As a server does, though less often: play may bring the world to need another system, or new plans.
        if (played.toMinutes() != played.plus(time).toMinutes()) {
            analyse();
        }
        played = played.plus(time);
        if (!time.isZero()) {
            world.stepAfter(time);
        }
        world.settleThroughLocks();
        members.forEach(Adventurer::listen);
    }
}
