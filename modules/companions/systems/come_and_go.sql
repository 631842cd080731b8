SELECT event.*
FROM tick, game.keep_with_owners(ARRAY(SELECT entity_id FROM batch JOIN serving_components ON owner_id = actor), now_ms)
    AS event
