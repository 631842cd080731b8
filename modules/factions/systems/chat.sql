SELECT CASE WHEN guild IS NULL THEN 'no_guild' WHEN text = '' THEN 'nothing_for_guild' ELSE 'guild_chatted' END AS kind,
       actor, text, 'guild' AS channel, game.member_name(actor) AS who, game.guild_audience(guild) AS audience
FROM batch LEFT JOIN guild_members ON character_id = actor
