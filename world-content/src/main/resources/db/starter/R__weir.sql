-- The weir, upstream of the ferry: a first weapon, things to use it on, and somewhere to wake afterwards.

SELECT world.zone('weir', reset_every => '10 minutes');

-- Places ----------------------------------------------------------------------------------------------------------

SELECT world.room('weir/shrine', 'Shrine of the Nearly Drowned',
    'A roof on four posts, hung with single boots. Each was left by someone the river gave back. The step is worn '
    'into two hollows where people kneel. The landing lies east, and the towpath goes on west.');
SELECT world.room('weir/towpath', 'Towpath',
    'No horse has come this way in years, and the rats have taken over the upkeep. A shed sags to the north, '
    'and a track white with salt turns off south. '
    'From the west comes the noise of a great deal of water falling a short distance.');
SELECT world.room('weir/shed', 'Keeper''s Shed',
    'Every tool has its outline painted on the wall, so that you can see exactly what has been stolen. '
    'The towpath is south.');
SELECT world.room('weir/walk', 'Weir Walk',
    'Two planks and a handrail cross the lip of the weir. The towpath is east and a gravel island west. '
    'Slimy steps go down to a hatch in the stonework.');
SELECT world.room('weir/island', 'Gravel Island',
    'Someone has scraped a ring in the gravel. By long custom, people may settle things with each other here, '
    'and nowhere else. The planks lead back east.');
SELECT world.room('weir/sluice', 'Sluice Chamber',
    'Green light comes in through the falling water. The floor is fish bones to the ankle, sorted by size. '
    'The steps go up.');

SELECT world.exit('ferry/landing', 'west', 'weir/shrine');
SELECT world.exit('weir/shrine', 'west', 'weir/towpath');
SELECT world.exit('weir/towpath', 'north', 'weir/shed');
SELECT world.exit('weir/towpath', 'west', 'weir/walk');
SELECT world.exit('weir/walk', 'west', 'weir/island');

SELECT world.attach('weir/shrine', 'shrine'), world.attach('weir/shrine', 'safe');
SELECT world.attach('weir/island', 'arena');

SELECT world.attach(world.thing('weir/boots', 'the boots', place => 'weir/shrine',
    description => 'Mostly left ones. Nobody knows what the river wants with the right.'), 'scenery');
SELECT world.thing('weir/board', 'a painted board', place => 'weir/shrine');
SELECT world.attach('weir/board', 'readable', jsonb_build_object('text',
    'KNEEL here, and wake here. CONSIDER before you KILL. WIELD something. It is no shame to FLEE, and none to REST.'));

SELECT world.door('weir/hatch', 'a swollen hatch', 'weir/walk', 'down', 'weir/sluice',
    description => 'Wedged in its frame, and soft as cake. A few good blows would smash it.');
SELECT world.attach('weir/hatch', 'health', '{"health": 15, "regeneration": 0}');
SELECT world.trigger('weir/hatch-sticks', 'open', 'weir/hatch',
    world.then_refuse('It has swollen shut. You would have to smash it.'));

-- Gear ------------------------------------------------------------------------------------------------------------

SELECT world.prefab('boathook', '{
    "name": {"name": "a boathook"}, "noun": {"words": ["boathook", "hook"]}, "takeable": {},
    "description": {"text": "Six feet of ash, for bringing things nearer or keeping them off."},
    "weapon": {"weapon": "boathook", "damage": 4, "accuracy": 0.1}}');
SELECT world.prefab('fowling-bow', '{
    "name": {"name": "a fowling bow"}, "takeable": {},
    "description": {"text": "Made for ducks, but not particular. It would carry as far as the towpath."},
    "weapon": {"weapon": "bow", "damage": 3, "range": 4}}');
SELECT world.prefab('oilskin', '{
    "name": {"name": "an oilskin coat"}, "takeable": {}, "wearable": {}, "armour": {"armour": 1},
    "description": {"text": "Stiff enough to stand up by itself, and to turn a small tooth."}}');
SELECT world.prefab('weed-axe', '{
    "name": {"name": "a weed axe"}, "takeable": {},
    "description": {"text": "It matches the largest outline in the shed."},
    "weapon": {"weapon": "axe", "damage": 6, "crit_chance": 0.15, "crit_multiplier": 2.5, "accuracy": -0.05}}');

SELECT world.spawner('weir/' || gear || '-rack', ARRAY[gear], 'weir/shed', delay => '30 seconds')
FROM unnest(ARRAY['boathook', 'fowling-bow', 'oilskin']) AS gear;

-- Creatures -------------------------------------------------------------------------------------------------------

SELECT world.prefab('water-rat', '{
    "name": {"name": "a water rat"}, "type": {"type": "beast"},
    "description": {"text": "Sleek, wet, and here first."},
    "health": {"health": 8}, "weapon": {"weapon": "teeth", "damage": 2}, "coward": {}}');
SELECT world.prefab('weir-crayfish', '{
    "name": {"name": "a huge crayfish"}, "type": {"type": "beast"},
    "description": {"text": "As long as a dog, and armoured everywhere that you can see."},
    "health": {"health": 14}, "armour": {"armour": 1}, "weapon": {"weapon": "claws", "damage": 3},
    "level": {"level": 2, "worth": 45}, "ally": {"side": "crayfish"}}');
SELECT world.prefab('drowned-keeper', '{
    "name": {"name": "the drowned keeper", "pronoun": "he"}, "type": {"type": "undead"},
    "description": {"text": "The river kept this one. He wears both boots, and a skin of water that never runs off."},
    "health": {"health": 45, "shield": 10, "shield_regeneration": 2},
    "level": {"level": 3, "worth": 250}, "aggressive": {}}');

SELECT world.spawner('weir/rats', '{water-rat}', 'weir/towpath', population => 3, delay => '30 seconds',
    layers => '[{"strong": 1, "": 3}]');
SELECT world.spawner('weir/crayfish', '{weir-crayfish}', 'weir/walk', population => 2,
    layers => '[{"strong": 1, "": 2}]');
SELECT world.spawner('weir/keeper', '{drowned-keeper}', 'weir/sluice', delay => '5 minutes', wearing => '{weed-axe}');
