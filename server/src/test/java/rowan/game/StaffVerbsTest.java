package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.content.BuiltInModules;
import rowan.rules.Verb;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

class StaffVerbsTest {
    private static final String IN_THE_WORLD = "You try, but nothing comes of it.";
    private static final Pattern FOR_STAFF = Pattern.compile("(?m)^For (staff|builders|moderators|admins)\\b");
    /** From the manifests and not from the table, so that a verb which is missing from the table fails. */
    private static final List<Verb> STAFF_VERBS = BuiltInModules.load().rules().stream()
            .flatMap(feature -> feature.verbs().stream()
                    .filter(verb -> feature.title().equals("Staff")
                            || FOR_STAFF.matcher(verb.help()).find()))
            .toList();

    private final TestDatabase database = TestDatabase.withEveryModule();
    private final SteppedWorld world = new SteppedWorld(database);
    private SteppedWorld.Player ann;

    @BeforeEach
    void join() {
        database.execute(
                "SELECT world.start(world.room('t/hall', 'Hall')), world.thing('t/cat', 'a cat', place => 't/hall')");
        ann = world.join("Ann", "Bob").get(0);
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aPlainPlayerIsRefusedEveryStaffVerb() {
        assertThat(STAFF_VERBS).extracting(Verb::name).contains("ban", "reset", "possess", "resolve");
        for (Verb verb : STAFF_VERBS) {
            for (String pattern : verb.patterns()) {
                assertThat(ann.run(example(pattern)))
                        .as(pattern)
                        .singleElement()
                        .isIn("Only staff can do that.", IN_THE_WORLD);
            }
        }
        assertThat(database.column("SELECT verb FROM staff_audit")).isEmpty();
    }

    @Test
    void anEverydayWordIsAnsweredInTheWorld() {
        for (String line : List.of("kick door", "dig", "create fire", "destroy cat", "find cat", "set sail")) {
            assertThat(ann.run(line)).as(line).containsExactly(IN_THE_WORLD);
        }
        assertThat(ann.run("ban bob")).containsExactly("Only staff can do that.");
    }

    @Test
    void anAdminsUseOfEachIsAudited() {
        database.execute("UPDATE accounts SET role = 'admin' WHERE name = 'Ann'");
        for (Verb verb : STAFF_VERBS) {
            assertThat(ann.run(example(verb.patterns().get(0))))
                    .as(verb.name())
                    .noneMatch(line -> line.contains("went wrong"));
        }
        assertThat(database.column("SELECT verb FROM staff_audit WHERE staff = 'Ann' AND was_allowed"))
                .containsExactlyInAnyOrderElementsOf(database.column("SELECT verb FROM staff_verbs WHERE is_audited"));
    }

    @Test
    void otherModulesVerbsAreRefusedAndAuditedWithStaffOff() {
        switchOffStaff();
        List<Verb> left = STAFF_VERBS.stream()
                .filter(verb -> ann.run(example(verb.patterns().get(0))).stream()
                        .anyMatch(List.of("Only staff can do that.", IN_THE_WORLD)::contains))
                .toList();
        assertThat(left)
                .extracting(Verb::name)
                .contains("reset", "build_dig", "restore", "systems")
                .containsExactlyInAnyOrderElementsOf(database.column("""
                        SELECT verb FROM staff_verbs JOIN engine.module_verbs ON name = verb WHERE is_on"""))
                .doesNotContain("ban");

        database.execute("UPDATE accounts SET role = 'builder' WHERE name = 'Ann'");
        assertThat(ann.run("zone grant bob t")).containsExactly("That needs the role admin.");
        ann.run("reset t");
        assertThat(database.column("""
                        SELECT concat_ws(' ', verb, was_allowed, refusal)
                        FROM staff_audit LEFT JOIN game.audit_failures ON audit_id = id ORDER BY id""")).containsExactly("grant_zone f", "reset t zone_not_yours");
    }

    @Test
    void mutesBansAndDeletionsHoldWithStaffOff() {
        switchOffStaff();
        database.execute("INSERT INTO mutes (account_id) SELECT id FROM accounts WHERE name = 'Ann'");
        world.reloadRules();
        for (String line : List.of("say hello", "mail bob hello", "describe me rude", "afk rude", "smile")) {
            assertThat(ann.run(line)).as(line).singleElement().asString().startsWith("You are muted");
        }
        assertThat(ann.run("report Bob started it")).noneMatch(line -> line.contains("muted"));

        ann.run("quit");
        database.execute("INSERT INTO bans (account_id) SELECT id FROM accounts WHERE name = 'Ann'");
        world.connect("Ann");
        world.settle();
        assertThat(database.column("SELECT name FROM accounts JOIN online_components ON entity_id = character_id"))
                .containsExactly("Bob");

        database.execute("UPDATE accounts SET is_being_deleted = true WHERE name = 'Bob'");
        world.reloadRules();
        world.pass(Duration.ofSeconds(2));
        assertThat(database.column("SELECT name FROM accounts")).containsExactly("Ann");
    }

    @Test
    void aRoleThatTheOperatorHasSetOutlastsAFirstRegistration() {
        database.execute("""
                SELECT world.staff_verb('ban', 'admin');
                UPDATE engine.modules SET registered = '{}' WHERE name = 'staff';
                SELECT engine.register_module('staff', true)""");
        assertThat(database.column("SELECT least_role FROM staff_verbs WHERE verb = 'ban'"))
                .containsExactly("admin");
    }

    private void switchOffStaff() {
        database.execute("SELECT world.disable_module('staff')");
        world.reloadRules();
    }

    @Test
    void contentCanKeepAnyVerbForStaff() {
        database.execute("SELECT world.staff_verb('who', 'builder')");
        world.reloadRules();
        assertThat(ann.run("who")).containsExactly("Only staff can do that.");

        database.execute("UPDATE accounts SET role = 'moderator'");
        assertThat(String.join("\n", ann.run("who"))).contains("Bob");
        assertThat(ann.run("kick bob")).containsExactly("You can do that only to someone of lower rank.");
        assertThatThrownBy(() -> database.execute("SELECT world.staff_verb('who', 'king')"))
                .hasStackTraceContaining("builder, moderator, admin");
    }

    @Test
    void onlyOneWhoHasAMutePaysForIt() {
        long without = costOfSpeech();
        database.execute("INSERT INTO mutes (account_id) SELECT id FROM accounts WHERE name = 'Bob'");
        assertThat(costOfSpeech()).isEqualTo(without);
        database.execute("INSERT INTO mutes (account_id, lasts) SELECT id, '0' FROM accounts WHERE name = 'Ann'");
        assertThat(costOfSpeech()).isEqualTo(without + 1);
    }

    private long costOfSpeech() {
        ann.run("say Once, to fill the caches.");
        long before = world.statementCount();
        ann.run("say Hello.");
        return world.statementCount() - before;
    }

    private static String example(String pattern) {
        return pattern.replaceAll("\\|\\S+", "")
                .replaceAll("\\{(object|target)}", "cat")
                .replace("{direction}", "north")
                .replace("{amount}", "1")
                .replace("{key}", "t/cat")
                .replaceAll("\\{\\w+}", "bob");
    }
}
