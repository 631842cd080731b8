-- Whether a key exists. It is computed from all sources' declarations, so the order of the files does not matter.

-- Whether a key that `remover` has removed exists again once `definer` defines it. An R file does not override a V file
-- of its own layer: the R file may have run with a line that has since been deleted.
CREATE OR REPLACE FUNCTION engine.overrides_removal(definer text, remover text) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN remover IS NULL OR (definer >= remover COLLATE "C"
    AND NOT (left(definer, 1) = left(remover, 1) AND definer ~ '^\d \w+ 2 ' AND remover ~ '^\d \w+ 1 '));

CREATE OR REPLACE FUNCTION engine.portal_fields(room text, way text, destination text, back text, enabled boolean)
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('room_id', room, 'direction', way, 'destination_id', destination, 'back', back,
                          'is_enabled', enabled IS NOT false);

-- The portal fields that world.exit calls give this key, and the source of the call that wins. Nulls if no exit between
-- existing rooms has this portal.
CREATE OR REPLACE FUNCTION engine.claimed_portal(
    of_key text, removal engine.declarations, OUT claimant text, OUT fields jsonb
) LANGUAGE plpgsql STABLE AS $$
DECLARE
    claim record;
    enabled boolean := true;
BEGIN
    IF strpos(of_key, ':') = 0 THEN
        RETURN;
    END IF;
    FOR claim IN
        SELECT * FROM (
            SELECT room, direction, destination, back, exits.enabled, source, turn
            FROM engine.exits WHERE portal = of_key
            UNION ALL
            SELECT destination, back, room, direction, exits.enabled, source, turn
            FROM engine.exits WHERE return_portal = of_key AND portal <> of_key) AS claims
        WHERE (SELECT entity_id FROM engine.keys WHERE key = room) IS NOT NULL
          AND (SELECT entity_id FROM engine.keys WHERE key = destination) IS NOT NULL
        ORDER BY source, turn
    LOOP
        CONTINUE WHEN NOT engine.overrides_removal(claim.source, removal.source)
            OR (claim.source = removal.source AND claim.turn < removal.removed_at);
        claimant := claim.source;
        enabled := coalesce(claim.enabled, enabled);
        fields := engine.portal_fields(claim.room, claim.direction, claim.destination, claim.back, enabled);
    END LOOP;
END $$;

-- Records the source that removed a key, below which definitions are ignored. Deletes the definitions of the
-- `forgotten` sources, and updates the entity.
CREATE OR REPLACE FUNCTION engine.set_remover(of_key text, entity bigint, remover text, forgotten text[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    old CONSTANT jsonb := (SELECT jsonb_object_agg(component, engine.authored(of_key, component))
                           FROM engine.definitions WHERE key = of_key);
BEGIN
    DELETE FROM engine.definitions WHERE key = of_key AND source = ANY (forgotten);
    UPDATE engine.keys SET removed_by = remover WHERE key = of_key;
    PERFORM engine.derive_from_name(of_key, NULL);
    PERFORM engine.apply_change(of_key, entity, components, was, engine.authored(of_key, name))
    FROM components, nullif(old -> name, 'null') AS was
    WHERE entity IS NOT NULL AND was IS DISTINCT FROM engine.authored(of_key, name);
END $$;

-- A place that was removed and is defined again gets back the things that its removal left nowhere.
CREATE OR REPLACE FUNCTION engine.refurnish(place text, entity bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    things CONSTANT bigint[] := ARRAY(
        SELECT (SELECT entity_id FROM engine.keys WHERE key = placed.key) FROM engine.definitions AS placed
        WHERE fields ? 'holder_id' AND fields ->> 'holder_id' = place
          AND engine.authored(key, 'position') ->> 'holder_id' = place);
BEGIN
    -- The second test is written so that it cannot use the index, where every thing that is nowhere would match.
    UPDATE position_components SET holder_id = entity WHERE entity_id = ANY (things) AND num_nulls(holder_id) = 1;
END $$;

-- Creates, updates or deletes a key's entity to match its declarations and exits.
CREATE OR REPLACE FUNCTION engine.settle(of_key text, forgotten text[] DEFAULT '{}') RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    known CONSTANT engine.keys := engine.find_or_add_key(of_key);
    removal engine.declarations;
    portal record;
    definer text;
    survivor bigint;
    is_due boolean := known.defined_by IS NULL;
BEGIN
    SELECT * INTO removal FROM engine.declarations
    WHERE key = of_key AND removed_at IS NOT NULL ORDER BY source DESC LIMIT 1;
    portal := engine.claimed_portal(of_key, removal);
    SELECT greatest(max(source), portal.claimant COLLATE "C") INTO definer FROM engine.declarations
    WHERE key = of_key AND is_declared AND engine.overrides_removal(source, removal.source);
    IF definer IS DISTINCT FROM known.defined_by THEN
        UPDATE engine.keys SET defined_by = definer WHERE key = of_key;
    END IF;

    survivor := CASE WHEN definer IS NOT NULL THEN known.entity_id END;
    IF removal.source IS DISTINCT FROM known.removed_by OR forgotten <> '{}' THEN
        -- One argument's collation applies to the whole call, and under "C" the callee could not use the index of keys.
        PERFORM engine.set_remover(of_key, survivor, removal.source COLLATE "default", forgotten);
    END IF;
    -- A portal that went with its destination comes back once it leads somewhere else.
    IF known.entity_id IS NULL AND NOT is_due THEN
        is_due := EXISTS (
            SELECT FROM engine.definitions WHERE key = of_key AND component = 'portal' AND source = '0 derived'
                                             AND fields -> 'destination_id' <> portal.fields -> 'destination_id');
    END IF;
    PERFORM engine.derive(of_key, survivor, 'portal', portal.fields);

    IF definer IS NULL AND known.entity_id IS NOT NULL THEN
        DELETE FROM entities WHERE id = known.entity_id;
    ELSIF definer IS NOT NULL AND known.entity_id IS NULL AND is_due THEN
        PERFORM engine.refurnish(of_key, engine.instantiate(of_key));
    ELSIF definer IS NOT NULL OR known.defined_by IS NULL THEN
        RETURN;
    END IF;
    PERFORM engine.settle(touched)
    FROM (SELECT DISTINCT unnest(ARRAY[exits.portal, return_portal]) AS touched FROM engine.exits
          WHERE room = of_key OR destination = of_key) AS portals
    WHERE touched IS NOT NULL;
END $$;

-- A live removal is cancelled when the key is defined live, or by an operator's file that did not define it before.
CREATE OR REPLACE FUNCTION engine.lift_live_removal(of_key text, by_source text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF by_source ~ '^[39]' THEN
        DELETE FROM engine.declarations WHERE key = of_key AND source = '9 live' AND NOT is_declared;
    END IF;
END $$;

-- Declares that the key exists. Its entity is made the first time, and not again if play has destroyed it. With
-- `afresh`, it also cancels the definitions of lower sources, as a removal would.
CREATE OR REPLACE FUNCTION engine.declare(wanted text, afresh boolean DEFAULT false) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    definer CONSTANT text := engine.record_source();
    known engine.keys;
    rival engine.declarations;
BEGIN
    wanted := game.meant_key(wanted);
    SELECT * INTO known FROM engine.keys WHERE key = wanted;
    IF NOT FOUND AND NOT afresh THEN
        PERFORM engine.add_key(wanted, definer);
        INSERT INTO engine.declarations VALUES (wanted, definer, true);
        RETURN;
    ELSIF NOT FOUND THEN
        known := engine.add_key(wanted, NULL);
    END IF;
    UPDATE engine.declarations SET said_at = now()
    WHERE key = wanted AND source = definer AND is_declared AND (removed_at IS NOT NULL OR NOT afresh);
    IF NOT FOUND THEN
        SELECT * INTO rival FROM engine.declarations
        WHERE key = wanted AND is_declared AND source <> definer AND engine.may_be_rename_of(definer, source)
        ORDER BY said_at DESC LIMIT 1;
        IF NOT FOUND THEN
            PERFORM engine.lift_live_removal(wanted, definer) WHERE known.removed_by IS NOT NULL;
        ELSIF NOT engine.is_no_longer_declared(rival.source, rival.said_at) THEN
            -- Both may be edited at any time, and only one of them can win.
            RAISE WARNING '''%'' is defined by both % and %',
                wanted, engine.source_name(rival.source), engine.source_name(definer);
        END IF;
        INSERT INTO engine.declarations AS earlier
        VALUES (wanted, definer, true, CASE WHEN afresh THEN nextval('engine.turns') END)
        ON CONFLICT (key, source) DO UPDATE
        SET is_declared = true, removed_at = coalesce(excluded.removed_at, earlier.removed_at), said_at = now();
        PERFORM engine.settle(wanted);
    END IF;
    IF known.removed_by IS NOT NULL AND definer ~ '^[34]' THEN
        known := engine.find_or_add_key(wanted);
        IF known.defined_by IS NULL THEN
            RAISE WARNING '''%'' stays removed, because % removes it', wanted, engine.source_name(known.removed_by);
        END IF;
    END IF;
END $$;

-- Declares that the key does not exist.
CREATE OR REPLACE FUNCTION engine.retract(wanted text) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    known CONSTANT engine.keys := engine.find_or_add_key(wanted);
    remover CONSTANT text := engine.record_source();
    forgotten text[] := ARRAY[remover];
BEGIN
    -- A file may remove what was never defined: on an empty database, the line that did so may be long gone.
    IF remover = '9 live' AND known.defined_by IS NULL AND known.entity_id IS NOT NULL THEN
        RAISE undefined_object USING MESSAGE = format('there is no key %L to remove', wanted),
            HINT = engine.key_hint(wanted);
    END IF;
    -- A removal that is new in an operator's file also drops the key's live edits.
    IF remover LIKE '3 %' AND NOT EXISTS (
        SELECT FROM engine.declarations
        WHERE key = wanted AND (source = remover OR engine.may_be_rename_of(remover, source))
          AND removed_at IS NOT NULL)
    OR EXISTS (
        SELECT FROM engine.declarations
        WHERE key = wanted AND source = '9 live' AND is_declared AND said_at <= engine.exported_at(remover))
    THEN
        DELETE FROM engine.declarations WHERE key = wanted AND source = '9 live';
        forgotten := forgotten || text '9 live';
    END IF;
    INSERT INTO engine.declarations VALUES (wanted, remover, false, nextval('engine.turns'))
    ON CONFLICT (key, source) DO UPDATE SET is_declared = false, removed_at = excluded.removed_at, said_at = now();
    PERFORM engine.settle(wanted, forgotten);
END $$;
