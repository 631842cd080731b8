-- The outside of the station, where there is no air.

SELECT world.zone('hull', reset_every => '15 minutes'), world.outdoors('hull');
SELECT world.attach(world.room(key, title, description), 'vacuum') FROM (VALUES
    ('hull/porch', 'Outside the Lock',
     'The noise stops. You had not known that there was so much of it. A cable runs south along the hull, and the '
     'hatch leads in.'),
    ('hull/cable', 'The Long Cable',
     'The hull curves away on both sides, pitted like an old road. The cable forks: east to the ice catch, west to '
     'the mast, and south between the radiators. The lock is north.'),
    ('hull/catch', 'Ice Catch',
     'A funnel of netting a kilometre wide faces into the rings. What it catches comes bumping slowly down to your '
     'feet. The cable leads back west.'),
    ('hull/mast', 'Antenna Mast',
     'The dish points at a star like any other, where head office is. Anything that it says will be answered in '
     'nine hours, by a form. The cable leads back east.'),
    ('hull/radiators', 'Between the Radiators',
     'Two black fins go up like the walls of a street, and you feel their heat on both cheeks. A thin pipe, on no '
     'drawing, keeps you company south. The cable leads north.'),
    ('hull/stern', 'The Stern',
     'An older, smaller hull is buried in this one like a stone in a plum. The pipe goes into it beside a hatch '
     'with a wheel and a keypad. The radiators are north.')
) AS rooms (key, title, description);
SELECT world.indoors(world.room('hull/old-lock', 'The Old Lock',
    'Sound comes back: a hiss, and then your own boots. The signs are in a spelling that has since been reformed. '
    'HOLD ZERO is south, and the hatch leads out.'));
SELECT world.exit(room, direction, destination) FROM (VALUES
    ('hull/porch', 'south', 'hull/cable'), ('hull/cable', 'east', 'hull/catch'), ('hull/cable', 'west', 'hull/mast'),
    ('hull/cable', 'south', 'hull/radiators'), ('hull/radiators', 'south', 'hull/stern'),
    ('hull/stern', 'in', 'hull/old-lock'), ('hull/old-lock', 'south', 'hold/vestibule')
) AS exits (room, direction, destination);
SELECT world.backdrop('hull/planet', 'the planet', '{hull}',
    'It takes up half of everything, banded like agate, and has no name but a number.', '{planet, ring, star, sky}');
SELECT world.backdrop('hull/line', 'the cable', '{hull}', 'You are clipped to it. You check again.', '{cable, hull}');
SELECT world.scenery('hull/mast', 'the dish', 'A wire mite has nested in the feed.', '{dish, mast, antenna}');
SELECT world.scenery('hull/radiators', 'the fins', 'All the warmth that anyone here ever felt leaves by these.',
    '{fin, radiator, pipe}');
SELECT world.scenery('hull/old-lock', 'the signs', 'KEEP CLOZED. THE COMPANEE THANKS YOU.', '{sign, hatch}');
SELECT world.timed_description('hull/porch',
    world.variant(weather => 'flare', adding => 'Sparks swim in your eyes, even when you shut them.'));
SELECT world.trigger('hull/dose', 'entered', 'hull', world.if_weather('flare'),
    world.then_tell('Your dosimeter chatters.'), world.then_hurt(1));

SELECT world.resource(world.thing('hull/drift', 'a drift of ice', 'hull/catch',
    'Some of it is clean enough to `gather`.', '{drift, ice, net, funnel}'),
    yields => 'ice', stock => 6, regrows_every => '1 minute', takes => '5 seconds');

-- The hatch gives to brawn or to tech, and each player opens it for themself.
SELECT world.scenery('hull/stern', 'the wheel', 'Forty years stiff. With enough brawn you could `turn` it.',
    '{wheel, hatch, pipe}');
SELECT world.scenery('hull/stern', 'the keypad', 'With enough tech you could `push` the right keys.', '{keypad, key}');
SELECT world.trigger('hull/' || part || '-gives', verb, 'hull/stern.' || part, world.if_check(attribute, 9),
           world.then_mark('hull/opened the hatch'), world.then_tell(success)),
       world.trigger('hull/' || part || '-holds', verb, 'hull/stern.' || part,
           world.unless(world.if_check(attribute, 9)), world.then_tell(failure))
FROM (VALUES
    ('wheel', 'turn', 'brawn', 'The wheel shrieks through your gloves, and gives. You can go `in`.',
     'You turn, and the wheel does not. Try again.'),
    ('keypad', 'push', 'tech', 'Four keys are cleaner than the rest. The bolts draw back, and you can go `in`.',
     'The keypad blinks red. Try again.')
) AS ways (part, verb, attribute, success, failure);
SELECT world.trigger('hull/hatch-shut', 'go', 'hull/stern', world.if_going('in'), world.if_has('@actor', 'player'),
    world.unless(world.if_marked('hull/opened the hatch')),
    world.then_refuse('The hatch is dogged. There is a wheel, and a keypad.'));
