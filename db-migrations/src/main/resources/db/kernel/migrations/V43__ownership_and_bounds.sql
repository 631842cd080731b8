-- Who built a trigger, deaths that their player has not seen, and the bounds of numbers.

-- These have no foreign key: what a deleted account built must act nowhere, not everywhere.
ALTER TABLE engine.definitions ADD built_by bigint;
COMMENT ON COLUMN engine.definitions.built_by IS
    'For a trigger or value changer, the account within whose zones it acts. Null is anywhere.';
ALTER TABLE engine.delayed_effects ADD built_by bigint;

-- A copy keeps its trigger whatever becomes of the definition, so it keeps its builder too.
CREATE TABLE engine.copied_triggers (
    entity_id bigint REFERENCES copy_components ON DELETE CASCADE,
    component text,
    built_by  bigint NOT NULL,
    PRIMARY KEY (entity_id, component)
);

-- Nothing recorded the builders of existing triggers. The latest undo step on the component names one; failing that,
-- it is whoever holds the zone of its key and of its subject.
UPDATE engine.definitions AS live
SET built_by = (
    SELECT CASE WHEN role <> 'admin' THEN id END
    FROM (SELECT account_id, 1 AS rank, number FROM engine.build_steps
          WHERE summary = format('set the %s of %s', component, key)
          UNION ALL
          SELECT account_id, 2, 0 FROM zone_grants AS held
          WHERE zone = split_part(key, '/', 1)
            AND EXISTS (SELECT FROM zone_grants
                        WHERE account_id = held.account_id
                          AND zone = split_part(coalesce(fields ->> 'subject', fields ->> 'thing', key), '/', 1))
         ) AS likely
    JOIN accounts ON id = account_id
    ORDER BY rank, number DESC, role = 'player', id LIMIT 1)
WHERE source = '9 live' AND component IN ('trigger', 'value_changer') AND fields <> '{}';

UPDATE engine.build_steps
SET earlier = (
    SELECT jsonb_object_agg(key, jsonb_set(value, '{definitions}', to_jsonb(ARRAY(
        SELECT CASE WHEN said ->> 'component' IN ('trigger', 'value_changer')
                    THEN said || jsonb_build_object('built_by', account_id) ELSE said END
        FROM jsonb_array_elements(value -> 'definitions') AS said))))
    FROM jsonb_each(earlier))
WHERE earlier @? '$.*.definitions[*] ? (@.component == "trigger" || @.component == "value_changer")'
  AND account_id IN (SELECT id FROM accounts WHERE role <> 'admin');

INSERT INTO engine.copied_triggers
SELECT entity_id, component, built_by FROM copy_components JOIN engine.definitions USING (key)
WHERE built_by IS NOT NULL;

UPDATE engine.delayed_effects AS waiting SET built_by = definitions.built_by
FROM (SELECT entity_id, key FROM engine.keys UNION ALL SELECT entity_id, key FROM copy_components) AS keyed
JOIN engine.definitions USING (key)
WHERE entity_id = trigger_id AND component = 'trigger' AND definitions.built_by IS NOT NULL;

CREATE TABLE game.unseen_deaths (
    character_id bigint PRIMARY KEY REFERENCES accounts (character_id) ON DELETE CASCADE
);
COMMENT ON TABLE game.unseen_deaths IS 'Characters that died while disconnected, until their next login.';

CREATE TABLE engine.field_bounds (
    component text,
    field     text,
    most      numeric NOT NULL,
    PRIMARY KEY (component, field)
);
COMMENT ON COLUMN engine.field_bounds.most IS 'How far from 0 the field may be.';

DROP FUNCTION IF EXISTS game.heeding(bigint, bigint[]);
DROP FUNCTION IF EXISTS game.subjects_around(bigint);
DROP FUNCTION IF EXISTS game.apply_effects(jsonb, game.scene, bigint);
DROP FUNCTION IF EXISTS engine.apply_effect(jsonb, game.scene);
