-- Hold Zero, where the game ends. Each player or group has a copy of their own, so each finds the sleepers asleep.

SELECT world.private_zone('hold', lingers => '3 minutes');
SELECT world.room(key, title, description) FROM (VALUES
    ('hold/vestibule', 'Vestibule',
     'The air here is better than the station''s. Thirty pairs of boots stand along the wall, polished. '
     'A corridor leads south, and the lock is north.'),
    ('hold/corridor', 'Frost Corridor',
     'Rime grows from the walls in ferns. Along the floor a path has been worn through it, about as wide as a '
     'shoebox. It leads south, and the vestibule is north.'),
    ('hold/post', 'Guard Post',
     'A company seal was once glued across the south door. It has been cut neatly, and resealed, some fourteen '
     'thousand times. The corridor is north.'),
    ('hold/gallery', 'Sleepers'' Gallery',
     'Thirty glass berths curve up the walls and meet overhead, each with a face in it and a green light. A '
     'plant room opens east, and a glow comes from the south. The guard post is north.'),
    ('hold/plant', 'Plant Room',
     'The stolen air comes in here, through a pipe with a blanket on it. The workshop''s missing tools hang on the '
     'wall, inside outlines of their own. The gallery is west.'),
    ('hold/core', 'The Steward''s Room',
     'A cupboard, really, lit by one screen. It holds a charging hook, a duster, and a calendar with every day '
     'crossed off. The gallery is north.')
) AS rooms (key, title, description);
SELECT world.exit(room, direction, destination) FROM (VALUES
    ('hold/vestibule', 'south', 'hold/corridor'), ('hold/corridor', 'south', 'hold/post'),
    ('hold/post', 'south', 'hold/gallery'), ('hold/gallery', 'east', 'hold/plant'),
    ('hold/gallery', 'south', 'hold/core')
) AS exits (room, direction, destination);
SELECT world.scenery(room, name, description, nouns::text[]) FROM (VALUES
    ('hold/vestibule', 'the boots', 'Of a pattern that you have seen in museums.', '{boot}'),
    ('hold/corridor', 'the rime', 'It is breath. All of it.', '{rime, fern, frost, path}'),
    ('hold/post', 'the seal', 'ASSETS IN DISPUTE. NOT TO BE OPENED, MOVED OR PAID.', '{seal, door}'),
    ('hold/gallery', 'the berths', 'They look as if they had lain down for ten minutes. The glass has been dusted.',
     '{berth, face, sleeper, light, glass}'),
    ('hold/plant', 'the tools', 'Each has a note tied to it, saying when it will be brought back.',
     '{tool, outline, pipe, blanket}'),
    ('hold/core', 'the calendar', 'It ran out in the second year. The rest is drawn by hand.',
     '{calendar, screen, duster, hook}')
) AS scenery (room, name, description, nouns);

SELECT world.prefab('bailiff', '{"name": {"name": "the bailiff"}, "noun": {"words": ["bailiff", "robot"]},
    "description": {"text": "The company left it to keep people out. It has no orders about anything small."},
    "notable": {"text": "A bailiff robot stands before the south door, furred with frost."},
    "health": {"health": 36}, "weapon": {"weapon": "baton", "damage": 1}, "guard": {"direction": "south"},
    "attributes": {"scores": {"brawn": 4, "reflex": 2}}, "allegiance": {"faction_id": "faction/company", "worth": 5}}',
    includes => '{machine}');
SELECT world.spawner('hold/bailiffs', ARRAY['bailiff'], 'hold/post', delay => '1 hour');

SELECT world.attach_all(world.thing('hold/steward', 'the Steward', 'hold/core',
    'A cleaning drone, of the smallest size. Very little of it is original.', '{steward, drone}'),
    '{"safe": {}, "notable": {"text": "The Steward, a drone the size of a shoebox, looks up from its calendar."}}');
SELECT world.dialogue('hold/steward-hello', 'Please wipe your feet. They are sleeping.', speaker => 'hold/steward',
    choices => ARRAY[
        world.dialogue_choice('Who are they?', 'hold/steward-truth'),
        world.dialogue_choice('Wake them. I have a candle.', 'hold/steward-wakes',
            conditions => ARRAY[world.if_on_quest('hold/back-pay'), world.if_carrying('prefab/candle')],
            effects => ARRAY[world.then_destroy('prefab/candle')]),
        world.dialogue_choice('Let them sleep. The company will pay for quiet.', 'hold/steward-sleeps',
            conditions => ARRAY[world.if_on_quest('hold/back-pay')]),
        world.dialogue_choice('(Back away.)')]);
SELECT world.dialogue('hold/steward-truth',
    'The First Crew. They built the station, and lay down to wait for their pay. Nobody has to be paid while they '
    'are asleep. Last spring the company switched off their air, so I found some. I am sorry about the price. '
    'I could wake them, but they would all breathe in at once. Ask your chief what to do about that.');
SELECT world.dialogue('hold/steward-wakes',
    '(The candle roars. One by one the green lights turn white, and a woman with frost in her eyebrows sits up and '
    'asks what the date is. The Steward shows her the calendar. She begins, aloud, to work out the overtime.)',
    effects => ARRAY[world.then_reputation('union', 60), world.then_reputation('company', -15),
                     world.then_mark('hold/decided')]);
SELECT world.dialogue('hold/steward-sleeps',
    '(The Steward looks at you for some time. Then it crosses off today, picks up its duster, and goes out to do the '
    'glass. By the time that you reach the door, the manager has credited your account.)',
    effects => ARRAY[world.then_reputation('company', 60), world.then_reputation('union', -15), world.then_pay(200),
                     world.then_mark('hold/decided')]);

SELECT world.quest('hold/back-pay', 'Back Pay', start => world.step('dialogue_reached', 'hold/steward-truth'),
    requires => '{eng/filter-change}',
    steps => ARRAY[world.step('mark', 'hold/decided',
        'Ask the chief how to wake them, and bring what he says to the Steward. Or tell it to let them sleep.')],
    coins => 100,
    effects => ARRAY[world.then_tell('<title>That is the end of Slow Leak.</title> Your contract has a year to run.')]);
