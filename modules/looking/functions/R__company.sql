-- One row: these entities, sorted into players who are connected, players who are link-dead, and everything else.
CREATE OR REPLACE FUNCTION game.company_among(entities bigint[])
RETURNS TABLE (people bigint[], sleepers bigint[], things bigint[]) LANGUAGE sql STABLE AS $$
    SELECT people, sleepers,
           ARRAY(SELECT id FROM (SELECT unnest(entities)) AS present (id)
                 WHERE id <> ALL (coalesce(people || sleepers, '{}')))
    FROM (SELECT array_agg(entity_id) FILTER (WHERE leaves_at_ms IS NULL) AS people,
                 array_agg(entity_id) FILTER (WHERE leaves_at_ms IS NOT NULL) AS sleepers
          FROM (SELECT * FROM online_components WHERE entity_id = ANY (entities) ORDER BY entity_id) AS online
    ) AS players
$$;
