-- Descriptions, darkness and opening hours. A room's state is stored at each change, so its scene stays cached between.

-- One row: the first text that fits in place of the description, and all that fit after it.
CREATE OR REPLACE FUNCTION game.variants_now(variants jsonb, words text[], sky text)
RETURNS TABLE (instead text, added text) LANGUAGE sql IMMUTABLE AS $$
    SELECT (array_agg(instead ORDER BY number) FILTER (WHERE instead IS NOT NULL))[1],
           string_agg(adding, ' ' ORDER BY number)
    FROM ROWS FROM (jsonb_to_recordset(variants) AS (during text, weather text, instead text, adding text))
         WITH ORDINALITY AS listed (during, weather, instead, adding, number)
    WHERE game.fits_time(during, words) AND game.fits_time(weather, ARRAY[sky])
$$;

-- A thing may be carried, or be seen from many places, so it has the weather of whoever examines it.
CREATE OR REPLACE FUNCTION game.timed_description_of(thing bigint, viewer bigint) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT concat_ws(' ', coalesce(instead, nullif(own.text, '')), added)
            FROM timed_description_components AS timed LEFT JOIN description_components AS own USING (entity_id),
                 game.variants_now(variants, (SELECT words FROM game.time_now), game.weather_at(viewer))
            WHERE timed.entity_id = thing AND num_nonnulls(instead, added) > 0);
END $$;

CREATE OR REPLACE VIEW game.hours_now AS
SELECT hours.*, game.is_hour_between(present.hour, hours.opens, hours.closes)
                AND game.fits_time(hours.during, present.words) AS is_in_hours
FROM hours_components AS hours, (SELECT hour, words FROM game.time_now OFFSET 0) AS present;

CREATE OR REPLACE FUNCTION game.closed_for_now(thing bigint, viewer bigint) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT 'outside_hours' FROM game.hours_now WHERE entity_id = thing AND NOT is_in_hours);
END $$;

-- The door or shop whose hours stop an action. Nobody is shut in, and another shop that is open still serves.
CREATE OR REPLACE FUNCTION game.closed_to(action text, actor bigint, object bigint, target bigint) RETURNS bigint
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF action = 'open' THEN
        RETURN (SELECT hours.entity_id FROM game.hours_now AS hours
                LEFT JOIN presence_components AS presence USING (entity_id)
                WHERE hours.entity_id = object AND NOT hours.is_in_hours AND game.is_shut(object)
                  AND NOT game.is_within(actor, object)
                  AND (coalesce(hours.inside, presence.places[cardinality(presence.places)])
                       = game.key_of(game.room_of(actor))) IS NOT true);
    END IF;
    RETURN (SELECT min(hours.entity_id)
            FROM game.scope(actor) AS seen JOIN shop_components USING (entity_id)
            JOIN game.hours_now AS hours USING (entity_id)
            WHERE seen.is_reachable AND NOT hours.is_in_hours
              AND coalesce(hours.entity_id = target, game.shops_near(actor) = '{}'));
END $$;

-- The rooms that these rooms and zones stand for.
CREATE OR REPLACE FUNCTION game.rooms_under(places bigint[]) RETURNS SETOF bigint LANGUAGE sql STABLE AS $$
    SELECT unnest(places)
    UNION
    SELECT room.entity_id
    FROM engine.keys AS zone,
         LATERAL (SELECT entity_id FROM game.zone_keys(zone.key)
                  UNION ALL
                  SELECT entity_id FROM copy_components AS copy WHERE split_part(copy.key, '/', 1) = zone.key) AS member
    JOIN room_components AS room USING (entity_id)
    WHERE zone.entity_id = ANY (places) AND zone.key NOT LIKE '%/%'
$$;

-- Queues what these kinds of event may have changed, and the entities in `edited`.
CREATE OR REPLACE FUNCTION game.queue_followers(kinds text[], edited bigint[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    is_dark_now CONSTANT boolean := coalesce((SELECT is_dark FROM game.time_now), false);
    queued bigint[] := ARRAY(SELECT game.rooms_under(edited));
BEGIN
    IF kinds && '{time:set, period_began, day_began, weather_changed}' THEN
        queued := queued || ARRAY(SELECT entity_id FROM timed_description_components
                                  JOIN room_components USING (entity_id));
    END IF;
    IF kinds && '{time:set, hour_began}' THEN
        queued := queued || ARRAY(SELECT entity_id FROM game.hours_now LEFT JOIN openable_components USING (entity_id)
                                  WHERE was_open IS DISTINCT FROM is_in_hours OR (is_open AND NOT is_in_hours));
    END IF;
    UPDATE calendar_clock SET was_dark = is_dark_now WHERE only_row AND was_dark <> is_dark_now;
    IF FOUND THEN
        queued := queued || ARRAY(TABLE darkened_rooms UNION ALL SELECT game.rooms_under(ARRAY(
            SELECT entity_id FROM exposure_components WHERE is_outdoors
            UNION ALL SELECT entity_id FROM country_components)) WHERE is_dark_now);
    END IF;
    INSERT INTO time_followers SELECT DISTINCT unnest(queued) ON CONFLICT (entity_id) DO UPDATE SET due_ms = 0;
END $$;

-- Only a text that differs is written, so the other rooms' scenes stay cached.
CREATE OR REPLACE FUNCTION game.redescribe_rooms(rooms bigint[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    present CONSTANT text[] := (SELECT words FROM game.time_now);
BEGIN
    WITH wanted AS MATERIALIZED (
        SELECT timed.entity_id, instead, added
        FROM timed_description_components AS timed JOIN room_components USING (entity_id),
             game.variants_now(variants, present, game.weather_at(timed.entity_id))
        WHERE timed.entity_id = ANY (rooms) AND num_nonnulls(instead, added) > 0
    ),
    gone AS (
        DELETE FROM game.room_texts
        WHERE entity_id = ANY (rooms) AND module = 'time' AND entity_id NOT IN (SELECT entity_id FROM wanted)
    )
    INSERT INTO game.room_texts AS shown SELECT entity_id, 'time', instead, added FROM wanted
    ON CONFLICT (entity_id, module) DO UPDATE SET instead = excluded.instead, added = excluded.added
    WHERE (shown.instead, shown.added) IS DISTINCT FROM (excluded.instead, excluded.added);
END $$;

-- A room that content has made dark during the night stays so.
CREATE OR REPLACE FUNCTION game.lighten_rooms(rooms bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    WITH lightened AS (DELETE FROM darkened_rooms WHERE entity_id = ANY (rooms) RETURNING entity_id)
    DELETE FROM dark_components AS dark USING lightened
    WHERE dark.entity_id = lightened.entity_id AND engine.authored(game.key_of(dark.entity_id), 'dark') IS NULL;
END $$;

CREATE OR REPLACE FUNCTION game.relight_rooms(rooms bigint[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    unlit CONSTANT bigint[] := ARRAY(
        SELECT room.entity_id FROM room_components AS room, game.exposure_of(room.entity_id) AS exposure
        WHERE room.entity_id = ANY (rooms) AND exposure.is_outdoors AND (SELECT is_dark FROM game.time_now));
BEGIN
    PERFORM game.lighten_rooms(ARRAY(SELECT unnest(rooms) EXCEPT SELECT unnest(unlit)));
    WITH darkened AS (
        INSERT INTO dark_components (entity_id) SELECT unnest(unlit) ON CONFLICT DO NOTHING RETURNING entity_id)
    INSERT INTO darkened_rooms TABLE darkened;
END $$;

-- Opens and shuts doors, and tells of shops. A locked door stays shut, and the first check of a thing is silent.
CREATE OR REPLACE FUNCTION game.keep_hours(things bigint[]) RETURNS SETOF game.event LANGUAGE plpgsql AS $$
BEGIN
    RETURN QUERY
    WITH checked AS MATERIALIZED (
        SELECT entity_id, was_open, is_in_hours, door.is_open IS NOT NULL AS is_door,
               door.is_open <> is_in_hours
                   AND (NOT is_in_hours OR (was_open IS NOT true AND bolt.is_locked IS NOT true)) AS moves
        FROM game.hours_now LEFT JOIN openable_components AS door USING (entity_id)
        LEFT JOIN lockable_components AS bolt USING (entity_id)
        WHERE entity_id = ANY (things)
    ),
    noted AS (
        UPDATE hours_components AS hours SET was_open = is_in_hours FROM checked
        WHERE hours.entity_id = checked.entity_id AND hours.was_open IS DISTINCT FROM is_in_hours
    ),
    moved AS (
        UPDATE openable_components AS door SET is_open = is_in_hours FROM checked
        WHERE door.entity_id = checked.entity_id AND moves
    )
    SELECT event.* FROM checked, game.event(
        CASE WHEN was_open = is_in_hours THEN 'shut_again' WHEN is_in_hours THEN 'hours_began' ELSE 'hours_ended' END,
        object => entity_id, variant => CASE WHEN is_door AND was_open <> is_in_hours THEN 'door' END,
        audience => ARRAY(SELECT DISTINCT unnest(game.listeners(place))
                          FROM (SELECT room_id FROM game.rooms_with(entity_id) UNION SELECT game.place_of(entity_id))
                              AS places (place)
                          WHERE moves IS NOT false AND game.is_lit(place))) AS event
    WHERE was_open <> is_in_hours OR (moves AND was_open IS NOT NULL) ORDER BY entity_id;
END $$;

CREATE OR REPLACE FUNCTION game.follow_time(followers bigint[]) RETURNS SETOF game.event LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM time_followers WHERE entity_id = ANY (followers);
    PERFORM game.redescribe_rooms(followers), game.relight_rooms(followers);
    RETURN QUERY SELECT * FROM game.keep_hours(followers);
END $$;

-- The first thousand follow in the tick of the change, and rooms with players in them go first.
CREATE OR REPLACE FUNCTION game.follow_changes(kinds text[], edited bigint[], now_ms bigint) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
BEGIN
    -- A shorter day begins at once.
    UPDATE calendar_clock SET due_ms = now_ms + day_ms / hours FROM game.calendar
    WHERE only_row AND due_ms > now_ms + day_ms / hours;
    PERFORM game.queue_followers(kinds, edited);
    RETURN QUERY SELECT * FROM game.follow_time(ARRAY(
        SELECT entity_id FROM time_followers AS follower WHERE due_ms <= now_ms
        ORDER BY NOT EXISTS (SELECT FROM engine.player_places WHERE place_id = follower.entity_id) LIMIT 1000));
END $$;

-- The clock stands still, and rooms are as they were written. Doors stay as they are, and can be opened.
CREATE OR REPLACE FUNCTION game.stop_time() RETURNS void LANGUAGE sql AS $$
    SELECT game.lighten_rooms(ARRAY(TABLE darkened_rooms));
    DELETE FROM game.room_texts WHERE module = 'time';
    DELETE FROM time_followers;
    UPDATE calendar_clock SET due_ms = -1, was_dark = false;
$$;

CREATE OR REPLACE FUNCTION engine.check_timed_description() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM game.check_entries('the variants of a description', NEW.variants, 0, 50,
        '{"during": "text", "weather": "text", "instead": "text", "adding": "text"}', '{}');
    IF NEW.variants @? '$[*] ? (!exists(@.instead) && !exists(@.adding))' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'a variant of a description needs `instead` or `adding`';
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER variants_are_sound AFTER INSERT OR UPDATE ON timed_description_components
FOR EACH ROW EXECUTE FUNCTION engine.check_timed_description();

CREATE OR REPLACE FUNCTION engine.check_hours() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.mention(NEW.inside, as_room => true);
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER inside_is_a_room AFTER INSERT OR UPDATE OF inside ON hours_components
FOR EACH ROW WHEN (NEW.inside IS NOT NULL) EXECUTE FUNCTION engine.check_hours();
