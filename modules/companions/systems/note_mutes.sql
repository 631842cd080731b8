-- A mute ends with no row changing, which the cached view `plain_names` would not notice.
UPDATE serving_components SET is_owner_muted = game.is_owner_muted(owner_id) FROM batch WHERE entity_id = object
