SELECT asked AS kind, actor
FROM batch, game.buy_attributes(actor, CASE kind WHEN 'allot_points' THEN detail ELSE text END,
                                CASE kind WHEN 'allot_points' THEN amount END) AS asked
WHERE asked IS NOT NULL
