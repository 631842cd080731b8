package rowan.starter;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

/** The first ten minutes of the bundled world, for people who get in each other's way and stray from the path. */
@Slow
class NewcomersTest {
    private static final int MAX_TRIES = 60;

    private final TestDatabase database = TestDatabase.starter();
    private final SteppedWorld world = new SteppedWorld(database);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void fiveWhoArriveAtOnceAllBecomeFitForTheRoad() {
        List<SteppedWorld.Player> five =
                Stream.of("Ann", "Bob", "Cy", "Di", "Ed").map(world::connect).toList();
        world.settle();

        atOnce(five, "open mailbox", "open");
        atOnce(five, "take leaflet", "You take");
        atOnce(five, "read leaflet. east. north", "Back Yard");
        atOnce(five, "open window", "open");
        atOnce(five, "in. south", "Parlour");
        atOnce(five, "take lamp", "You take");
        atOnce(five, "move rug", "rug");
        atOnce(five, "open trapdoor", "open");
        atOnce(five, "light lamp. down. read marks", "Quest finished: To the Occupier");
        atOnce(five, "chute. west. south. east. talk to waywarden", "parish lamp");
        atOnce(five, "give lamp to waywarden. buy lantern", "You buy");
        atOnce(five, "west. south. west. kneel. west. north", "Keeper's Shed");
        atOnce(five, "wear coat", "You wear");
        atOnce(five, "wield boathook", "You wield");
        atOnce(five, "south", "Towpath");
        atOnce(five, "kill rat", "Rest, to get your breath back");
        atOnce(five, "rest", "Go back to the green");
        atOnce(five, "east. east. north. east. talk to waywarden", "Quest finished: Fit for the Road");
    }

    @Test
    void hintsCanBeTurnedOffAndStillAskedFor() {
        SteppedWorld.Player ann = world.connect("Ann");
        SteppedWorld.Player bob = world.connect("Bob");
        world.settle();
        assertThat(String.join("\n", ann.read())).contains("hints off");
        expect(ann, "hints off", "Hints are off");

        assertThat(reply(ann, "east. north")).contains("Back Yard").doesNotContain("Hint:");
        assertThat(reply(bob, "east. north")).contains("Hint:");
        expect(ann, "hint", "open window");
    }

    @Test
    void otherWordsWillDoAndNothingNeededIsLostByMistake() {
        SteppedWorld.Player ann = arrive();
        expect(ann, "break door", "The boards do not stir");
        expect(ann, "check mailbox", "Once red");
        expect(ann, "e then n. open window. climb through the window", "Kitchen");
        expect(ann, "s. sit in chair", "You sit down");
        expect(ann, "pick up lamp. use lamp", "say how");
        expect(ann, "look under rug", "lump");
        expect(ann, "roll up the rug. lift trapdoor", "You heave the trapdoor open");
        pause();
        pause();
        expect(ann, "look", "On the armchair is a storm lamp");
        expect(ann, "light lamp. d", "Cellar");
        expect(ann, "x marks. climb chute. w. s. e. give lamp to waywarden", "only when I have asked");
        expect(ann, "give lamp to tinker", "You may sell it");
        expect(ann, "ask tinker for lantern", "Fifteen");
        expect(ann, "ask waywarden where the village is", "Northeast of here");
        expect(ann, "give warden lamp", "Buy a lantern");
    }

    @Test
    void aResetOverheadLeavesAWayOutOfTheCellar() {
        SteppedWorld.Player ann = arrive();
        expect(ann, "e. n. open window. in. s. take lamp. light lamp. move rug. open trapdoor. d", "Cellar");
        database.execute("SELECT world.reset('house')");
        expect(ann, "open trapdoor", "Something heavy is lying on it");
        expect(ann, "chute. inventory", "a storm lamp");
    }

    @Test
    void theCartIsDrivenAndTheRaftDriftsToTheIslandAndBack() {
        SteppedWorld.Player ann = arrive();
        expect(ann, "west. northwest. west. board cart. west. west", "You are at 19, 7");
        expect(ann, "leave cart", "You get off the handcart");
        atOnce(List.of(ann), "board raft", "You board the reed raft");
        expect(ann, "steer west", "nothing to steer with");
        atOnce(List.of(ann), "look", "You are at 7, 7");
        expect(ann, "leave raft. southwest. enter hide", "Eel-Catcher's Hide");
        expect(ann, "out. northeast", "You are at 6, 7");
        atOnce(List.of(ann), "board raft", "You board the reed raft");
        atOnce(List.of(ann), "look", "You are at 19, 7");
    }

    private SteppedWorld.Player arrive() {
        SteppedWorld.Player ann = world.connect("Ann");
        pause();
        return ann;
    }

    private void pause() {
        world.stepAfter(Duration.ofSeconds(2));
        world.settle();
    }

    /** All type the line for the same tick, and those who are not told the words try again a little later. */
    private void atOnce(List<SteppedWorld.Player> players, String line, String words) {
        List<SteppedWorld.Player> waiting = new ArrayList<>(players);
        List<String> told = new ArrayList<>();
        waiting.forEach(SteppedWorld.Player::read);
        for (int tries = 0; tries < MAX_TRIES && !waiting.isEmpty(); tries++) {
            waiting.forEach(player -> player.type(line));
            world.settle();
            pause();
            waiting.removeIf(player -> {
                List<String> lines = player.read();
                told.addAll(lines);
                return String.join(" ", lines).contains(words);
            });
        }
        assertThat(waiting)
                .as("those whom \"%s\" never told \"%s\", in:%n%s", line, words, String.join("\n", told))
                .isEmpty();
    }

    private void expect(SteppedWorld.Player player, String line, String words) {
        assertThat(reply(player, line)).as(line).contains(words);
    }

    private String reply(SteppedWorld.Player player, String line) {
        player.read();
        player.type(line);
        world.settle();
        return String.join(" ", player.read());
    }
}
