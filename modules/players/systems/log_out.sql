-- A character that leaves is nowhere, and still holds its things.
WITH leavers AS (
    DELETE FROM online_components USING batch WHERE entity_id = actor
    RETURNING actor, detail, game.place_of(actor) AS place
),
remembered AS (
    INSERT INTO offline_components (entity_id, place_id) SELECT actor, place FROM leavers
    ON CONFLICT (entity_id) DO UPDATE SET place_id = excluded.place_id
),
removed AS (
    UPDATE position_components SET holder_id = NULL FROM leavers WHERE entity_id = actor
)
SELECT 'logged_out' AS kind, actor, place AS object, detail AS variant, game.onlookers(actor) AS audience
FROM leavers
