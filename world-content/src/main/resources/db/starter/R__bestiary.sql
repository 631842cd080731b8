-- Layers that every zone builds its creatures from: a body, then a rank, then whatever makes one differ from the next.
-- A hedge boar is ARRAY['hedge-boar'], which includes '{beast, rank-4}', and a spawner may add 'old' or 'lean'.

-- What a character drops in dying comes back to them in ten minutes, since some deaths are where nobody can go alone.
SELECT world.combat_rules('{"player_corpse_ms": 600000}');

-- Bodies ----------------------------------------------------------------------------------------------------------

SELECT world.prefab('beast', '{"type": {"type": "beast"}, "weapon": {"weapon": "teeth"}}');
SELECT world.prefab('bird', '{"type": {"type": "bird"}, "weapon": {"weapon": "beak"}}');
SELECT world.prefab('folk', '{"type": {"type": "folk"}, "weapon": {"weapon": "fists"}, "carrier": {}}');
SELECT world.prefab('undead', '{"type": {"type": "undead"}, "weapon": {"weapon": "cold hands"}, "carrier": {}}');
SELECT world.prefab('made', '{"type": {"type": "made"}, "weapon": {"weapon": "whole weight"}}');

-- Someone to talk to and deal with, who cannot be fought.
SELECT world.prefab('parishioner', '{"type": {"type": "folk"}, "carrier": {}}');

-- Ranks -----------------------------------------------------------------------------------------------------------

-- One of a player's own level, met with that level's gear, lasts about five rounds and takes a third of their health.
SELECT world.prefab('rank-' || level, jsonb_build_object(
    'health', jsonb_build_object('health', 2 + 8 * level),
    'weapon', jsonb_build_object('damage', 1 + level),
    'level', jsonb_build_object('level', level, 'worth', 5 + 10 * level)))
FROM generate_series(1, 12) AS level;

-- Differences -----------------------------------------------------------------------------------------------------

SELECT world.prefab('strong', '{"name": {"name": {"adjective": "strong"}}, "health": {"health": {"times": 1.25}}}');
SELECT world.prefab('lean', '{"name": {"name": {"adjective": "lean"}}, "health": {"health": {"times": 0.8}},
    "weapon": {"accuracy": 0.1}}');
SELECT world.prefab('old', '{"name": {"name": {"adjective": "old"}}, "health": {"health": {"times": 0.8}},
    "armour": {"armour": 1}}');
SELECT world.prefab('spiteful', '{"name": {"name": {"adjective": "spiteful"}}, "weapon": {"damage": {"plus": 1}},
    "level": {"worth": {"times": 1.2}}}');
