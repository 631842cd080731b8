-- Rolls for each concealed exit, thing and person that is at hand. `search` THING rolls only for what that holds, and
-- says nothing unless it finds something, as other rules answer it.
WITH searches AS MATERIALIZED (
    SELECT actor, object, seed, number, now_ms + retry_ms AS ready_ms,
           game.may_try(actor, 'search', now_ms) AS is_ready,
           search_chance + game.stealth_bonus(actor, 'search_chance') AS chance
    FROM batch, tick, game.stealth_rules
),
candidates AS MATERIALIZED (
    SELECT searches.*, thing, difficulty
    FROM searches,
    LATERAL (SELECT way.entity_id AS thing, coalesce(own.difficulty, door.difficulty) AS difficulty
             FROM portal_components AS way
             LEFT JOIN concealed_components AS own ON own.entity_id = way.entity_id
             LEFT JOIN concealed_components AS door ON door.entity_id = way.door_id
             WHERE object IS NULL AND way.room_id = game.place_of(actor) AND way.is_enabled
               AND coalesce(own.entity_id, door.entity_id) IS NOT NULL AND game.is_at(actor, way)
               AND NOT (game.perceives(actor, way.entity_id) AND game.perceives(actor, way.door_id))
             UNION ALL
             SELECT entity_id, difficulty
             FROM game.scope(actor, false) JOIN concealed_components USING (entity_id)
             WHERE is_reachable AND coalesce(holder_id = object, true) AND NOT game.perceives(actor, entity_id)
               AND NOT EXISTS (SELECT FROM portal_components WHERE door_id = concealed_components.entity_id)
               AND NOT EXISTS (SELECT FROM game.chain(holder_id) AS holder
                               WHERE NOT game.perceives(actor, holder.entity_id))) AS unfound
    WHERE is_ready
),
lucky AS MATERIALIZED (
    SELECT actor, thing FROM candidates WHERE game.dice(seed, number, actor, 'search ' || thing) < chance - difficulty
),
learnt AS (
    INSERT INTO discoveries SELECT game.discovered_with(thing), actor FROM lucky ON CONFLICT DO NOTHING
    RETURNING entity_id, finder_id
),
found AS MATERIALIZED (
    SELECT * FROM lucky WHERE EXISTS (SELECT FROM learnt WHERE finder_id = actor
                                        AND entity_id IN (SELECT game.discovered_with(thing)))
),
tried AS (
    INSERT INTO stealth_tries
    SELECT actor, 'search', ready_ms FROM searches
    WHERE is_ready AND (object IS NULL OR actor IN (SELECT actor FROM candidates))
    ON CONFLICT (entity_id, deed) DO UPDATE SET ready_ms = excluded.ready_ms
)
SELECT CASE WHEN is_ready THEN 'searched' ELSE 'too_soon_to_try' END AS kind, actor, NULL::bigint AS object,
       NULL::bigint AS target, NULL AS text,
       CASE WHEN actor NOT IN (SELECT actor FROM found) THEN 'in_vain' END AS variant, game.onlookers(actor) AS audience
FROM searches WHERE object IS NULL
UNION ALL
SELECT event.kind, event.actor, event.object, event.target, event.text, event.variant, NULL
FROM found, game.discovery_event(found.actor, thing) AS event
