-- For someone in disguise, only the disguise is looked at, so that no answer depends on who wears it.
WITH attempts AS MATERIALIZED (
    SELECT actor, object, thing AS disguise, game.name_for(actor, object) AS earlier, known.knows_name, known.label,
           CASE kind WHEN 'remember' THEN text END AS wanted,
           CASE WHEN object = actor OR (thing IS NULL AND looks IS NULL)
                     OR (SELECT true FROM accounts WHERE character_id = actor) IS NULL THEN 'cannot_label'
                WHEN kind = 'remember' AND (length(text) > 40 OR game.fold(text) = '') THEN 'unfit_label'
                WHEN kind = 'remember' THEN 'label_set'
                WHEN known.knows_name OR known.label IS NOT NULL
                     OR (SELECT true FROM disguise_labels WHERE (disguise_id, viewer_id) = (thing, actor))
                    THEN 'label_dropped'
                ELSE 'nothing_to_forget'
           END AS result
    FROM batch LEFT JOIN disguised_components ON entity_id = object
    LEFT JOIN game.acquaintance(actor, object) AS known ON thing IS NULL
),
disguise_labelled AS (
    INSERT INTO disguise_labels SELECT disguise, actor, wanted FROM attempts
    WHERE result = 'label_set' AND disguise IS NOT NULL
    ON CONFLICT (disguise_id, viewer_id) DO UPDATE SET label = excluded.label
),
disguise_forgotten AS (
    DELETE FROM disguise_labels USING attempts
    WHERE (disguise_id, viewer_id) = (disguise, actor) AND result = 'label_dropped'
),
-- Forgetting drops the label if there is one, and otherwise the name.
noted AS (
    INSERT INTO acquaintances
    SELECT object, actor, knows_name AND coalesce(wanted, label) IS NOT NULL, wanted FROM attempts
    WHERE result IN ('label_set', 'label_dropped') AND disguise IS NULL
    ON CONFLICT (person_id, viewer_id) DO UPDATE SET knows_name = excluded.knows_name, label = excluded.label
)
SELECT result AS kind, actor, object, earlier FROM attempts
