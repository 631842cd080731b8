-- The views that read perceive:COMPONENT. engine.track_changes copies them here, as reading a manifest is slow.
CREATE TABLE engine.perception_systems (
    component   text,
    system      text,
    module      text, -- null for one of world.system
    is_built_in boolean,
    sql         text NOT NULL,
    PRIMARY KEY (component, system)
);

-- The entities that have one of those components. Any other is perceived by everyone, under its own name.
-- Triggers on the components keep it, so it needs no foreign key.
CREATE TABLE engine.perception_subjects (
    entity_id bigint,
    component text,
    PRIMARY KEY (entity_id, component)
);

-- Each gains an argument or a column.
DROP FUNCTION IF EXISTS game.portal_meant(bigint, text, bigint), game.portals_called(bigint, text, bigint),
    game.exits(bigint), game.contents_shown(bigint[]), game.scope_groups(bigint), game.scope(bigint),
    game.room_info(bigint, boolean);
