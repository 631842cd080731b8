-- Fishing, in one file. docs/rules.md explains it part by part.

-- What the rule remembers.
CREATE TABLE IF NOT EXISTS fishing_spot_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    catch     text NOT NULL,              -- a prefab
    patience  integer NOT NULL DEFAULT 10 -- the longest wait, in seconds
);
SELECT world.component('fishing_spot', 'Water that can be fished.');

CREATE TABLE IF NOT EXISTS angler_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    spot_id   bigint NOT NULL REFERENCES fishing_spot_components ON DELETE CASCADE,
    due_ms    bigint NOT NULL
);
CREATE INDEX IF NOT EXISTS angler_by_due_time ON angler_components (due_ms);
SELECT world.component('angler', 'Has a line in the water.');

-- Somewhere to fish.
SELECT world.room('pond/bank', 'Pond Bank', 'Reeds lean over brown water.');
SELECT world.prefab('perch', '{"name": {"name": "a striped perch"}, "takeable": {}, "eatable": {}}');
SELECT world.thing('pond/water', 'a still pond', place => 'pond/bank');
SELECT world.attach('pond/water', 'fishing_spot', '{"catch": "perch"}');

-- The verb.
SELECT world.verb('fish', ARRAY['fish|angle in|at|from {object}', 'fish|angle {object}'],
    object => world.slot(claim => 'nothing', prefer => 'SELECT entity_id FROM fishing_spot_components'),
    help => 'Casts a line. Stay where you are until something bites.');

SELECT world.system('cast_line', 'verb', reads => '{fish}', sql => $$
    WITH attempts AS (
        SELECT actor, object, patience,
               CASE WHEN spot.entity_id IS NULL THEN 'no_fish_there'
                    WHEN NOT game.can_reach(actor, object) THEN 'out_of_reach'
                    WHEN angler.entity_id IS NOT NULL THEN 'already_fishing'
               END AS refusal
        FROM batch
        LEFT JOIN fishing_spot_components AS spot ON spot.entity_id = object
        LEFT JOIN angler_components AS angler ON angler.entity_id = actor
    ),
    begun AS (
        INSERT INTO angler_components (entity_id, spot_id, due_ms)
        SELECT actor, object, now_ms + patience * 500 * (1 + game.dice(seed, number, actor, 'bite'))
        FROM attempts, tick WHERE refusal IS NULL
    )
    SELECT coalesce(refusal, 'line_cast') AS kind, actor, object, game.onlookers(actor) AS audience FROM attempts
$$);

SELECT world.message('line_cast', actor => 'You cast a line into {the object}.',
                                  others => '{Actor} casts a line into {the object}.');
SELECT world.refusal('no_fish_there', 'There are no fish in {the object}.');
SELECT world.refusal('already_fishing', 'Your line is already in the water.');

-- The wait.
SELECT world.system('bites', 'timer', every => '1 second',
    due => 'SELECT entity_id FROM angler_components WHERE due_ms <= now_ms ORDER BY due_ms', sql => $$
    WITH bitten AS (
        DELETE FROM angler_components USING batch WHERE entity_id = object
        RETURNING entity_id AS actor, spot_id
    )
    SELECT 'fish_caught' AS kind, actor, game.make(catch, game.place_of(actor)) AS object, spot_id AS target,
           game.onlookers(actor) AS audience
    FROM bitten JOIN fishing_spot_components ON entity_id = spot_id
    WHERE game.can_reach(actor, spot_id)
$$);

SELECT world.message('fish_caught', actor => 'A tug! You land {object}, which flaps at your feet.',
                                    others => '{Actor} lands {object}.');

-- Walking off.
SELECT world.system('reel_in', 'reaction', reads => '{left, logged_out}', sql => $$
    DELETE FROM angler_components USING batch WHERE entity_id = actor
    RETURNING 'reeled_in' AS kind, actor
$$);

SELECT world.message('reeled_in', actor => 'You reel in your line.');

-- For builders and players.
SELECT world.event('fish_caught', object => 'the fish', target => 'the water');
SELECT world.trigger('pond/heron', 'fish_caught', 'pond/water', world.then_announce('A heron looks on with envy.'));
SELECT world.help('fishing', 'Find still water and type "fish in pond". Walking away reels your line in.');
