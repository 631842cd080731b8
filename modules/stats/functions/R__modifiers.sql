-- Those for whom game.modifier may not be 0. One may be listed several times.
CREATE OR REPLACE VIEW game.modified AS
SELECT bearer_id FROM game.active_effects UNION ALL SELECT bearer_id FROM game.standing_modifiers;

-- What an entity's timed effects and standing modifiers add to a stat.
CREATE OR REPLACE FUNCTION game.modifier(entity bigint, stat text) RETURNS numeric LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce(sum((modifiers ->> modifier.stat)::numeric), 0)
            FROM game.active_effects JOIN effect_components ON entity_id = effect_id WHERE bearer_id = entity)
         + (SELECT coalesce(sum(own.amount), 0) FROM game.standing_modifiers AS own
            WHERE own.bearer_id = entity AND own.stat = modifier.stat);
END $$;
