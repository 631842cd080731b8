-- The zone ZONE. This file runs again whenever it changes, so keep editing it.
-- Take the "-- " off the examples, and make them your own. Then:
--   rowan content check    tries the file, and changes nothing
--   rowan content apply    puts it into the game
-- An apostrophe in text is written twice. Deleting a line removes nothing: world.remove('ZONE/sack') does.

-- SELECT world.room('ZONE/gate', 'Gate', 'A path leads north.');
-- SELECT world.room('ZONE/yard', 'Yard', 'It''s quiet here.');
-- SELECT world.exit('ZONE/gate', 'north', 'ZONE/yard');

-- Join the zone to a room that you have with another exit, or have new characters begin in it:
-- SELECT world.start('ZONE/gate');

-- SELECT world.thing('ZONE/sack', 'a canvas sack', place => 'ZONE/yard', description => 'Patched twice.');
-- SELECT world.attach('ZONE/sack', 'takeable');
-- SELECT world.attach('ZONE/sack', 'container', '{"capacity": 10}');
