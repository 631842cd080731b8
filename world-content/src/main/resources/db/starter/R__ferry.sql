-- The ferry landing: a few rooms and things to try the first commands on.

SELECT world.room('ferry/landing', 'Ferry Landing',
    'Black planks run out over a slow brown river and stop. The ferry is on the far side, where it usually is. '
    'A lane climbs north between hedges, and a hut leans against the bank to the east.');
SELECT world.room('ferry/hut', 'Ferryman''s Hut',
    'One room, tarred inside and out. The ferryman has left in a hurry, or has always lived like this.');
SELECT world.room('ferry/lane', 'Sunken Lane',
    'Feet and cartwheels have worn the lane so deep that the hedges meet overhead. The river glints to the south.');

SELECT world.start('ferry/landing');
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
