-- Oxygen: lungs empty in a vacuum, slowly in a suit, and fill again anywhere else.

CREATE TABLE IF NOT EXISTS lungs_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    air       integer NOT NULL DEFAULT 100,
    max_air   integer NOT NULL DEFAULT 100,
    due_ms    bigint NOT NULL DEFAULT 0
);
CREATE INDEX IF NOT EXISTS lungs_short_of_air ON lungs_components (entity_id) WHERE air < max_air;
CREATE TABLE IF NOT EXISTS vacuum_components (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE);
CREATE TABLE IF NOT EXISTS suit_components (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE);

SELECT world.component('lungs', 'It needs air.', play_fields => '{air, due_ms}'),
       world.component('vacuum', 'A room with no air.'),
       world.component('suit', 'It makes air last while it is worn.');
SELECT world.buildable('vacuum'), world.buildable('suit');

SELECT world.gauge('oxygen', component => 'lungs', field => 'air', maximum => 'max_air', label => 'Oxygen',
    colour => 'cyan', warn_below => 25, list_order => 5);
SELECT world.prompt('{oxygen}%O2 {health}hp >');

SELECT world.system('give_lungs', 'reaction', reads => '{logged_in}', sql => $$
    INSERT INTO lungs_components (entity_id) SELECT actor FROM batch ON CONFLICT DO NOTHING
$$);

SELECT world.message('air_low', actor => '<notice>Your oxygen is down to a quarter. Get inside.</notice>');
SELECT world.message('air_gone', actor => '<notice>There is nothing left to breathe.</notice>');
SELECT world.system('breathe', 'timer', every => '1 second',
    due => $$
        SELECT entity_id FROM lungs_components JOIN online_components USING (entity_id)
        WHERE due_ms <= now_ms AND entity_id IN (
            SELECT entity_id FROM lungs_components WHERE air < max_air
            UNION
            SELECT outside.entity_id FROM vacuum_components AS room, game.things_in(room.entity_id) AS outside)
    $$,
    sql => $$
        WITH breaths AS (
            SELECT object, air AS air_before,
                   CASE WHEN NOT EXISTS (SELECT FROM vacuum_components WHERE entity_id = game.room_of(object)) THEN 25
                        WHEN EXISTS (SELECT FROM game.things_in(object) JOIN suit_components USING (entity_id)
                                     JOIN wearable_components USING (entity_id) WHERE is_worn) THEN -1
                        ELSE -20 END AS change
            FROM batch JOIN lungs_components ON entity_id = object
        ),
        breathed AS (
            UPDATE lungs_components SET air = greatest(0, least(max_air, air + change)), due_ms = now_ms + 2000
            FROM breaths, tick WHERE entity_id = object
            RETURNING object, air_before, air, max_air
        )
        SELECT 'air_low' AS kind, object AS actor, object, NULL::integer AS amount FROM breathed
        WHERE air > 0 AND air <= max_air / 4 AND air_before > max_air / 4
        UNION ALL
        SELECT 'air_gone', object, object, NULL FROM breathed WHERE air = 0 AND air_before > 0
        UNION ALL
        SELECT 'damage', NULL, object, 5 FROM breathed WHERE air = 0
    $$);

SELECT world.help('oxygen',
    'Outside the hull there is no air. In a suit a full gauge lasts a little over three minutes, and without one ten '
    'seconds. It fills again wherever there is air, and the outfitter sells suits.', aliases => '{air, suit, vacuum}');
