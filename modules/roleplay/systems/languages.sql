SELECT 'languages_listed' AS kind, actor, known, CASE WHEN known IS NULL THEN 'none' END AS variant,
       coalesce((SELECT name FROM game.language_spoken(actor)), common) AS language
FROM batch,
LATERAL (SELECT array_agg(name) AS known, min(name) FILTER (WHERE is_common) AS common FROM game.languages_of(actor))
    AS own
