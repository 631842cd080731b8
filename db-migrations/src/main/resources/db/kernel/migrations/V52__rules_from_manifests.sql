CREATE TABLE engine.component_rules (
    name              text PRIMARY KEY,
    makes             jsonb,
    prefab_fields     text[],
    checked_whole     boolean,
    checked_by        text,
    effects_may       text,
    is_step           boolean,
    on_zone_key       boolean,
    spares_link_dead  boolean,
    destination_field text
);
COMMENT ON TABLE engine.component_rules IS
    'What manifests tell the kernel''s checks about components, under the same keys. Null where they say nothing.';

ALTER TABLE engine.modules ADD answered_kinds jsonb GENERATED ALWAYS AS (
    jsonb_path_query_array(manifest, '$.systems[*] ? (!(@.phase like_regex "^guard$" flag "i")).reads[*]')) STORED;
