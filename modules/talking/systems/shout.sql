SELECT CASE WHEN text = '' THEN 'nothing_to_say' ELSE 'shouted' END AS kind,
       actor, text, kind AS variant, kind AS channel,
       CASE WHEN text <> '' THEN game.zone_hearers(actor) END AS audience
FROM batch
