SELECT CASE WHEN handle IS NULL THEN 'no_guild' ELSE 'guild_seen' END AS kind, actor, guilds.name AS guild, roster.*,
       nullif((game.guild_rules()).fee, 0) AS fee
FROM batch LEFT JOIN guild_members AS own ON own.character_id = actor LEFT JOIN guilds ON handle = own.guild,
LATERAL (
    SELECT array_agg(called ORDER BY turn) FILTER (WHERE rank = 3) AS leaders,
           array_agg(called ORDER BY turn) FILTER (WHERE rank = 2) AS officers,
           array_agg(called ORDER BY turn) FILTER (WHERE rank = 1) AS members,
           array_agg(called ORDER BY turn)
               FILTER (WHERE (SELECT true FROM online_components WHERE entity_id = fellow.character_id)) AS playing
    FROM guild_members AS fellow, game.member_name(fellow.character_id) AS called WHERE fellow.guild = own.guild
) AS roster
