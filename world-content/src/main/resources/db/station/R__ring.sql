-- The ring, where the crew lives: the bank, the shops, the cabins and the manager.

SELECT world.zone('ring', reset_every => '5 minutes');
SELECT world.room(key, title, description) FROM (VALUES
    ('ring/lift', 'Lift Landing',
     'Your weight comes back like a bad mood. The corridor curves upwards both east and west, and meets itself '
     'overhead. The credit office is north, the canteen south, and the lift goes down.'),
    ('ring/bank', 'Credit Office',
     'A queueing rope zigzags across an empty floor to a slot in the wall. The landing is south.'),
    ('ring/canteen', 'Canteen',
     'Long tables, and a hatch that serves algae in five shapes. Conversation is kept short, by agreement. A '
     'blister opens to the south, and the landing is north.'),
    ('ring/blister', 'Observation Blister',
     'You stand on glass. Twice a minute the planet rises under your left foot and sets under your right. Couples '
     'come here, and people who have had letters. The canteen is north.'),
    ('ring/east', 'Ring East',
     'Carpet begins here, and gets thicker towards the manager''s door to the north. The commissary is south. The '
     'corridor curves west to the landing, and east to the far side.'),
    ('ring/commissary', 'Commissary',
     'Shelves of things that were cheap where they were made. A hopper by the door buys whatever you can find. The '
     'corridor is north.'),
    ('ring/office', 'Manager''s Office',
     'A real wooden desk, and behind it a fern with an air supply of its own. A steel door to the north says '
     'RECORDS. The corridor is south.'),
    ('ring/records', 'Records',
     'The company keeps on paper whatever it would not like to have searched. There is not much room left to stand. '
     'The office is south.'),
    ('ring/far', 'Far Side',
     'The landing is directly overhead, and nobody comes this far by accident. It smells green from the north. The '
     'corridor curves away both east and west.'),
    ('ring/garden', 'The Garden',
     'Trays of algae go up in tiers under violet lamps. In one corner somebody has smuggled in a tomato plant, and '
     'somebody else a chair to look at it from. The corridor is south.'),
    ('ring/west', 'Ring West',
     'Three cabin doors face each other over a strip of worn matting: north, south, and up a ladder. The corridor '
     'curves east to the landing, and west to the far side.')
) AS rooms (key, title, description);
SELECT world.exit(room, direction, destination) FROM (VALUES
    ('ring/lift', 'north', 'ring/bank'), ('ring/lift', 'south', 'ring/canteen'),
    ('ring/canteen', 'south', 'ring/blister'), ('ring/lift', 'east', 'ring/east'), ('ring/east', 'east', 'ring/far'),
    ('ring/far', 'east', 'ring/west'), ('ring/west', 'east', 'ring/lift'), ('ring/east', 'south', 'ring/commissary'),
    ('ring/east', 'north', 'ring/office'), ('ring/far', 'north', 'ring/garden')
) AS exits (room, direction, destination);
SELECT world.scenery(room, name, description, nouns::text[]) FROM (VALUES
    ('ring/lift', 'the corridor', 'Far up the curve, someone is walking down a wall.', '{corridor, lift}'),
    ('ring/bank', 'the slot', 'It knows `balance`, `deposit`, `withdraw` and `transfer`.', '{slot, rope, wall}'),
    ('ring/canteen', 'the tables', 'Set for ninety. The end ones are dusted, by someone, at night.', '{table}'),
    ('ring/blister', 'the planet', 'There it goes again.', '{planet, glass}'),
    ('ring/east', 'the carpet', 'It is charged to Safety.', '{carpet, door}'),
    ('ring/office', 'the fern', 'It is doing very well.', '{fern, desk}'),
    ('ring/records', 'the papers', 'Mostly apologies, in draft.', '{paper}'),
    ('ring/garden', 'the tomato plant', 'It has one tomato, which has a name.', '{plant, tomato, chair, lamp}'),
    ('ring/west', 'the matting', 'Step into a vacant cabin, and type `rent`.', '{matting, door, ladder, cabin}')
) AS scenery (room, name, description, nouns);
SELECT world.timed_description('ring/garden',
    world.variant(during => 'down shift', adding => 'The lamps are off, and the trays glow by themselves.'));
SELECT world.timed_description('ring/canteen',
    world.variant(during => 'down shift', adding => 'The hatch is shuttered until first shift.'));

SELECT world.bank('ring/bank', transfer_fee => 0.02, storage_fee => 1, capacity => 20);
SELECT world.trigger('ring/first-deposit', 'coins_deposited', 'ring/bank', world.then_mark('ring/banked'));

SELECT world.resource(world.thing('ring/trays', 'the algae trays', 'ring/garden',
    'You may `gather` what overflows.', '{tray, algae, tier}'),
    yields => 'algae', stock => 12, regrows_every => '20 seconds');

SELECT world.prefab('loaf', '{"name": {"name": "a green loaf"}, "takeable": {}, "eatable": {"portions": 2}}');
SELECT world.prefab('tea', '{"name": {"name": "a bulb of tea"}, "takeable": {}, "drinkable": {"liquid": "tea"}}');
SELECT world.hours(world.shop(world.thing('ring/hatch', 'the serving hatch', 'ring/canteen',
    'A pair of forearms works behind it.')), 6, 22);
SELECT world.ware('ring/hatch', 'loaf', 2), world.ware('ring/hatch', 'tea', 1);
SELECT world.allegiance(world.shop(world.thing('ring/hopper', 'the hopper', 'ring/commissary',
    'It will `value` a thing before you `sell` it.', '{hopper, shelf}')), 'company');
SELECT world.ware('ring/hopper', 'lamp', 8), world.ware('ring/hopper', 'mesh', 6);

SELECT world.home(world.room('cabins/' || name, title, description), rent => rent, every => '1 day'),
       world.exit('ring/west', direction, 'cabins/' || name),
       world.attach(world.thing('cabins/' || name || '-locker', 'a locker', 'cabins/' || name), 'container',
                    '{"capacity": 40}')
FROM (VALUES
    ('north', 'north', 'Cabin One', 15, 'A bunk, a shelf, and a porthole the size of a plate.'),
    ('south', 'south', 'Cabin Two', 15, 'A bunk and a shelf. A warm pipe runs through it, and knocks at shift change.'),
    ('loft', 'up', 'Cabin Three', 10, 'A bunk under the curve of the roof. You weigh a little less up here.')
) AS cabins (name, direction, title, rent, description);

-- Records: a lock and a sentry, or the rank that has the run of both ------------------------------------------------

SELECT world.prefab('pass', '{"name": {"name": "a staff pass"}, "takeable": {},
    "description": {"text": "It opens Records, and sentries look through whoever holds it."}}');
SELECT world.door('ring/records-door', 'a steel door', 'ring/office', 'north', 'ring/records',
    locked_by => 'prefab/pass');
SELECT world.attach('ring/records-door', 'pickable');
SELECT world.trigger('ring/door-release', 'go', 'ring/records', world.if_going('south'),
    world.then_set('ring/records-door', 'lockable', 'is_locked', false),
    world.then_set('ring/records-door', 'openable', 'is_open', true));
SELECT world.attach_all(world.thing('ring/sentry', 'a sentry', 'ring/office',
    'A camera on legs. It stops whoever it sees going north without a pass.'),
    '{"safe": {}, "guard": {"direction": "north", "pass": "pass"}}');
SELECT world.attach(world.thing('ring/ledger', 'the air ledger', 'ring/records', 'It falls open at last spring.'),
    'readable', jsonb_build_object('text',
    'Supply to Hold Zero discontinued, as an economy. The next day, and every day since: LOSS, 30 persons, at the pump '
    'room. In the margin: "Do not look into this. Add it to the price."'));

SELECT world.attach_all(world.thing('ring/manager', 'the manager', 'ring/office',
    'He is the only person on the station who yawns.', '{manager, man}', prefabs => '{crew}'),
    '{"name": {"pronoun": "he"}}');
SELECT world.dialogue('ring/manager-hello', 'My door is always open. That one, I mean. Not the other.',
    speaker => 'ring/manager', choices => ARRAY[
        world.dialogue_choice('How do I get on here?', 'ring/manager-ice'),
        world.dialogue_choice('I have brought you some ice.', 'ring/manager-thanks',
            conditions => ARRAY[world.if_carrying('prefab/ice'), world.unless(world.if_rank('company', 'Staff'))],
            effects => ARRAY[world.then_destroy('prefab/ice'), world.then_reputation('company', 10)]),
        world.dialogue_choice('I am Staff, and I need a pass.', 'ring/manager-pass',
            conditions => ARRAY[world.if_rank('company', 'Staff'), world.unless(world.if_carrying('prefab/pass'))]),
        world.dialogue_choice('(Leave him to it.)')]);
SELECT world.dialogue('ring/manager-ice', 'Staff are people who bring me ice from the catch, unpaid, for the fern.',
    goes_to => 'ring/manager-hello');
SELECT world.dialogue('ring/manager-thanks', 'That has been noticed.', goes_to => 'ring/manager-hello');
SELECT world.dialogue('ring/manager-pass', 'Naturally. Staff never read anything.',
    effects => ARRAY[world.then_create('pass', '@actor')]);
