SELECT done.kind, actor, text AS guild, nullif(fee, 0) AS fee FROM batch, game.found_guild(actor, text) AS done
