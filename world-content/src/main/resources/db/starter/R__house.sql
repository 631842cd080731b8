-- The toll house: where everyone begins. Find a way in, find a light, find what is under the rug.
-- Whatever a newcomer needs comes from a spawner and progress is kept in marks, so nobody can spoil it for the next.

SELECT world.zone('house', reset_every => '15 minutes', only_when_empty => true);

-- The gate --------------------------------------------------------------------------------------------------------

SELECT world.start(world.room('house/gate', 'Before the Toll House',
    'The road has been charged for here since before it went anywhere. The toll house stands to the north, '
    'eight-sided and shut, with boards across its door. A path edges round it to the east, a lane '
    'drops south towards the river, and westward the road gives up in marsh.'));
SELECT world.exit('house/gate', 'south', 'ferry/lane');

SELECT world.backdrop('house/house', 'the toll house', '{house/gate, house/path, house/yard, house/garden}',
    'It was given eight sides so that nobody could creep past. It has the air of still trying.', '{house, wall, roof}');
SELECT world.trigger('house/enter-house', 'enter', 'house/house',
    world.then_refuse('The door is boarded up. There may be a window that is not.'));
SELECT world.backdrop('house/ground', 'the ground', '{house}', 'Much walked on, and bearing up.',
    '{ground, floor, road, path, flagstone, brick}');
SELECT world.scenery('house/gate', 'the gatepost',
    'The gate itself went for firewood. Carters still slow down for it.', '{gatepost, gate, post}');
SELECT world.scenery('house/gate', 'the country round about',
    'Southward, hedges close over a lane and the river shows between them. Westward it is all reeds and sky.',
    '{country, lane, river, marsh}');

SELECT world.backdrop('house/door', 'the boarded door', '{house/gate, house/parlour}',
    'Five boards and some two hundred nails. Whoever did it was paid by the nail.', '{door, board, nail}');
SELECT world.thing('house/door', adjectives => '{boarded, front}');
SELECT world.trigger('house/door-' || deed, deed, 'house/door',
    world.then_refuse('The boards do not stir. Houses have other holes in them.'))
FROM unnest(ARRAY['open', 'enter', 'take', 'remove', 'push', 'pull', 'move', 'break']) AS deed;
SELECT world.trigger('house/walk-into-door', 'go', 'house/gate',
    world.if_going('north'),
    world.then_refuse('The door is boarded up. The path to the east looks more hopeful.'));
SELECT world.trigger('house/knock', 'knock', 'house/door',
    world.then_tell('You knock. The whole house listens.', others => '{Actor} knocks on the boards.'),
    world.then_wait('3 seconds'),
    world.then_announce('Somewhere under the house, something knocks back.'));

SELECT world.thing('house/mailbox', 'a tin mailbox', place => 'house/gate', nouns => '{mailbox, box, letterbox, lid}',
    description => 'Once red. It has a lid like a sulking lip, and the parish keeps it well supplied.');
SELECT world.attach_all('house/mailbox', '{"container": {"capacity": 5}, "openable": {},
    "notable": {"text": "A tin mailbox leans on the gatepost."}}');

SELECT world.prefab('parish-leaflet', jsonb_build_object(
    'name', '{"name": "a damp leaflet"}'::jsonb, 'noun', '{"words": ["leaflet", "mail", "letter"]}'::jsonb,
    'takeable', '{}'::jsonb, 'readable', jsonb_build_object('text',
        E'TO THE OCCUPIER, OR WHOEVER IS READING THEIR POST\n'
        'The parish notes that the tollkeeper has not been seen since spring, and nor have the tolls. '
        'Persons wishing to help are asked to examine things, open things, and move whatever looks as if it would '
        'rather not be moved. The parish does not supply lamps.')));
SELECT world.spawner('house/leaflets', '{parish-leaflet}', 'house/mailbox', delay => '2 seconds');

-- Round the back --------------------------------------------------------------------------------------------------

SELECT world.room('house/path', 'Nettle Path',
    'The path squeezes between the house and a bank of nettles that have had a good year. Low in the wall is '
    'the mouth of a coal chute. The road lies west, and a yard opens to the north.');
SELECT world.exit('house/gate', 'east', 'house/path');

SELECT world.scenery('house/path', 'some nettles', 'Shoulder high, and leaning in.', '{nettle, bank}');
SELECT world.trigger('house/nettles-' || deed, deed, 'house/path.nettles',
    world.then_refuse('They sting. You had been told that they would.', others => '{Actor} is stung by the nettles.'))
FROM unnest(ARRAY['take', 'touch']) AS deed;
SELECT world.backdrop('house/chute', 'the coal chute', '{house/path, house/cellar}',
    'An iron flap, hinged so that it lets things out of the cellar and nothing in.', '{chute, mouth, flap, coal}');
SELECT world.trigger('house/chute-' || deed, deed, 'house/chute', world.if_in('@actor', 'house/path'),
    world.then_refuse('The flap opens only from inside. Try the yard, to the north.'))
FROM unnest(ARRAY['enter', 'open', 'push', 'pull', 'move', 'break']) AS deed;

SELECT world.room('house/yard', 'Back Yard',
    'Flagstones, a pump, and a washing line with one peg on it. The house has no back door, but it has '
    'a kitchen window at a convenient height. The path leads south, and there is a garden to the east.');
SELECT world.exit('house/path', 'north', 'house/yard');

SELECT world.attach(world.scenery('house/yard', 'an iron pump',
    'It drips, to show willing. You could drink here, or fill something.', '{pump, water, handle}'),
    'drinkable', '{"portions": null}');
SELECT world.scenery('house/yard', 'the washing line', 'The peg is holding on to nothing, very firmly.', '{line, peg}');

-- The window is one thing seen from two rooms. Opening it fires the value changers that enable the way through.
SELECT world.door('house/window', 'the kitchen window', 'house/yard', 'in', 'house/kitchen', enabled => false,
    description => 'A sash window, with a catch that was broken by an expert.');
SELECT world.attach(world.thing('house/window', nouns => '{window, sash, catch}'), 'scenery');
SELECT world.value_changer('house/way-in', world.portal('house/yard', 'in'), 'portal', 'is_enabled', true);
SELECT world.value_changer('house/way-out', world.portal('house/kitchen', 'out'), 'portal', 'is_enabled', true);
SELECT world.trigger('house/window-opened', 'opened', 'house/window',
    world.then_fire('house/way-in'),
    world.then_fire('house/way-out'),
    world.then_tell('The sash goes up with a shriek, leaving a gap that you could climb through.'));
SELECT world.trigger('house/window-break', 'break', 'house/window',
    world.then_refuse('There is no need. It will `open`.'));
SELECT world.trigger('house/window-closed', 'closed', 'house/window',
    world.then_disable('house/yard', 'in'),
    world.then_disable('house/kitchen', 'out'));

SELECT world.room('house/garden', 'Tollkeeper''s Garden',
    'The beans have reached the tops of their poles and gone on without them. A scarecrow stands among the bolted '
    'lettuces with one arm held out, palm up. The yard is west, and a cinder track ends at a privy to the east.');
SELECT world.exit('house/yard', 'east', 'house/garden');
SELECT world.scenery('house/garden', 'the beans', 'Sown in spring by a man who expected to pick them.',
    '{bean, pole, lettuce, garden}');
SELECT world.scenery('house/garden', 'the privy', 'A small copy of the house, for a single occupant.',
    '{privy, track, cinder}');
SELECT world.scenery('house/garden', 'a scarecrow',
    'It wears the second-best uniform. The sleeve has a deep cuff, of the sort that things get lost in.',
    '{scarecrow, arm, palm, uniform, sleeve, cuff}');
SELECT world.trigger('house/cuff-' || deed, deed, 'house/garden.scarecrow',
    world.unless(world.if_marked('house/robbed the scarecrow')),
    world.then_mark('house/robbed the scarecrow'), world.then_pay(3),
    world.then_refuse('Three coins slide out of the cuff, and you pocket them. The crows have been paying.'))
FROM unnest(ARRAY['search', 'shake', 'move', 'pull', 'push']) AS deed;

SELECT world.room('house/privy', 'Privy',
    'This has eight sides too. A wren has built behind the door, and a sheaf of official letters hangs on a nail. '
    'The garden is west.');
SELECT world.exit('house/garden', 'east', 'house/privy');
SELECT world.scenery('house/privy', 'a wren', 'She weighs as much as a coin, and would like you to leave.',
    '{wren, nest, door}');
SELECT world.attach(world.scenery('house/privy', 'a sheaf of letters', 'Torn into squares. The top one can be read.',
    '{sheaf, letter, nail, paper}'), 'readable', jsonb_build_object('text',
    '"...ird and final notice. Your parish is three hundred years in arr... ...shall be obliged to call in pers..." '
    'The paper is wet, and has been since it came.'));

-- Indoors ---------------------------------------------------------------------------------------------------------

SELECT world.room('house/kitchen', 'Kitchen',
    'A wedge of a room, as they all must be in an eight-sided house. Someone packed a sack at the table and '
    'did not take it. The window looks on the yard, the parlour is to the south, a bedroom is west, and a ladder '
    'goes up.');

SELECT world.thing('house/table', 'a three-cornered table', place => 'house/kitchen',
    description => 'Made to fit the room, and fit for nowhere else.');
SELECT world.attach_all('house/table', '{"scenery": {}, "container": {"capacity": 60, "is_surface": true}}');

SELECT world.thing('house/sack', 'a hessian sack', place => 'house/table', nouns => '{sack, bag}',
    description => 'Stencilled NOT TOLLS. It smells of cheese.');
SELECT world.attach_all('house/sack', '{"takeable": {}, "container": {"capacity": 12}, "openable": {}}');
SELECT world.trigger('house/smell', 'smell', 'house/sack', world.then_tell('Cheese, with onion coming up behind.'));
SELECT world.thing('house/pasty', 'a cheese pasty', place => 'house/sack', nouns => '{pasty, food, lunch}',
    description => 'Built to outlast the journey, and possibly the traveller.');
SELECT world.attach_all('house/pasty', '{"takeable": {}, "eatable": {"portions": 2}, "containable": {"size": 2}}');

SELECT world.prefab('pickled-onion', '{"name": {"name": "a pickled onion"}, "takeable": {}, "eatable": {},
    "description": {"text": "It looks back at you."}}');
SELECT world.thing('house/onion' || n, place => 'house/sack', prefabs => '{pickled-onion}')
FROM generate_series(1, 2) AS n;
SELECT world.trigger('house/onion-eaten', 'eaten', 'prefab/pickled-onion',
    world.then_tell('Your ears ring, and you remember being four.', others => '{Actor}''s eyes water.'));

SELECT world.thing('house/bottle', 'a green bottle', place => 'house/table', nouns => '{bottle, water}',
    description => 'It once held something better than water.');
SELECT world.attach_all('house/bottle', '{"takeable": {}, "drinkable": {"portions": 3, "capacity": 3},
    "containable": {"size": 3}}');

SELECT world.room('house/bedroom', 'Bedroom',
    'The bed has been cut to a point at the foot. Beside it a candle end stands on a diary, and under it is one '
    'slipper. The kitchen is east.');
SELECT world.exit('house/kitchen', 'west', 'house/bedroom');
SELECT world.scenery('house/bedroom', 'the bed', 'Made, with the corners mitred. He did not leave in a panic.');
SELECT world.scenery('house/bedroom', 'a slipper', 'The left.');
SELECT world.scenery('house/bedroom', 'a candle end', 'All wax and no wick. The lamp is in the parlour.', '{candle}');
SELECT world.attach(world.scenery('house/bedroom', 'a diary', 'It falls open at the last page.', '{diary, book}'),
    'readable', jsonb_build_object('text',
    E'Monday. Two carts. Lost strongbox key again; had a dozen cut, and pickled them in the loft.\n'
    'Tuesday. Wet footprints in the parlour, coming from under the rug. Very evenly spaced.'));

SELECT world.room('house/loft', 'Loft',
    'Eight rafters meet overhead in a knot that the carpenter must have lain awake over. The ladder goes down to '
    'the kitchen, and up through the knot to a cupola.');
SELECT world.exit('house/kitchen', 'up', 'house/loft');
SELECT world.backdrop('house/ladder', 'the ladder', '{house/kitchen, house/loft, house/cupola}',
    'Every other rung can be trusted.', '{ladder, rung}');
SELECT world.scenery('house/loft', 'the rafters', 'You count them twice, and get eight and then nine.',
    '{rafter, knot}');

SELECT world.thing('house/hat', 'a tollkeeper''s hat', place => 'house/loft', nouns => '{hat, cap}',
    description => 'Tall, glazed, and meant to be seen from a galloping horse.');
SELECT world.attach_all('house/hat', '{"takeable": {}, "wearable": {"slot": "head"}, "containable": {"size": 3}}');

SELECT world.thing('house/jar', 'a pickle jar', place => 'house/loft',
    description => 'The label says ONIONS. Old vinegar has glued it to the boards.');
SELECT world.attach_all('house/jar', '{"container": {"capacity": 4, "is_transparent": true}, "openable": {}}');
SELECT world.prefab('strongbox-key', '{"name": {"name": "a small iron key"}, "takeable": {},
    "description": {"text": "It smells of vinegar."}}');
SELECT world.spawner('house/keys', '{strongbox-key}', 'house/jar', delay => '2 seconds');

SELECT world.room('house/cupola', 'Cupola',
    'Eight panes of rippled glass, and the whole parish swimming in them. The river lies along the south like a '
    'dropped ribbon, with an abbey standing in it up to the knees. There is a dark wood to the north, chimney smoke '
    'to the northeast, and in the west the shine of the marsh. The ladder goes down.');
SELECT world.exit('house/loft', 'up', 'house/cupola');
SELECT world.scenery('house/cupola', name, description, nouns::text[]) FROM (VALUES
    ('the panes', 'A name is scratched on each, one for every tollkeeper. There are no panes left.', '{pane, glass}'),
    ('the river', 'From here you can see that it goes out of its way to pass the parish.', '{river, parish, view}'),
    ('the abbey', 'St Osyth-in-the-Water. Daylight shows through the belfry, where a bell should be.', '{abbey}'),
    ('the wood', 'Mortmain Wood, beyond the orchard. The rooks fly round it.', '{wood}'),
    ('the smoke', 'That is Much Owing, the village, getting its dinner.', '{smoke, chimney, village}'),
    ('the marsh', 'Reeds, a mere, and an island. Something small and square is drifting about.', '{marsh, shine}')
) AS sights (name, description, nouns);
SELECT world.attach(world.portal(room, direction), 'portal', '{"door_id": "house/ladder"}')
FROM (VALUES ('house/kitchen', 'up'), ('house/loft', 'down'), ('house/cupola', 'down')) AS climbs (room, direction);

SELECT world.room('house/parlour', 'Parlour',
    'One armchair faces the back of the boarded door, like a judge. Daylight comes in between the boards in '
    'slices. The kitchen is to the north, and the toll office west.');
SELECT world.exit('house/kitchen', 'south', 'house/parlour');

SELECT world.thing('house/armchair', 'the armchair', place => 'house/parlour', nouns => '{armchair, chair, cushion}',
    description => 'It has kept the tollkeeper''s shape for him. He confiscated a great many lamps in his time, and '
                   'they keep working up from behind the cushion.');
SELECT world.attach_all('house/armchair', '{"scenery": {}, "container": {"capacity": 30, "is_surface": true}}');
SELECT world.prefab('storm-lamp', '{"name": {"name": "a storm lamp"}, "noun": {"words": ["lamp", "lantern", "light"]},
    "takeable": {}, "light": {}, "switchable": {}, "containable": {"size": 4},
    "description": {"text": "Dented but full, with a flint wheel for lighting it. It is stamped PARISH PROPERTY."}}');
SELECT world.spawner('house/lamps', '{storm-lamp}', 'house/armchair', delay => '2 seconds');
SELECT world.trigger('house/another-lamp', 'spawned', 'prefab/storm-lamp',
    world.then_announce('Another lamp works its way up from behind the armchair''s cushion.', 'house/parlour'));

-- Until the rug is moved, the trapdoor is present only from below.
SELECT world.door('house/trapdoor', 'an oak trapdoor', 'house/parlour', 'down', 'house/cellar', enabled => false,
    description => 'The ring is bright with use.');
SELECT world.thing('house/trapdoor', nouns => '{trapdoor, hatch, ring}', adjectives => '{oak, trap, door}');
SELECT world.attach('house/trapdoor', 'presence', '{"places": ["house/cellar"]}');

SELECT world.thing('house/rug', 'a rag rug', place => 'house/parlour', nouns => '{rug, carpet, mat}',
    description => 'Hooked from strips of old uniform. It has a lump in the middle, and could be moved.');
SELECT world.attach('house/rug', 'notable', '{"text": "A rag rug lies very squarely in the middle of the floor."}');
SELECT world.trigger('house/rug-' || deed, deed, 'house/rug',
    world.unless(world.if_in('house/trapdoor', 'house/parlour')),
    world.then_tell('You drag the rug aside. Under it is a trapdoor.',
                    others => '{Actor} drags the rug aside, uncovering a trapdoor.'),
    world.then_set('house/trapdoor', 'presence', 'places', ARRAY['house/parlour', 'house/cellar']),
    world.then_set('house/rug', 'notable', 'text', 'A rag rug lies rucked against the wall.'),
    world.then_set('house/rug', 'description', 'text', 'Hooked from strips of old uniform, and out of the way.'),
    world.then_enable('house/parlour', 'down'),
    world.then_enable('house/cellar', 'up'))
FROM unnest(ARRAY['move', 'pull', 'push']) AS deed;
SELECT world.trigger('house/rug-' || deed || '-again', deed, 'house/rug',
    world.if_in('house/trapdoor', 'house/parlour'),
    world.then_refuse('The rug has been moved already, and had only the one secret.'))
FROM unnest(ARRAY['move', 'pull', 'push']) AS deed;
SELECT world.trigger('house/rug-take', 'take', 'house/rug',
    world.then_refuse('It is too heavy to carry, though not to move.'));
SELECT world.trigger('house/rug-search', 'search', 'house/rug',
    world.unless(world.if_in('house/trapdoor', 'house/parlour')),
    world.then_refuse('There is a hard lump under the middle. You would have to move the rug.'));
SELECT world.trigger('house/trapdoor-covered', 'open', 'house/trapdoor',
    world.unless(world.if_in('house/trapdoor', 'house/parlour')),
    world.then_refuse('Something heavy is lying on it. There is always the chute.'));

SELECT world.trigger('house/trapdoor-' || deed, deed, 'house/trapdoor',
    world.if_in('house/trapdoor', 'house/parlour'), world.if_field('house/trapdoor', 'openable', 'is_open', '=', false),
    world.then_set('house/trapdoor', 'openable', 'is_open', true),
    world.then_tell('You heave the trapdoor open.', others => '{Actor} heaves the trapdoor open.'))
FROM unnest(ARRAY['pull', 'push', 'move']) AS deed;

SELECT world.room('house/office', 'Toll Office',
    'A stool, a shuttered hatch, and a counter worn into a dish by pennies. The table of tolls takes up the whole '
    'of one wall. The parlour is east.');
SELECT world.exit('house/parlour', 'west', 'house/office');
SELECT world.scenery('house/office', 'the stool', 'High enough to look a carter in the eye.');
SELECT world.scenery('house/office', 'the hatch', 'Nailed up from outside, by the same enthusiast.',
    '{hatch, shutter}');
SELECT world.scenery('house/office', 'the counter', 'The dish is full of river water. The roof is sound.',
    '{counter, dish}');
SELECT world.attach(world.scenery('house/office', 'the table of tolls', 'White on black, and much amended.',
    '{table, toll, wall}'), 'readable', jsonb_build_object('text',
    E'For every cart, 4. For every score of sheep, 3. For a bishop, 2, or with sheep, 4.\n'
    'Funerals free, one way. NO OTHER EXEMPTIONS, whatever direction the party may come from.'));

-- The cellar ------------------------------------------------------------------------------------------------------

SELECT world.room('house/cellar', 'Cellar',
    'Cold brick, and a smell of coal and pennies. Chalk marks cover one wall. Steps climb to the trapdoor, '
    'and a coal chute slopes out towards a thread of daylight. In the corner, a far older stair goes down.');
SELECT world.attach('house/cellar', 'dark');
-- So that nobody is trapped when the trapdoor is shut over them.
SELECT world.exit('house/cellar', 'chute', 'house/path', two_way => false);
SELECT world.attach(world.portal('house/cellar', 'chute'), 'portal', '{"door_id": "house/chute"}');

SELECT world.trigger('house/listen', 'listen', 'house/cellar',
    world.then_tell('A long way down, someone is counting.'));
SELECT world.scenery('house/cellar', 'the steps', 'Brick, and scrubbed. They go up to the parlour.', '{step}');
SELECT world.scenery('house/cellar', 'the older stair',
    'The house was built to stand on it. Its treads are wet, and worn on the way up.', '{stair, tread, corner}');

SELECT world.thing('house/marks', 'some chalk marks', place => 'house/cellar', nouns => '{mark, chalk, wall, tally}');
SELECT world.attach_all('house/marks', jsonb_build_object('scenery', '{}'::jsonb, 'readable', jsonb_build_object('text',
    'A tally of everything that ever paid at the gate: carts, 9,114; sheep, 40,007; bishops, 2. '
    'The last line says: "Came up from below, 1. Would not pay. Going after it."')));

-- The strongbox pays each player once, and locks itself for the next.
SELECT world.thing('house/strongbox', 'a strongbox', place => 'house/cellar', nouns => '{strongbox, box, keyhole}',
    description => 'Bolted to the floor, with the parish arms on its sprung lid and a small iron keyhole.');
SELECT world.attach_all('house/strongbox', '{"openable": {}, "lockable": {"key": "prefab/strongbox-key"}}');
SELECT world.thing('house/token', 'a brass toll token',
    description => 'Worn nearly smooth. There is writing round the rim.');
SELECT world.attach_all('house/token', '{"takeable": {}, "readable": {"text": "GOOD FOR ONE CROSSING. NO RETURNS."}}');
SELECT world.trigger('house/strongbox-found', 'opened', 'house/strongbox',
    world.unless(world.if_marked('house/opened the strongbox')),
    world.then_tell('The tolls are gone, all but six coins and a brass token caught in the seam. You take those.'),
    world.then_mark('house/opened the strongbox'), world.then_pay(6), world.then_create('house/token', '@actor'),
    world.then_award(10));
SELECT world.trigger('house/strongbox-springs', 'opened', 'house/strongbox',
    world.then_set('house/strongbox', 'openable', 'is_open', false),
    world.then_set('house/strongbox', 'lockable', 'is_locked', true),
    world.then_announce('The lid of the strongbox springs shut, and the lock turns itself.'));

-- The first quest -------------------------------------------------------------------------------------------------

SELECT world.quest('house/occupier', 'To the Occupier',
    start => world.step('visit', 'house/gate'),
    steps => ARRAY[
        world.step('mark', 'house/read the leaflet', 'Open the mailbox, and read the leaflet.'),
        world.step('mark', 'house/got in', 'Find a way into the toll house. Try round the back: east, then north.'),
        world.step('fetch', 'storm-lamp', 'Find a lamp in the toll house, and take it.'),
        world.step('mark', 'house/went below', 'Find the way down from the parlour.'),
        world.step('mark', 'house/read the chalk', 'Light the lamp, and read the chalk marks in the cellar.')],
    coins => 15, experience => 30);

SELECT world.trigger('house/note-' || name, event, subject, world.then_mark('house/' || mark)) FROM (VALUES
    ('leaflet', 'was_read', 'prefab/parish-leaflet', 'read the leaflet'),
    ('leaflet-seen', 'examined', 'prefab/parish-leaflet', 'read the leaflet'),
    ('kitchen', 'entered', 'house/kitchen', 'got in'),
    ('cellar', 'entered', 'house/cellar', 'went below'),
    ('chalk', 'was_read', 'house/marks', 'read the chalk'),
    ('chalk-seen', 'examined', 'house/marks', 'read the chalk'),
    -- Whoever gets to the end is not sent back to the mailbox.
    ('no-leaflet', 'entered', 'house/kitchen', 'read the leaflet'),
    ('finished', 'quest_finished', 'house/occupier', 'has news')
) AS deeds (name, event, subject, mark);

-- Advice, given once each.
SELECT world.trigger('house/advice-' || name, event, subject, world.then_hint(advice)) FROM (VALUES
    ('begin', 'quest_begun', 'house/occupier',
     'Type `open mailbox`, and then `read leaflet`. When stuck, type `hint`. To stop this advice, type `hints off`.'),
    ('walk', 'was_read', 'prefab/parish-leaflet',
     'To walk, type a direction: `east`, or just `e`. To see where you are, type `look`.'),
    ('examine', 'entered', 'house/yard', 'Most things in a description repay a look: `examine window`, or `x window`.'),
    ('take', 'entered', 'house/kitchen', 'You can `take` things. To see what you have, type `inventory` or `i`.'),
    ('light', 'taken', 'prefab/storm-lamp', 'Type `light lamp` before you go anywhere dark.'),
    ('journal', 'quest_finished', 'house/occupier',
     'For the quick way out, type `chute`. Your `journal` always says what to do next.')
) AS lessons (name, event, subject, advice);

-- Nudges, for whoever types `hint`.
SELECT world.trigger('house/nudge-' || room, 'hint', 'house/' || room, world.then_tell(nudge)) FROM (VALUES
    ('gate', 'Type `open mailbox` and `read leaflet`. The way into the house is `east`, and then north.'),
    ('path', 'The chute only lets things out. Go `north`.'),
    ('yard', 'Type `open window`, and then go `in`.'),
    ('garden', 'Things get lost in cuffs. You might `search` someone who will not mind.'),
    ('kitchen', 'There is a lamp to the `south`, and a key `up` the ladder.'),
    ('bedroom', 'There is a diary to `read`. The lamp is in the parlour: `east`, and then south.'),
    ('office', 'The way down is in the parlour, to the `east`.'),
    ('loft', 'Type `open jar` and `take key`. If someone has had it, another will surface.'),
    ('parlour', 'First `take lamp`. Then `move rug`, open what you find, and go `down`.'),
    ('cellar', 'Type `light lamp` and `read marks`. The strongbox key is in the loft. The `chute` is a way out.')
) AS nudges (room, nudge);
