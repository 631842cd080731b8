-- The body stays for a while, in case its player comes back.
UPDATE online_components SET leaves_at_ms = now_ms + game.link_dead_ms()
FROM batch, tick
WHERE entity_id = actor
RETURNING 'link_lost' AS kind, actor, game.onlookers(actor) AS audience
