SELECT 'skills_learnt' AS kind, actor, array_agg(name ORDER BY level, name) AS names
FROM batch, game.repertoire(actor) JOIN skill_components USING (name)
WHERE level = coalesce(amount, 1)
GROUP BY actor
ORDER BY actor
