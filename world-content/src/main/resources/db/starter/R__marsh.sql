-- The marsh west of the toll house: open country, with a punt, a handcart and an island.

SELECT world.zone('marsh', reset_every => '30 minutes', only_when_empty => true);

SELECT world.country('marsh/levels', 'The Levels',
    'The road gives up here, and the sky takes over. A causeway runs west between reed beds to a mere, and out on '
    'the mere something has been built. Each direction is one step; the map shows what is in sight.',
    width => 24, height => 13);

SELECT world.terrain('marsh/grass', 'marsh/levels', '.', 'wet grass');
SELECT world.terrain('marsh/causeway', 'marsh/levels', '=', 'causeway',
    'It is made of bundled sticks, laid on older bundled sticks.');
SELECT world.terrain('marsh/reeds', 'marsh/levels', '"', 'reeds',
    'They stand over your head and discuss you.', crossed_by => '{land, water}');
SELECT world.terrain('marsh/mere', 'marsh/levels', '~', 'deep water', crossed_by => '{water}');
SELECT world.terrain('marsh/thorn', 'marsh/levels', '#', 'blackthorn', crossed_by => '{}');

SELECT world.paint('marsh/ground', 'marsh/levels', 0, 0, '
    " " " " ~ ~ ~ ~ ~ ~ " " " " . . . . # # # # # #
    " " ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ " " " . . . . . # # # #
    " ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ " " " . . . . . . # #
    ~ ~ ~ ~ " " ~ ~ ~ ~ ~ ~ ~ ~ " " " . . . . . . #
    ~ ~ ~ " . . . ~ ~ ~ ~ ~ ~ ~ ~ " " " " . . . . #
    ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ " " " " " . . . .
    ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ = = = = = = = = = =
    ~ ~ ~ " . . " ~ ~ ~ ~ ~ ~ ~ ~ " " " " . . . . .
    ~ ~ ~ ~ " ~ ~ ~ ~ ~ ~ ~ ~ ~ " " " . . . . . . #
    " ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ " " . . . ~ ~ . . . #
    . " ~ ~ ~ ~ ~ ~ ~ ~ ~ " " " . . . " ~ ~ " . # #
    . . " " " ~ ~ ~ " " " " . . . . . . " " . . # #
    . . . . " " " " " . . . . . . . . . . . # # # #');

SELECT world.gateway('marsh/levels', 23, 6, 'east', 'house/gate');

SELECT world.place(world.thing('marsh/handcart', 'a handcart', nouns => '{handcart, cart}',
    description => 'It has carried eels, and remembers them.'), 'marsh/levels', 21, 7);
SELECT world.attach('marsh/handcart', 'driver', '{"seats": 2, "speed": 2}');

SELECT world.place(world.thing('marsh/punt', 'a tarred punt', nouns => '{punt, boat}',
    description => 'Flat, black, and dry in places. The pole is chained to it.'), 'marsh/levels', 13, 6);
SELECT world.attach('marsh/punt', 'driver'), world.attach('marsh/punt', 'travel', '{"modes": ["water"]}');

-- A second way over, for whoever finds that the punt is on the far side.
SELECT world.place(world.thing('marsh/trunk', 'a floating willow trunk', nouns => '{trunk, log}',
    description => 'Somebody has worn the bark off it in one place, by sitting.'), 'marsh/levels', 13, 8);
SELECT world.attach('marsh/trunk', 'driver', '{"seats": 1, "speed": 0.5}'),
       world.attach('marsh/trunk', 'travel', '{"modes": ["water"]}');

SELECT world.place(world.thing('marsh/millstone', 'an upright millstone',
    description => 'It stands on its rim, facing the mere. One push would do it.'), 'marsh/levels', 20, 8);
SELECT world.attach('marsh/millstone', 'obstacle'), world.attach('marsh/millstone', 'velocity');
SELECT world.trigger('marsh/push-millstone', 'push', 'marsh/millstone',
    world.then_tell('You lean on the millstone, and it leans west.', others => '{Actor} leans on the millstone.'),
    world.then_set('marsh/millstone', 'velocity', 'dx', -1));

SELECT world.room('marsh/hide', 'Eel-Catcher''s Hide',
    'A basket big enough to live in, and somebody has. Slits in the wicker look out on every side at water. '
    'An eel run, greased by long use, goes down through the floor and does not look as if it comes back.');
SELECT world.gateway('marsh/levels', 5, 6, 'in', 'marsh/hide');
-- Nobody is marooned if the boats have gone.
SELECT world.exit('marsh/hide', 'down', 'marsh/levels', two_way => false);
SELECT world.attach(world.portal('marsh/hide', 'down'), 'portal', '{"to_x": 15, "to_y": 5}');
SELECT world.thing('marsh/tally', 'a tally stick', place => 'marsh/hide');
SELECT world.attach('marsh/tally', 'takeable'), world.attach('marsh/tally', 'readable',
    '{"text": "One side is headed EELS and has nine notches. The other is headed BOOTS and has fourteen."}');
