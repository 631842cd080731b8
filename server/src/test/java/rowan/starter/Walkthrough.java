package rowan.starter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One chapter of the bundled world, as the lines that solve it. After "alone:" each adventurer plays the whole passage
 * in turn, and so finds it as the last one left it. After "together:" they take each line in turn.
 *
 * <pre>
 * > COMMAND                 types it
 * > COMMAND => WORDS        and must be told the words
 * > COMMAND ... WORDS       and types it again, with pauses, until told the words
 * wait for WORDS
 * kill NOUN [x3]            fights, and loots. Together, they fight it as one
 * kill NOUN, trying: A; B   and the fighters share out these commands, to type now and then
 * when hurt: COMMAND        from now on, is typed in a fight that is going badly
 * level 3                   must have reached it
 * 2: LINE                   together, only the second adventurer takes this line
 * </pre>
 */
record Walkthrough(Path file) {
    private static final Pattern COMMAND = Pattern.compile("> (.*?)(?: (=>|\\.\\.\\.) (.*))?");
    private static final Pattern KILL = Pattern.compile("kill (.*?)(?: x(\\d+))?(?:, trying: (.*))?");
    private static final Pattern ONE_MEMBER = Pattern.compile("(\\d): (.*)");

    private record Line(int number, String text) {}

    private record Passage(boolean isTogether, List<Line> lines) {}

    void play(Party party) throws IOException {
        for (Passage passage : passages()) {
            if (passage.isTogether()) {
                passage.lines().forEach(line -> take(party, party.members, line));
            } else {
                for (Adventurer member : party.members) {
                    passage.lines().forEach(line -> take(party, List.of(member), line));
                }
            }
        }
    }

    private List<Passage> passages() throws IOException {
        List<Passage> passages = new ArrayList<>();
        List<String> lines = Files.readAllLines(file);
        for (int i = 0; i < lines.size(); i++) {
            String text = lines.get(i).strip();
            if (text.equals("alone:") || text.equals("together:")) {
                passages.add(new Passage(text.equals("together:"), new ArrayList<>()));
            } else if (!text.isEmpty() && !text.startsWith("#")) {
                passages.get(passages.size() - 1).lines().add(new Line(i + 1, text));
            }
        }
        return passages;
    }

    private void take(Party party, List<Adventurer> side, Line line) {
        try {
            Matcher one = ONE_MEMBER.matcher(line.text());
            if (one.matches()) {
                take(party, List.of(side.get(Integer.parseInt(one.group(1)) - 1)), one.group(2));
            } else {
                take(party, side, line.text());
            }
        } catch (AssertionError e) {
            throw new AssertionError(
                    file.getFileName() + ":" + line.number() + ": " + line.text() + "\n" + e.getMessage());
        }
    }

    private static void take(Party party, List<Adventurer> side, String text) {
        Matcher kill = KILL.matcher(text);
        if (kill.matches()) {
            List<String> tactics =
                    kill.group(3) == null ? List.of() : List.of(kill.group(3).split("; ", -1));
            for (int left = kill.group(2) == null ? 1 : Integer.parseInt(kill.group(2)); left > 0; left--) {
                party.kill(side, kill.group(1), tactics);
            }
        } else {
            side.forEach(member -> take(party, member, text));
        }
    }

    private static void take(Party party, Adventurer member, String text) {
        Matcher command = COMMAND.matcher(text);
        if (text.startsWith("wait for ")) {
            party.persist(member, null, text.substring("wait for ".length()));
        } else if (text.startsWith("when hurt: ")) {
            party.keepReady(text.substring("when hurt: ".length()));
        } else if (text.startsWith("level ")) {
            assertThat(member.level())
                    .as(member.name + "'s level")
                    .isGreaterThanOrEqualTo(Integer.parseInt(text.substring("level ".length())));
        } else if (!command.matches()) {
            throw new AssertionError("This is no line of a walkthrough");
        } else if ("...".equals(command.group(2))) {
            party.persist(member, command.group(1), command.group(3));
        } else {
            String reply = party.act(member, command.group(1));
            if (command.group(3) != null) {
                reply += reply.contains(command.group(3)) ? "" : party.catchUp(member);
                assertThat(reply).as("what " + member.name + " was told").contains(command.group(3));
            }
        }
    }
}
