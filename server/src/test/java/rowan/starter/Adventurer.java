package rowan.starter;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rowan.protocol.Output;
import rowan.testing.SteppedWorld;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A player who knows only what a client is sent: the text, and the gauges. */
final class Adventurer {
    private static final Pattern SKILL = Pattern.compile("(?m)^  ([a-z ]+) \\((foes?|friend|self)([^)]*)\\) (.*)");
    private static final Pattern MENDS = Pattern.compile("(?i)wounds|heals|another mile");
    private static final Pattern DISASTER = Pattern.compile("You wake, weak|You come round on|Something went wrong");

    final String name;
    private final SteppedWorld.Player player;
    private final List<String> diary;
    private final StringBuilder unread = new StringBuilder();
    private JsonNode vitals;
    private JsonNode status;
    private double closestCall = 1;

    Adventurer(String name, SteppedWorld world, List<String> diary) {
        this.name = name;
        this.diary = diary;
        player = world.connect(name);
        player.takeData();
    }

    void type(String line) {
        diary.add(name + "> " + line);
        player.type(line);
    }

    /** Takes in what has arrived. */
    void listen() {
        player.read();
        for (Output output : player.takeOutputs()) {
            if (output instanceof Output.Message message) {
                String text = message.text().plain();
                text.lines().forEach(line -> diary.add("    " + name + "| " + line));
                unread.append(text).append('\n');
                if (DISASTER.matcher(text).find()) {
                    throw new AssertionError(name + " was told: " + text);
                }
            } else if (output instanceof Output.Data data && data.name().equals("Char.Vitals")) {
                vitals = JsonMapper.shared().readTree(data.json());
                closestCall = Math.min(closestCall, share("hp"));
            } else if (output instanceof Output.Data data && data.name().equals("Char.Status")) {
                status = JsonMapper.shared().readTree(data.json());
            }
        }
    }

    String read() {
        String text = unread.toString();
        unread.setLength(0);
        return text;
    }

    boolean isFighting() {
        return status != null && !status.path("enemy").asString("").isEmpty();
    }

    int level() {
        return status.get("level").asInt();
    }

    /** How full a gauge is, from 0 to 1. */
    double share(String gauge) {
        int most = vitals == null ? 0 : vitals.path("max" + gauge).asInt(0);
        return most == 0 ? 1 : vitals.get(gauge).asDouble() / most;
    }

    /** The lowest share of health since it was last asked. */
    double closestCall() {
        double lowest = closestCall;
        closestCall = 1;
        return lowest;
    }

    /** From the reply to `skills`: a cure if it is hurt, or else its latest attack that is ready. Null for none. */
    String chooseSkill(String listing) {
        List<String> ready = new ArrayList<>();
        for (Matcher skill = SKILL.matcher(listing); skill.find(); ) {
            Matcher cost = Pattern.compile("(\\d+) mana").matcher(skill.group(3));
            if (skill.group(3).contains("ready in")
                    || (cost.find()
                            && Integer.parseInt(cost.group(1))
                                    > vitals.get("mp").asInt())) {
                continue;
            }
            if (share("hp") < 0.5 && MENDS.matcher(skill.group(4)).find()) {
                return skill.group(1);
            } else if (skill.group(2).startsWith("foe") && !skill.group(4).startsWith("Dazes")) {
                ready.add(skill.group(1));
            }
        }
        return ready.isEmpty() ? null : ready.get(ready.size() - 1);
    }
}
