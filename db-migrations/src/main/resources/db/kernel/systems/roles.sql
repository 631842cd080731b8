-- The one place where roles are checked, and where what staff do is recorded. It reads every verb in staff_verbs.
WITH attempts AS (
    SELECT kind, actor, staff.name, staff.role, is_audited, is_everyday,
           concat_ws(' ', nullif(detail, ''), nullif(text, ''), amount,
                     coalesce(game.key_of(object), '#' || object),
                     coalesce(game.key_of(target), '#' || target)) AS arguments,
           CASE WHEN coalesce(game.rank_of(staff.role), 0) < game.rank_of(least_role) THEN 'not_allowed'
                WHEN subject.id IS NOT NULL AND NOT game.outranks(staff.role, game.highest_role(subject.character_id))
                    THEN 'outranked'
           END AS refusal,
           least_role
    FROM batch JOIN staff_verbs ON verb = kind
    LEFT JOIN accounts AS staff ON staff.character_id = coalesce(
        (SELECT owner_id FROM possessed_components WHERE entity_id = actor), actor)
    LEFT JOIN accounts AS subject ON on_a_player AND game.lower(subject.name) = game.first_word(text)
),
-- Players' attempts are left out, or anyone could fill the table.
audited AS (
    INSERT INTO staff_audit (staff, verb, arguments, was_allowed)
    SELECT name, kind, left(arguments, 1000), refusal IS NULL FROM attempts WHERE is_audited AND role <> 'player'
)
-- A player who types "kick door" does not mean the staff's verb, and so gets a reply that fits the game.
SELECT refusal AS kind, actor, least_role,
       CASE WHEN role <> 'player' THEN 'staff' WHEN is_everyday THEN 'everyday' END AS variant
FROM attempts WHERE refusal IS NOT NULL
