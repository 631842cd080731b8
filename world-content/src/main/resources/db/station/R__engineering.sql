-- Engineering: the chief, the workshop, and the pipe that should not be there.

SELECT world.zone('eng', reset_every => '15 minutes');
SELECT world.room(key, title, description) FROM (VALUES
    ('eng/hub', 'The Hub',
     'Here you weigh about as much as a coat. The station turns around you with a sound like a long breath. The lift '
     'goes up to the ring and down to the dock, and a handline leads south into Engineering.'),
    ('eng/spine', 'Engineering Passage',
     'Pipes cover all four walls, colour-coded by three different schemes. The workshop is west, the scrap bay east '
     'and the scrubbers south. The hub is north.'),
    ('eng/workshop', 'Workshop',
     'Every tool has its outline painted on the wall, and most of the outlines are empty. A bench runs the length of '
     'the room. Something whirrs in the drone pen to the south, and the passage is east.'),
    ('eng/pen', 'Drone Pen',
     'Drones hang from charging hooks in rows, twitching as they test themselves. A kiosk sells the ones that pass. '
     'The workshop is north.'),
    ('eng/scrap', 'Scrap Bay',
     'Nothing leaves the station that could be melted, so it all comes here: forty years of it, in a net. The '
     'passage is west, and a chute drops down to the sump.'),
    ('eng/sump', 'The Sump',
     'Whatever is spilt on Tern ends up in this tank, and things have adapted to it. Their tracks cross the sludge in '
     'neat right angles. The chute goes up.'),
    ('eng/scrubbers', 'Scrubber Gallery',
     'Twelve green columns bubble from floor to ceiling, turning the crew''s breath back into air. The thirteenth is '
     'brown. Pumps thud to the south, the reactor is east, and the passage is north.'),
    ('eng/reactor', 'Reactor Gallery',
     'A window a metre thick looks down on a pool of blue light. It is the one warm place on the station, and socks '
     'have been hung along the rail. The scrubbers are west.'),
    ('eng/pumps', 'Pump Room',
     'Four pumps send air round the station. You can hear five. One wall panel has frost on its screws, and would '
     'repay a `search`. The scrubbers are north.'),
    ('eng/crawlway', 'Crawlway',
     'The fifth pump is in here, lagged with blankets to keep it quiet. It was built from spares, by something with '
     'very small hands. A pipe runs on south, and the way out is north.'),
    ('eng/junction', 'Dead End',
     'The pipe goes through the outer hull in a collar of neat welds, and you cannot follow. Somebody has stencilled '
     'it, as regulations require. The crawlway is north.')
) AS rooms (key, title, description);
SELECT world.exit(room, direction, destination) FROM (VALUES
    ('eng/hub', 'south', 'eng/spine'), ('eng/spine', 'west', 'eng/workshop'), ('eng/workshop', 'south', 'eng/pen'),
    ('eng/spine', 'east', 'eng/scrap'), ('eng/scrap', 'down', 'eng/sump'), ('eng/spine', 'south', 'eng/scrubbers'),
    ('eng/scrubbers', 'east', 'eng/reactor'), ('eng/scrubbers', 'south', 'eng/pumps'),
    ('eng/pumps', 'south', 'eng/crawlway'), ('eng/crawlway', 'south', 'eng/junction'), ('eng/hub', 'up', 'ring/lift')
) AS exits (room, direction, destination);
SELECT world.secret_exit('eng/pumps', 'south');
SELECT world.scenery(room, name, description, nouns::text[]) FROM (VALUES
    ('eng/hub', 'the handline', 'Black with forty years of palms.', '{handline, line, lift}'),
    ('eng/spine', 'the pipes', 'Blue is water, or air, or on no account to be opened.', '{pipe, wall}'),
    ('eng/workshop', 'the outlines', 'It is the small tools that go. They always have.', '{outline, tool}'),
    ('eng/pen', 'the hooks', 'One hook at the end is worn bright, and has no number.', '{hook, row}'),
    ('eng/sump', 'the sludge', 'It has been assayed, and is four per cent coffee.', '{sludge, track, tank, chute}'),
    ('eng/reactor', 'the pool', 'It will outlast the ice.', '{pool, window, light, reactor}'),
    ('eng/reactor', 'the socks', 'Each has a name in it. There is a rota.', '{sock, rail}'),
    ('eng/pumps', 'the pumps', 'One, two, three, four, and a soft one just after.', '{pump}'),
    ('eng/pumps', 'the frost', 'There is somewhere cold behind this.', '{frost, panel, screw, wall}'),
    ('eng/crawlway', 'the fifth pump', 'The blankets are tucked in at the corners.', '{pump, blanket, pipe}')
) AS scenery (room, name, description, nouns);
SELECT world.attach(world.scenery('eng/junction', 'the stencil', NULL, '{stencil, pipe, collar, weld}'), 'readable',
    '{"text": "O2 TO HOLD ZERO. LIFE SUPPORT. DO NOT CLOSE. ACCESS FROM OUTSIDE, PAST THE RADIATORS."}');

-- Making things ---------------------------------------------------------------------------------------------------

SELECT world.prefab(name, jsonb_build_object(
    'name', jsonb_build_object('name', called), 'description', jsonb_build_object('text', description),
    'takeable', '{}'::jsonb, 'valuable', jsonb_build_object('value', value)))
FROM (VALUES
    ('mesh', 'a square of mesh', 'Fine enough to strain a breath.', 2),
    ('copper', 'a coil of copper', 'The commissary buys it, and sells it back to Engineering.', 10),
    ('algae', 'a wad of algae', 'Wet, green and busy.', 2),
    ('ice', 'a block of clean ice', 'A week of air for somebody, once it is split.', 16),
    ('cartridge', 'a scrubber cartridge', 'Algae in a mesh sleeve. It fizzes when you breathe on it.', 4),
    ('candle', 'an oxygen candle', 'Lit, it gives off air for thirty people, for about as long as an argument.', 10)
) AS goods (name, called, description, value);

SELECT world.thing('eng/bench', 'the bench', 'eng/workshop',
    'A vice, a press and an electrolyser. Type `recipes` for what they can make.', '{bench, vice, press}');
SELECT world.recipe('eng/make-cartridge', 'a scrubber cartridge', makes => 'cartridge',
    ingredients => '{"algae": 2, "mesh": 1}', places => '{eng/bench}', takes => '4 seconds', skill => 'fitting');
SELECT world.recipe('eng/make-candle', 'an oxygen candle', makes => 'candle', known => false,
    ingredients => '{"ice": 1, "mesh": 1}', tools => '{spanner}', places => '{eng/bench}', takes => '6 seconds',
    skill => 'fitting');

SELECT world.loot_table('eng/oddments', ARRAY[world.loot('copper'), world.loot(weight => 3)]);
SELECT world.resource(world.thing('eng/net', 'the scrap net', 'eng/scrap',
    'There is mesh to `gather` in it, and sometimes copper.', '{net, scrap}'),
    yields => 'mesh', loot => 'eng/oddments', stock => 8, regrows_every => '30 seconds');

SELECT world.prefab('mite', '{"name": {"name": "a wire mite"}, "weapon": {"weapon": "cutters", "damage": 1},
    "description": {"text": "A cable-laying robot that has been making its own cable, and more mites."},
    "attributes": {"scores": {"brawn": 1, "reflex": 2}}, "drops": {"loot": "eng/oddments"}}', includes => '{machine}');
SELECT world.spawner('eng/mites', ARRAY['mite'], 'eng/sump', population => 3, delay => '1 minute');

SELECT world.prefab('drone', '{"name": {"name": "a riveting drone"}, "health": {"health": 24}, "carrier": {},
    "description": {"text": "A rivet gun with fans. It takes an `order` literally."},
    "weapon": {"weapon": "rivet gun", "damage": 3}, "companion": {}}', includes => '{machine}');
SELECT world.allegiance(world.shop(world.thing('eng/kiosk', 'a drone kiosk', 'eng/pen',
    'Its screen says `list`, in the tone of an order.')), 'company');
SELECT world.ware('eng/kiosk', 'drone', 35);

-- The chief -------------------------------------------------------------------------------------------------------

SELECT world.attach_all(world.thing('eng/chief', 'the chief', 'eng/workshop',
    'He has a pressure gauge on his wrist in place of a watch, and keeps looking at it.', '{chief, engineer, man}',
    prefabs => '{crew}'),
    '{"name": {"pronoun": "he"}, "notable": {"text": "The chief is listening to a pipe with a screwdriver."}}');
SELECT world.dialogue('eng/chief-hello', 'Talk slowly. It uses less.', speaker => 'eng/chief', choices => ARRAY[
    world.dialogue_choice('What needs doing?', 'eng/chief-cartridge',
        conditions => ARRAY[world.unless(world.if_finished('eng/filter-change'))]),
    world.dialogue_choice('The air is still falling.', 'eng/chief-leak',
        conditions => ARRAY[world.if_finished('eng/filter-change'), world.unless(world.if_finished('eng/slow-leak'))]),
    world.dialogue_choice('There are thirty people asleep out there.', 'eng/chief-candle',
        conditions => ARRAY[world.if_finished('eng/slow-leak')]),
    world.dialogue_choice('Later.')]);
SELECT world.dialogue('eng/chief-cartridge',
    'Column thirteen is dead. Gather two wads of algae in the garden, and mesh from the scrap bay. Craft a cartridge '
    'at my bench, and give it to the column.');
SELECT world.dialogue('eng/chief-leak',
    'Thirty people''s worth, steady, day and night. Leaks aren''t steady. The manager knows something and won''t say. '
    'The riggers'' delegate will talk to you now: try her, off the cargo hall.');
SELECT world.dialogue('eng/chief-candle',
    'Thirty. Then they will all gasp at once. You want an oxygen candle: ice, mesh and a spanner. Watch my hands.',
    effects => ARRAY[world.then_teach_recipe('eng/make-candle')]);

SELECT world.attach(world.thing('eng/column', 'the thirteenth column', 'eng/scrubbers',
    'It has a slot, and you could `give` it a cartridge.', '{column, scrubber, slot}'), 'carrier');
SELECT world.trigger('eng/column-fussy', 'give', 'eng/column',
    world.unless(world.if_is('@object', 'prefab/cartridge')), world.then_refuse('The slot takes only a cartridge.'));
SELECT world.trigger('eng/column-early', 'give', 'eng/column', world.unless(world.if_on_quest('eng/filter-change', 3)),
    world.then_refuse('The slot opens only for a job in your `journal`.'));

SELECT world.quest('eng/filter-change', 'Filter Change', start => world.step('dialogue_reached', 'eng/chief-cartridge'),
    steps => ARRAY[
        world.step('fetch', 'algae', 'Gather two wads of algae in the garden, on the ring''s far side.', times => 2),
        world.step('fetch', 'cartridge', 'With mesh from the scrap bay, craft a cartridge in the workshop.'),
        world.step('deliver', 'cartridge', 'Give it to the column in the scrubber gallery, and then see the chief.',
                   whom => 'eng/column', reply => 'The column clears to green. The gauge beside it goes on falling.')],
    coins => 70, effects => ARRAY[world.then_reputation('union', 15), world.then_give_points(1)]);

SELECT world.quest('eng/slow-leak', 'Slow Leak', start => world.step('dialogue_reached', 'eng/chief-leak'),
    steps => ARRAY[
        world.step('read', 'ring/ledger', 'Read the ledger in Records, behind the manager''s office on the ring.'),
        world.step('read', 'eng/junction.stencil', 'Search the pump room, and follow the pipe to its end.'),
        world.step('visit', 'hold/vestibule', 'Put on a suit, go out by the lock, and find Hold Zero.'),
        world.step('dialogue_reached', 'hold/steward-truth', 'Find out who is taking the air.')],
    coins => 40, effects => ARRAY[world.then_give_points(1)]);
