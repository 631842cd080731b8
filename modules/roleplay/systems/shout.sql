SELECT coalesce(told.kind, 'nothing_to_say') AS kind, actor, said AS text, coalesce(variant, 'shout') AS variant,
       language, 'shout' AS channel, audience
FROM batch CROSS JOIN tick
LEFT JOIN LATERAL (SELECT * FROM game.speech_rows('shout', 'shouted', actor, text, game.zone_hearers(actor), seed)
                   WHERE text <> '') AS told ON true
