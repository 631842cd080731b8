-- A social that has no aimed messages is done alone, whoever is named. An empty message is no message.
WITH typed AS (
    SELECT actor, object, rtrim(detail, '.') AS detail,
           detail LIKE '%.' AND EXISTS (
               SELECT FROM position_components, game.portal_meant(holder_id, rtrim(detail, '.'), NULL, actor)
               WHERE position_components.entity_id = actor) AS is_exit
    FROM batch
),
forms AS (
    SELECT actor, detail, is_exit, social.*,
           CASE WHEN object = actor AND self <> '' THEN 'self'
                WHEN object <> actor AND aimed <> '' THEN 'aimed'
                WHEN alone <> '' THEN 'alone'
           END AS form,
           object
    FROM typed LEFT JOIN game.socials AS social ON name = detail AND NOT is_exit
),
attempts AS (
    SELECT actor, detail, CASE WHEN form <> 'alone' THEN object END AS target,
           CASE WHEN is_exit THEN 'go'
                WHEN form IS NOT NULL THEN 'gestured'
                WHEN name IS NULL OR coalesce(nullif(aimed, ''), nullif(self, '')) IS NULL THEN 'no_such_social'
                WHEN object = actor THEN 'social_not_for_self'
                ELSE 'social_needs_target'
           END AS result,
           CASE form WHEN 'self' THEN self WHEN 'aimed' THEN aimed WHEN 'alone' THEN alone END AS to_actor,
           CASE WHEN form = 'aimed' THEN aimed_target END AS to_target,
           CASE form WHEN 'self' THEN self_others WHEN 'aimed' THEN aimed_others WHEN 'alone' THEN alone_others
           END AS to_others
    FROM forms
)
SELECT told.kind, actor, target, detail AS text, template, 'social' AS channel, told.kind = 'go' AS issued,
       CASE WHEN told.kind = 'gesture_seen' THEN array_remove(game.onlookers(actor), target) END AS audience,
       own.they AS actor_they, own.them AS actor_them, own.their AS actor_their, own.themself AS actor_themself,
       own.number AS actor_verb,
       other.they AS target_they, other.them AS target_them, other.their AS target_their,
       other.themself AS target_themself, other.number AS target_verb
FROM attempts
CROSS JOIN LATERAL (
    VALUES (result, to_actor), ('gestured_at', to_target), ('gesture_seen', to_others)) AS told (kind, template)
LEFT JOIN LATERAL game.pronouns_of(actor) AS own ON true
LEFT JOIN LATERAL game.pronouns_of(target) AS other ON true
WHERE told.kind = result OR template <> ''
