-- The ferry landing, down the lane from the toll house.

SELECT world.zone('ferry', reset_every => '20 minutes');

SELECT world.room('ferry/landing', 'Ferry Landing',
    'Black planks run out over a slow brown river and stop. The ferry is on the far side, where it usually is, '
    'under the tower of an abbey; there is a bell to ring for it. '
    'A lane climbs north between hedges, a hut leans against the bank to the east, and a towpath runs west.');
SELECT world.room('ferry/hut', 'Ferryman''s Hut',
    'One room, tarred inside and out. The ferryman has left in a hurry, or has always lived like this.');
SELECT world.room('ferry/lane', 'Sunken Lane',
    'Feet and cartwheels have worn the lane so deep that the hedges meet overhead. The river glints to the south, '
    'a roof shows to the north, and a gap in the hedge leads east.');

SELECT world.exit('ferry/landing', 'east', 'ferry/hut');
SELECT world.exit('ferry/landing', 'north', 'ferry/lane');

SELECT world.thing('ferry/post', 'a mooring post', place => 'ferry/landing',
    description => 'Rope has polished a waist into it.');
SELECT world.attach(world.thing('ferry/pebble' || n, 'a flat pebble', place => 'ferry/landing',
    description => 'Grey, thin, and good for five skips at least.'), 'takeable')
FROM generate_series(1, 3) AS n;
SELECT world.attach(world.thing('ferry/mug', 'a tin mug', place => 'ferry/hut',
    description => 'A brown ring marks every level at which tea has been forgotten.'), 'takeable');
SELECT world.attach(world.thing('ferry/rope', 'a coil of rope', place => 'ferry/hut',
    description => 'Stiff with river water.'), 'takeable');

SELECT world.thing('ferry/river', 'the river', nouns => '{river, water}',
    description => 'The colour of strong tea, and in no more of a hurry than the ferry.');
SELECT world.attach('ferry/river', 'presence', '{"places": ["ferry"]}');
SELECT world.attach('ferry/river', 'scenery');

SELECT world.attach(world.thing('ferry/boat', 'the ferry', place => 'ferry/landing', nouns => '{ferry, boat}',
    description => 'A flat black shape under the far willows. Nobody is in it.'), 'scenery');

SELECT world.thing('ferry/bell', 'a ship''s bell', place => 'ferry/landing',
    description => 'Green with weather. RING ONCE is cast into the lip.');
SELECT world.attach('ferry/bell', 'notable', '{"text": "A ship''s bell hangs from a gibbet of driftwood."}');
