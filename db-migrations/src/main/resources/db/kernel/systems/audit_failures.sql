-- roles.sql writes the audit before a verb runs. This marks the rows of this tick whose action was then refused.
WITH refusals AS MATERIALIZED (
    SELECT name, substr(kind, length('refused:') + 1) AS verb, detail AS refusal,
           coalesce(game.key_of(object), '#' || object) AS thing
    FROM batch JOIN accounts
        ON character_id = coalesce((SELECT owner_id FROM possessed_components WHERE entity_id = actor), actor)
    WHERE role <> 'player'
),
this_tick AS (
    SELECT * FROM (SELECT * FROM staff_audit WHERE EXISTS (SELECT FROM refusals) ORDER BY id DESC LIMIT 10000) AS recent
    WHERE engine.is_of_this_transaction(at) AND was_allowed
),
marked AS (
    INSERT INTO game.audit_failures
    SELECT id, min(refusals.refusal) FROM this_tick JOIN refusals USING (verb)
    WHERE staff = refusals.name AND (refusals.thing IS NULL OR refusals.thing = ANY (string_to_array(arguments, ' ')))
    GROUP BY id
)
SELECT NULL::text AS kind WHERE false
