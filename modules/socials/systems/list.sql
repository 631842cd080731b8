SELECT 'socials_listed' AS kind, actor, names, CASE WHEN names IS NULL THEN 'none' END AS variant
FROM batch, (SELECT array_agg(name ORDER BY name) AS names FROM game.socials) AS listed
