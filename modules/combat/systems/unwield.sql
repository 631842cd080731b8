WITH attempts AS (
    SELECT actor, coalesce(object, weapon) AS object, weapon = coalesce(object, weapon) AS is_wielded
    FROM batch, game.wielded_by(actor) AS weapon
),
unwielded AS (
    UPDATE wielder_components SET weapon_id = NULL FROM attempts WHERE entity_id = actor AND is_wielded
)
SELECT CASE WHEN is_wielded THEN 'unwielded' ELSE 'not_wielded' END AS kind, actor, object,
       CASE WHEN object IS NULL THEN 'anything' END AS variant, game.onlookers(actor) AS audience
FROM attempts
