SELECT CASE WHEN handle IS NULL THEN 'no_guild' WHEN rank < 3 THEN 'guild_rank_too_low'
            ELSE game.ask(actor, 'confirm_disbanding', 'yes_no', message => 'guild_disband_asked', detail => handle,
                          text => name) END AS kind, actor
FROM batch LEFT JOIN guild_members ON character_id = actor LEFT JOIN guilds ON handle = guild
