SELECT CASE WHEN room_id IS NULL THEN 'no_home'
            ELSE game.ask(actor, 'confirm_moving_out', 'yes_no', message => 'moving_out_asked', object => room_id)
       END AS kind, actor
FROM batch LEFT JOIN tenancies ON character_id = actor
