-- "she/her" comes as "she her", and its first word decides. No word at all asks what they are now.
WITH attempts AS (
    SELECT actor, they, them, their
    FROM batch
    JOIN name_components ON entity_id = actor
    LEFT JOIN game.pronouns ON coalesce(nullif(split_part(text, ' ', 1), ''), pronoun) IN (they, them)
),
chosen AS (
    UPDATE name_components SET pronoun = they FROM attempts WHERE entity_id = actor AND pronoun <> they
)
SELECT CASE WHEN they IS NULL THEN 'no_such_pronouns' ELSE 'pronouns_set' END AS kind, actor, they, them, their
FROM attempts
