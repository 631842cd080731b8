-- The toll house: where everyone begins. Find a way in, find a light, find what is under the rug.

SELECT world.zone('house', reset_every => '15 minutes');

-- Outside ---------------------------------------------------------------------------------------------------------

SELECT world.start(world.room('house/gate', 'Before the Toll House',
    'The road has been charged for here since before it went anywhere. The toll house stands to the north, '
    'eight-sided and shut, with boards across its door. A path edges round it to the east, a lane '
    'drops south towards the river, and westward the road gives up in marsh.'));
SELECT world.room('house/path', 'Nettle Path',
    'The path squeezes between the house and a bank of nettles that have had a good year. Low in the wall is '
    'the mouth of a coal chute. The road lies west, and a yard opens to the north.');
SELECT world.room('house/yard', 'Back Yard',
    'Flagstones, a pump, and a washing line with one peg on it. The house has no back door, but it has '
    'a kitchen window at a convenient height. The path leads south.');

SELECT world.exit('house/gate', 'south', 'ferry/lane');
SELECT world.exit('house/gate', 'east', 'house/path');
SELECT world.exit('house/path', 'north', 'house/yard');

SELECT world.thing('house/house', 'the toll house', nouns => '{house, wall, roof}',
    description => 'It was given eight sides so that nobody could creep past. It has the air of still trying.');
SELECT world.attach('house/house', 'presence', '{"places": ["house/gate", "house/path", "house/yard"]}');
SELECT world.trigger('house/enter-house', 'enter', 'house/house',
    world.then_refuse('The door is boarded up. There may be a window that is not.'));

SELECT world.thing('house/ground', 'the ground', nouns => '{ground, floor, road, flagstone}',
    description => 'Much walked on, and bearing up.');
SELECT world.attach('house/ground', 'presence', '{"places": ["house"]}');

SELECT world.thing('house/door', 'the boarded door', nouns => '{door, board, nail}', adjectives => '{boarded, front}',
    description => 'Five boards and some two hundred nails. Whoever did it was paid by the nail.');
SELECT world.attach('house/door', 'presence', '{"places": ["house/gate", "house/parlour"]}');
SELECT world.trigger('house/door-' || deed, deed, 'house/door',
    world.then_refuse('The boards do not stir. Houses have other holes in them.'))
FROM unnest(ARRAY['open', 'enter', 'take', 'push', 'pull', 'move']) AS deed;
SELECT world.trigger('house/walk-into-door', 'go', 'house/gate',
    world.if_going('north'),
    world.then_refuse('The door is boarded up. The path to the east looks more hopeful.'));

SELECT world.trigger('house/knock', 'knock', 'house/door',
    world.then_tell('You knock. The whole house listens.', others => '{Actor} knocks on the boards.'),
    world.then_wait('3 seconds'),
    world.then_announce('Somewhere under the house, something knocks back.'));

SELECT world.trigger('house/listen', 'listen', 'house/cellar',
    world.then_tell('A long way down, someone is counting.'));

SELECT world.thing('house/mailbox', 'a tin mailbox', place => 'house/gate', nouns => '{mailbox, box, letterbox}',
    description => 'Once red. It has a lid like a sulking lip.');
SELECT world.attach('house/mailbox', 'notable', '{"text": "A tin mailbox leans on the gatepost."}');
SELECT world.attach('house/mailbox', 'container', '{"capacity": 5}');
SELECT world.attach('house/mailbox', 'openable');

SELECT world.thing('house/leaflet', 'a damp leaflet', place => 'house/mailbox', nouns => '{leaflet, notice, mail}');
SELECT world.attach('house/leaflet', 'takeable');
SELECT world.attach('house/leaflet', 'readable', jsonb_build_object('text',
    E'TO THE OCCUPIER, OR WHOEVER IS READING THEIR POST\n'
    'The parish notes that the tollkeeper has not been seen since spring, and nor have the tolls. '
    'Persons wishing to help are asked to examine things, open things, and move whatever looks as if it would '
    'rather not be moved. The parish does not supply lamps.'));

SELECT world.thing('house/nettles', 'some nettles', place => 'house/path', nouns => '{nettle, bank}',
    description => 'Shoulder high, and leaning in.');
SELECT world.trigger('house/nettles-' || deed, deed, 'house/nettles',
    world.then_refuse('They sting. You had been told that they would.', others => '{Actor} is stung by the nettles.'))
FROM unnest(ARRAY['take', 'touch']) AS deed;

SELECT world.thing('house/chute', 'the coal chute', nouns => '{chute, mouth}',
    description => 'An iron flap, hinged so that it lets things out of the cellar and nothing in.');
SELECT world.attach('house/chute', 'presence', '{"places": ["house/path", "house/cellar"]}');

SELECT world.thing('house/pump', 'an iron pump', place => 'house/yard', nouns => '{pump, water}',
    description => 'It drips, to show willing. You could drink here, or fill something.');
SELECT world.attach('house/pump', 'drinkable', '{"portions": null}');

SELECT world.thing('house/line', 'the washing line', place => 'house/yard', nouns => '{line, peg}',
    description => 'The peg is holding on to nothing, very firmly.');

-- The window is one thing seen from two rooms. Opening it fires the value changers that enable the way through.
SELECT world.door('house/window', 'the kitchen window', 'house/yard', 'in', 'house/kitchen', enabled => false,
    description => 'A sash window, with a catch that was broken by an expert.');
SELECT world.value_changer('house/way-in', world.portal('house/yard', 'in'), 'portal', 'is_enabled', true);
SELECT world.value_changer('house/way-out', world.portal('house/kitchen', 'out'), 'portal', 'is_enabled', true);
SELECT world.trigger('house/window-opened', 'opened', 'house/window',
    world.then_fire('house/way-in'),
    world.then_fire('house/way-out'),
    world.then_tell('The sash goes up with a shriek, leaving a gap that you could climb through.'));
SELECT world.trigger('house/window-closed', 'closed', 'house/window',
    world.then_disable('house/yard', 'in'),
    world.then_disable('house/kitchen', 'out'));

-- Inside ----------------------------------------------------------------------------------------------------------

SELECT world.room('house/kitchen', 'Kitchen',
    'A wedge of a room, as they all must be in an eight-sided house. Someone packed a lunch at the table and '
    'did not take it. The window looks on the yard, the parlour is to the south, and a ladder goes up.');
SELECT world.room('house/parlour', 'Parlour',
    'One armchair faces the back of the boarded door, like a judge. Daylight comes in between the boards in '
    'slices. The kitchen is to the north.');
SELECT world.room('house/loft', 'Loft',
    'Eight rafters meet overhead in a knot that the carpenter must have lain awake over. The ladder goes down.');
SELECT world.room('house/cellar', 'Cellar',
    'Cold brick, and a smell of coal and pennies. Chalk marks cover one wall. Steps climb to the trapdoor, '
    'and a coal chute slopes out towards a thread of daylight. In the corner, a far older stair goes down.');
SELECT world.attach('house/cellar', 'dark');

SELECT world.exit('house/kitchen', 'south', 'house/parlour');
SELECT world.exit('house/kitchen', 'up', 'house/loft');
-- So that nobody is trapped when the trapdoor is shut over them.
SELECT world.exit('house/cellar', 'chute', 'house/path', two_way => false);

SELECT world.thing('house/ladder', 'the ladder', description => 'Every other rung can be trusted.');
SELECT world.attach('house/ladder', 'presence', '{"places": ["house/kitchen", "house/loft"]}');
SELECT world.attach(portal, 'portal', '{"door_id": "house/ladder"}')
FROM unnest(ARRAY[world.portal('house/kitchen', 'up'), world.portal('house/loft', 'down')]) AS portal;

SELECT world.thing('house/table', 'a three-cornered table', place => 'house/kitchen',
    description => 'Made to fit the room, and fit for nowhere else.');
SELECT world.attach('house/table', 'container', '{"capacity": 60, "is_surface": true}');

SELECT world.thing('house/sack', 'a hessian sack', place => 'house/table', nouns => '{sack, bag, lunch}',
    description => 'Stencilled NOT TOLLS. It smells of cheese.');
SELECT world.attach('house/sack', 'container', '{"capacity": 12}');
SELECT world.attach('house/sack', 'openable');
SELECT world.trigger('house/smell', 'smell', 'house/sack', world.then_tell('Cheese, with onion coming up behind.'));
SELECT world.thing('house/pasty', 'a cheese pasty', place => 'house/sack', nouns => '{pasty, food}',
    description => 'Built to outlast the journey, and possibly the traveller.');
SELECT world.attach('house/pasty', 'eatable', '{"portions": 2}');
SELECT world.attach('house/pasty', 'containable', '{"size": 2}');
SELECT world.attach(world.thing('house/onion' || n, 'a pickled onion', place => 'house/sack',
    description => 'It looks back at you.'), 'eatable')
FROM generate_series(1, 2) AS n;
SELECT world.trigger('house/onion' || n || '-eaten', 'eaten', 'house/onion' || n,
    world.then_tell('For a moment you can see through time.', others => '{Actor}''s eyes water.'))
FROM generate_series(1, 2) AS n;

SELECT world.thing('house/bottle', 'a green bottle', place => 'house/table', nouns => '{bottle, water}',
    description => 'It once held something better than water.');
SELECT world.attach('house/bottle', 'drinkable', '{"portions": 3, "capacity": 3}');
SELECT world.attach('house/bottle', 'containable', '{"size": 3}');

SELECT world.thing('house/armchair', 'the armchair', place => 'house/parlour', nouns => '{armchair, chair}',
    description => 'It has kept the tollkeeper''s shape for him.');
SELECT world.attach('house/armchair', 'container', '{"capacity": 30, "is_surface": true}');

SELECT world.thing('house/lamp', 'a storm lamp', place => 'house/armchair', nouns => '{lamp, lantern, light}',
    description => 'Dented but full, with a flint wheel for lighting it.');
SELECT world.attach('house/lamp', 'light');
SELECT world.attach('house/lamp', 'switchable');
SELECT world.attach('house/lamp', 'containable', '{"size": 4}');

-- Until the rug is moved, the trapdoor is present only from below.
SELECT world.door('house/trapdoor', 'an oak trapdoor', 'house/parlour', 'down', 'house/cellar', enabled => false,
    description => 'The ring is bright with use.');
SELECT world.thing('house/trapdoor', nouns => '{trapdoor, hatch, ring}', adjectives => '{oak, trap, door}');
SELECT world.attach('house/trapdoor', 'presence', '{"places": ["house/cellar"]}');

SELECT world.thing('house/rug', 'a rag rug', place => 'house/parlour', nouns => '{rug, carpet, mat}',
    description => 'Hooked from strips of old uniform, and heavy enough to need dragging.');
SELECT world.attach('house/rug', 'notable', '{"text": "A rag rug lies very squarely in the middle of the floor."}');
SELECT world.trigger('house/rug-' || deed, deed, 'house/rug',
    world.unless(world.if_in('house/trapdoor', 'house/parlour')),
    world.then_tell('You drag the rug aside. Under it is a trapdoor.',
                    others => '{Actor} drags the rug aside, uncovering a trapdoor.'),
    world.then_set('house/trapdoor', 'presence', 'places', ARRAY['house/parlour', 'house/cellar']),
    world.then_set('house/rug', 'notable', 'text', 'A rag rug lies rucked against the wall.'),
    world.then_enable('house/parlour', 'down'),
    world.then_enable('house/cellar', 'up'))
FROM unnest(ARRAY['move', 'pull', 'push']) AS deed;
SELECT world.trigger('house/rug-' || deed || '-again', deed, 'house/rug',
    world.if_in('house/trapdoor', 'house/parlour'),
    world.then_refuse('The rug has been moved already, and had only the one secret.'))
FROM unnest(ARRAY['move', 'pull', 'push']) AS deed;
SELECT world.trigger('house/rug-take', 'take', 'house/rug',
    world.then_refuse('It is too heavy to carry, though not to move.'));
SELECT world.trigger('house/trapdoor-covered', 'open', 'house/trapdoor',
    world.unless(world.if_in('house/trapdoor', 'house/parlour')),
    world.then_refuse('Something heavy is lying on it. There is always the chute.'));

SELECT world.thing('house/hat', 'a tollkeeper''s hat', place => 'house/loft', nouns => '{hat, cap}',
    description => 'Tall, glazed, and meant to be seen from a galloping horse.');
SELECT world.attach('house/hat', 'wearable', '{"slot": "head"}');
SELECT world.attach('house/hat', 'containable', '{"size": 3}');

SELECT world.thing('house/jar', 'a pickle jar', place => 'house/loft', description => 'The label says ONIONS.');
SELECT world.attach('house/jar', 'container', '{"capacity": 4, "is_transparent": true}');
SELECT world.attach('house/jar', 'openable');
SELECT world.attach('house/jar', 'containable', '{"size": 3}');
SELECT world.thing('house/key', 'a small iron key', place => 'house/jar', description => 'It smells of vinegar.');

SELECT world.thing('house/rafters', 'the rafters', place => 'house/loft', nouns => '{rafter, knot}',
    description => 'You count them twice, and get eight and then nine.');

SELECT world.thing('house/marks', 'some chalk marks', place => 'house/cellar', nouns => '{mark, chalk, wall}');
SELECT world.attach('house/marks', 'readable', jsonb_build_object('text',
    'A tally of everything that ever paid at the gate: carts, 9,114; sheep, 40,007; bishops, 2. '
    'The last line says: "Came up from below, 1. Would not pay. Going after it."'));

SELECT world.thing('house/strongbox', 'a strongbox', place => 'house/cellar', nouns => '{strongbox, box}',
    description => 'Bolted to the floor, with the parish arms on its lid and a small iron keyhole.');
SELECT world.attach('house/strongbox', 'container', '{"capacity": 20}');
SELECT world.attach('house/strongbox', 'openable');
SELECT world.attach('house/strongbox', 'lockable', '{"key": "house/key"}');
SELECT world.thing('house/token', 'a brass toll token', place => 'house/strongbox',
    description => 'Worn nearly smooth. There is writing round the rim.');
SELECT world.attach('house/token', 'readable', '{"text": "GOOD FOR ONE CROSSING. NO RETURNS."}');

SELECT world.attach('house/' || name, 'takeable')
FROM unnest(ARRAY['sack', 'pasty', 'onion1', 'onion2', 'bottle', 'lamp', 'hat', 'jar', 'key', 'token']) AS name;

-- The rooms' own descriptions mention these.
SELECT world.attach('house/' || name, 'scenery')
FROM unnest(ARRAY['house', 'ground', 'door', 'nettles', 'chute', 'pump', 'line', 'window', 'ladder', 'table',
                  'armchair', 'rafters', 'marks']) AS name;
