package rowan.starter;

import java.util.List;
import rowan.testing.TestDatabase;

/** Stands in for the earlier chapters: a level, fair gear for it, a room to begin in, and quests already finished. */
record HeadStart(int level, String room, List<String> finishedQuests) {
    /** Before the world is started. */
    void offerIn(TestDatabase database) {
        String sql = """
                SELECT world.start('%s'), world.verb('skip');
                SELECT world.prefab('loan', '{"name": {"name": "a loan"}, "takeable": {}, "weapon": {"damage": %d}}');
                SELECT world.prefab('loaned-coat',
                    '{"name": {"name": "a loaned coat"}, "takeable": {}, "wearable": {}, "armour": {"armour": %d}}');
                SELECT world.trigger('test/skip', 'skip', NULL, world.then_award(%d), world.then_pay(%d),
                    world.then_create('loan', '@actor'), world.then_create('loaned-coat', '@actor'),
                    world.then_create('horn-lantern', '@actor'))""";
        database.execute(sql.formatted(room, 2 + level, level / 2, 50 * level * (level - 1), 10 * level));
    }

    void giveTo(Adventurer member, Party party, TestDatabase database) {
        party.act(member, "skip. wield loan. wear loaned coat");
        for (String quest : finishedQuests) {
            String sql = """
                    INSERT INTO quest_progress (journal_id, quest_id, is_finished)
                    SELECT character_id, world.id('%s'), true FROM accounts WHERE name = '%s'""";
            database.execute(sql.formatted(quest, member.name));
        }
    }
}
