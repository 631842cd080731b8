SELECT CASE WHEN NOT game.is_country(place) THEN 'no_map'
            WHEN NOT game.is_lit(place) THEN 'too_dark'
            ELSE 'survey' END AS kind, actor
FROM batch, game.place_of(actor) AS place
