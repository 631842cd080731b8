SELECT done.kind, actor, other.character_id AS target, variant, guild_name AS guild, game.member_name(actor) AS who,
       other.name AS whom, NULL::integer AS fee, audience
FROM batch LEFT JOIN accounts AS other ON game.lower(other.name) = detail,
     game.manage_guild(batch.kind, actor, other.character_id) AS done
