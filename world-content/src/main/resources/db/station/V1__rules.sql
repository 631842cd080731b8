-- The rules that this game has and lacks. It runs once, so that an upgrade keeps an operator's own switches.

SELECT world.enable_module(name) FROM unnest(ARRAY[
    'attributes', 'banks', 'companions', 'crafting', 'dialogue', 'factions', 'housing', 'instances', 'roleplay',
    'stealth', 'time', 'webhooks']) AS name;
SELECT world.disable_module(name) FROM unnest(ARRAY[
    'vehicles', 'terrain', 'skills', 'levels', 'shrines']) AS name;
SELECT world.disable_verb('shoot'), world.disable_verb('consider'), world.disable_verb('shout');
