-- Tells a guild that a character which is being deleted has gone, and who leads now.
SELECT done.kind, guild_name AS guild, game.member_name(actor) AS who, heir, audience
FROM batch, game.leave_guild(actor) AS done
WHERE done.kind = 'guild_left'
