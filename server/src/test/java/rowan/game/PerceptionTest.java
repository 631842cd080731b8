package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rowan.content.BuiltInModules;
import rowan.protocol.Output;
import rowan.rules.Resources;
import rowan.rules.Verb;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

/** Hides and renames things, and checks what players are sent and what it costs. {@code -Dseed=N} hides others. */
class PerceptionTest {
    private static final String VEIL = "INSERT INTO veil_components SELECT entity_id, %s FROM name_components"
            + " WHERE name = '%s' ON CONFLICT DO NOTHING";
    private static final String ID_OF = "SELECT entity_id FROM name_components WHERE name = '%s'";
    private static final List<String> THINGS =
            List.of("zzdoor", "zzcap", "zzsword", "zzfig", "zzlamp", "zzslate", "zzstall", "zzrat", "zzcairn");
    /** These give true names by design, or end the session or change its grammar. */
    private static final Pattern LEFT_OUT =
            Pattern.compile("(who|tell|reply|mail|channel|chat|post|notice|ignore|quit|password|delete|alias)\\b.*");

    private final Random random = new Random(Long.getLong("seed", 1));
    private final TestDatabase database = withVeils();
    private final SteppedWorld world = new SteppedWorld(database);
    private final List<Player> players = world.join("Ann", "Zzbob", "Zzcy", "Dot");
    private final Player ann = players.get(0);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    @Slow
    void noVerbShowsATrueNameOrId() {
        THINGS.forEach(
                name -> veil("a " + name, random.nextBoolean() && !name.equals("zzdoor") ? "'a shape'" : "NULL"));
        veil("Zzbob", "'a masked figure'");
        veil("Zzcy", "NULL");
        database.execute("INSERT INTO keen_components SELECT entity_id FROM name_components WHERE name ^@ 'Zz'");
        String ids = database.value(
                "SELECT string_agg(entity_id::text, '|') FROM engine.keys WHERE key ^@ 't/zz' AND key <> 't/zzvault'");
        ids += "|" + database.value(ID_OF.formatted("Zzbob")) + "|" + database.value(ID_OF.formatted("Zzcy"));
        ann.takeData();
        List<String> sent = new ArrayList<>(ann.run("look"));

        List<String> secrets = new ArrayList<>(THINGS);
        // The bag and the gem are not hidden themselves, so anyone who handled them would show them.
        secrets.addAll(List.of("zzchest", "zzbob", "zzcy", "ann", "box"));
        for (String pattern : patterns()) {
            for (Player keen : players.subList(1, 3)) {
                keen.run(fill(pattern, any(secrets), any(secrets)));
            }
            List<String> known = List.of("shape", "figure", "box", "all", "it", "2.shape");
            sent.addAll(ann.run(fill(pattern, any(known), any(known))));
            world.stepAfter(Duration.ofMillis(300));
            gatherIn("t/hall");
        }
        gatherIn("t/moor");
        for (String line : List.of("north", "east", "say hello", "west", "south", "reckon", "map")) {
            players.subList(1, 3).forEach(keen -> keen.run(line));
            sent.addAll(ann.run("look"));
        }

        String text = String.join("\n", sent);
        assertThat(text).contains("Someone says", "A masked figure says", "[Rowan.Field]", "A masked figure counts");
        Pattern leak = Pattern.compile("(?i)zz|\"id\" ?: ?\"(" + ids + ")\"|\"n\" : ");
        assertThat(sent).filteredOn(line -> leak.matcher(line).find()).isEmpty();
    }

    @Test
    @Slow
    void aTrueNameOrIdIsAnsweredAsOneThatNothingHas() {
        THINGS.forEach(name -> veil("a " + name, random.nextBoolean() ? "'a shape'" : "NULL"));
        veil("Zzbob", "'a masked figure'");
        veil("Zzcy", "NULL");
        List<String> names = List.of("a zzsword", "a zzrat", "a zzcap", "a zzgem", "a zzdoor", "Zzbob", "Zzcy");
        for (String pattern :
                patterns().stream().filter(one -> one.contains("{object}")).toList()) {
            String name = any(names);
            boolean isById = random.nextBoolean();
            String real = isById
                    ? "#" + database.value(ID_OF.formatted(name))
                    : name.replace("a ", "").toLowerCase(Locale.ROOT);
            String unreal = isById ? "#987654" : "zzqux";
            String digits = real.replace("#", "");

            List<String> expected = ann.run(fill(pattern, unreal, "box")).stream()
                    .map(line -> line.replace(unreal.replace("#", ""), digits))
                    .toList();
            assertThat(ann.run(fill(pattern, real, "box")))
                    .as("%s, for %s", pattern, real)
                    .isEqualTo(expected);
        }
    }

    @Test
    void aClientNamesWhatIsRenamedByTheIdThatItWasGiven() {
        veil("a box", "'a crate'");
        ann.takeData();
        Matcher crate =
                Pattern.compile("\"id\":\"(\\d+)\",\"name\":\"a crate\"").matcher(String.join("", ann.run("look")));
        assertThat(crate.find()).isTrue();

        assertThat(ann.run("search #" + crate.group(1))).containsExactly("In the crate is a zzcap.");
        assertThat(database.value("SELECT id FROM game.appearances((%s), ARRAY[world.id('t/box')])"
                        .formatted(ID_OF.formatted("Ann"))))
                .isEqualTo(crate.group(1));
    }

    @Test
    void whatIsHiddenElsewhereCostsNoStatement() {
        gatherIn("t/yard");
        database.execute("SELECT world.attach(world.thing('t/mug', 'a mug', 't/yard'), 'takeable')");
        players.forEach(Player::takeData);
        List<Long> withVeils = statementsOfSomePlay();

        database.execute("SELECT world.remove('system/veils')");
        world.reloadRules();

        assertThat(withVeils).isEqualTo(statementsOfSomePlay());
    }

    @Test
    void viewersWhoPerceiveTheSameShareOneMessageAndAnswersAreKept() {
        veil("Zzbob", "'a masked figure'");
        database.execute("INSERT INTO keen_components " + ID_OF.formatted("Zzcy"));
        players.get(1).run("say one");
        players.forEach(Player::takeOutputs);

        long before = world.statementCount();
        players.get(1).run("say two");
        long disguised = world.statementCount() - before;

        Output toAnn = ann.takeOutputs().get(0);
        assertThat(players.get(3).takeOutputs().get(0)).isSameAs(toAnn);
        assertThat(players.get(2).takeOutputs().get(0)).isNotEqualTo(toAnn);
        ann.run("say one");
        before = world.statementCount();
        ann.run("say two");
        assertThat(disguised).isEqualTo(world.statementCount() - before);
    }

    @Test
    @Slow
    void aDisguisedCrowdRunsAsManyStatementsAsAFewDo() {
        assertThat(statementsOfACrowd("Many", 100)).isEqualTo(statementsOfACrowd("Few", 3));
    }

    @Test
    void aViewThatFailsHidesOnlyWhatItFailsFor() {
        veil("a zzsword", "'broken'");
        veil("a zzfig", "'a fruit'");

        assertThat(String.join("\n", ann.run("look")))
                .contains("a fruit", "a box")
                .doesNotContain("sword", "broken", "wrong");
        assertThat(ann.run("take fruit")).containsExactly("You take the fruit.");
        assertThat(database.value("SELECT game.perceived((%s), ARRAY[world.id('t/zzsword'), world.id('t/zzfig')])"
                                .formatted(ID_OF.formatted("Ann"))
                        + " = ARRAY[world.id('t/zzfig')]"))
                .isEqualTo("t");
        assertThat(database.column("SELECT system FROM system_faults WHERE NOT is_off"))
                .containsExactly("veils");
    }

    private List<Long> statementsOfACrowd(String name, int size) {
        List<Player> crowd =
                world.join(IntStream.range(0, size).mapToObj(i -> name + i).toArray(String[]::new));
        database.execute("""
                SELECT world.attach(world.thing('t/%1$s-urn', 'an urn', world.room('t/%1$s')), 'veil');
                UPDATE position_components SET holder_id = world.id('t/%1$s')
                WHERE entity_id IN (SELECT character_id FROM accounts WHERE name ILIKE '%1$s%%');
                INSERT INTO veil_components SELECT character_id, 'a figure' FROM accounts WHERE name ILIKE '%1$s%%'""".formatted(name.toLowerCase(Locale.ROOT)));
        crowd.forEach(Player::takeData);
        world.settle();
        List<Long> counts = new ArrayList<>();
        for (String line : List.of("say hello", "look", "x figure", "say hello", "look", "x figure")) {
            long before = world.statementCount();
            crowd.forEach(player -> player.type(line));
            world.settle();
            counts.add(world.statementCount() - before);
        }
        assertThat(String.join("\n", crowd.get(0).read()))
                .contains("A figure says")
                .doesNotContain("urn", name + 1);
        return counts.subList(3, counts.size());
    }

    /** The second round of the same play, with something being hidden in another room before each command. */
    private List<Long> statementsOfSomePlay() {
        List<Long> counts = new ArrayList<>();
        for (int round = 0; round < 2; round++) {
            counts.clear();
            for (String line : List.of("look", "say hello", "take mug", "inventory", "drop mug", "exits")) {
                database.execute("DELETE FROM veil_components WHERE entity_id = world.id('t/zzfig')");
                veil("a zzfig", "NULL");
                long before = world.statementCount();
                ann.run(line);
                counts.add(world.statementCount() - before);
            }
        }
        return counts;
    }

    private List<String> patterns() {
        Set<String> staff = Set.copyOf(database.column("SELECT verb FROM staff_verbs"));
        List<String> patterns = new ArrayList<>(List.of("reckon", "bow {object}", "shrug"));
        for (Verb verb : BuiltInModules.load().rules().stream()
                .flatMap(set -> set.verbs().stream())
                .toList()) {
            if (!staff.contains(verb.name())) {
                verb.patterns().forEach(pattern -> patterns.add(pattern.replaceAll("\\|\\S+", "")));
            }
        }
        patterns.removeIf(LEFT_OUT.asMatchPredicate());
        Collections.shuffle(patterns, random);
        return patterns;
    }

    private static String fill(String pattern, String object, String target) {
        return pattern.replace("{object}", object)
                .replace("{target}", target)
                .replace("{word} {text}", "ann hello")
                .replaceAll("\\{(text|words?)}", "hello")
                .replace("{direction}", "east")
                .replace("{amount}", "1");
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void gatherIn(String place) {
        database.execute("UPDATE position_components SET holder_id = world.id('" + place + "')"
                + " WHERE entity_id IN (SELECT entity_id FROM online_components)");
    }

    private void veil(String trueName, String nameInSql) {
        database.execute(VEIL.formatted(nameInSql, trueName));
    }

    private static TestDatabase withVeils() {
        TestDatabase database = TestDatabase.withEveryModule();
        database.execute(Resources.read("rowan/game/perception.sql"));
        return database;
    }
}
