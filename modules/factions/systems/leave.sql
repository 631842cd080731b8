SELECT done.kind, actor, guild_name AS guild, game.member_name(actor) AS who, heir, audience
FROM batch, game.leave_guild(actor) AS done
