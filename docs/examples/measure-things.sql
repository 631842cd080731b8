-- Times making and destroying things in batches of 1,000, under the settings of the tick. It changes nothing, but
-- run it on a scratch world, as it holds locks:  rowan sql --data scratch docs/examples/measure-things.sql
BEGIN;
SELECT world.prefab('measured-cap', '{"name": {"name": "a leather cap"}, "description": {"text": "Stiff with age."},
    "takeable": {}, "wearable": {"slot": "head"}, "armour": {"armour": 1}}'),
    world.prefab('measured-bag', '{"name": {"name": "a bag"}, "takeable": {}, "container": {},
    "contents": {"things": ["measured-cap", "measured-cap"]}}'),
    world.prefab('measured-orc', '{"name": {"name": "an orc"}, "health": {"health": 20}, "carrier": {}}'),
    world.prefab('measured-corpse', '{"name": {"name": "a corpse"}, "container": {}}'),
    world.room('measured/room'),
    world.spawner('measured/orcs', '{measured-orc}', 'measured/room', 200,
                  carrying => '{measured-bag}', wearing => '{measured-cap}');
CREATE TEMPORARY TABLE timings (work text, ms_a_thing numeric, turn serial) ON COMMIT DROP;
SET LOCAL plan_cache_mode = force_generic_plan;
SET LOCAL jit = off;
SET LOCAL enable_seqscan = off;
SET LOCAL enable_bitmapscan = off;
SET LOCAL enable_hashjoin = off;
SET LOCAL enable_mergejoin = off;
SET LOCAL enable_memoize = off;
SET LOCAL rowan.in_play = on;

CREATE FUNCTION pg_temp.measure(work text, statement text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    began CONSTANT timestamptz := clock_timestamp();
BEGIN
    EXECUTE statement;
    SET CONSTRAINTS ALL IMMEDIATE;
    INSERT INTO timings VALUES (work, extract(epoch FROM clock_timestamp() - began)); -- seconds for 1,000
END $$;

DO $$
DECLARE
    player CONSTANT bigint := (engine.create_account('Measurer', '')).character_id;
    room CONSTANT bigint := world.id('measured/room');
    make CONSTANT text := format(
        $sql$SELECT game.make_all(array_fill('measured-cap'::text, '{1000}'), array_fill(%s::bigint, '{1000}'))$sql$,
        player);
    destroy CONSTANT text := 'SELECT game.destroy(ARRAY(SELECT entity_id FROM game.with_contents(ARRAY[%1$s::bigint]) '
                             'WHERE entity_id <> %1$s))';
    due bigint[];
BEGIN
    FOR round IN 1..7 LOOP
        PERFORM pg_temp.measure('make for a player', make);
        PERFORM pg_temp.measure('destroy what a player holds', format(destroy, player));
        EXECUTE make;
        UPDATE position_components SET holder_id = room WHERE holder_id = player;
        PERFORM pg_temp.measure('clear at a reset', $sql$SELECT world.reset('measured')$sql$);
        PERFORM pg_temp.measure('spawn with gear and contents',
                                $sql$SELECT game.run_spawners(ARRAY[world.id('measured/orcs')], 1000, 1, 1, 1)$sql$);
        PERFORM pg_temp.measure('destroy what was spawned', format(destroy, room));
        WITH corpses AS (
            INSERT INTO corpse_components (entity_id, due_ms)
            SELECT unnest(game.make_all(array_fill('measured-corpse'::text, '{1000}'), array_fill(room, '{1000}'))), 0
            RETURNING entity_id)
        SELECT array_agg(entity_id) INTO due FROM corpses;
        PERFORM pg_temp.measure('decay corpses', format(
            'SELECT game.destroy(array_agg(object)) FROM game.decay_all(%L) WHERE kind = ''destroyed''', due));
    END LOOP;
END $$;

SELECT work, round(percentile_disc(0.5) WITHIN GROUP (ORDER BY ms_a_thing), 3) AS median_ms_a_thing,
       round(min(ms_a_thing), 3) AS least
FROM timings GROUP BY work ORDER BY min(turn);
ROLLBACK;
