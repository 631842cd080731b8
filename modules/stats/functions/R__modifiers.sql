-- What an entity's timed effects add to a stat.
CREATE OR REPLACE FUNCTION game.modifier(entity bigint, stat text) RETURNS numeric LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce(sum((modifiers ->> stat)::numeric), 0)
            FROM game.active_effects JOIN effect_components ON entity_id = effect_id WHERE bearer_id = entity);
END $$;
