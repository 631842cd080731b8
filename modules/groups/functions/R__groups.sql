-- A group is a leader and the followers that it has admitted. Anyone else is a group of one.
CREATE OR REPLACE FUNCTION game.group_of(one bigint) RETURNS TABLE (member bigint) LANGUAGE sql STABLE AS $$
    SELECT member
    FROM coalesce((SELECT leader_id FROM follower_components WHERE entity_id = one AND is_grouped), one) AS leader,
    LATERAL (SELECT leader UNION ALL SELECT entity_id FROM follower_components WHERE leader_id = leader AND is_grouped)
        AS members (member)
$$;

-- A group shares its leader's copy of a zone, and so do the creatures that follow any of it.
CREATE OR REPLACE FUNCTION engine.leader_followed(mover bigint, unused bigint) RETURNS bigint
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT leader_id FROM follower_components
            WHERE entity_id = mover
              AND (is_grouped OR NOT EXISTS (SELECT FROM player_components WHERE entity_id = mover)));
END $$;
