WITH attempts AS (
    SELECT actor, object,
           CASE WHEN object = actor OR NOT EXISTS (SELECT FROM weapon_components WHERE entity_id = object)
                    THEN 'not_a_weapon'
                WHEN game.place_of(object) IS DISTINCT FROM actor THEN 'not_held'
                WHEN game.wielded_by(actor) = object THEN 'already_wielded'
           END AS refusal
    FROM batch
),
wielded AS (
    INSERT INTO wielder_components (entity_id, weapon_id) SELECT actor, object FROM attempts WHERE refusal IS NULL
    ON CONFLICT (entity_id) DO UPDATE SET weapon_id = excluded.weapon_id
)
SELECT coalesce(refusal, 'wielded') AS kind, actor, object, game.onlookers(actor) AS audience FROM attempts
