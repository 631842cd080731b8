-- The parish calendar, and what is open to the sky. Nights are not dark, and nothing shuts.
-- The R files of this folder add to the starter's rooms, so they are named to run after R__wood.sql.

SELECT world.calendar(day_lasts => '2 hours', first_year => 312,
    weekdays => '{Wednesday, Thursday, Friday, Saturday, Sunday, Monday, Tuesday}',
    months => ARRAY[
        world.month('Windfall', 27, 'autumn'), world.month('Rentmonth', 27, 'autumn'),
        world.month('Arrears', 27, 'autumn'), world.month('Shortening', 27, 'winter'),
        world.month('Reckoning', 27, 'winter'), world.month('Distraint', 27, 'winter'),
        world.month('Float', 27, 'spring'), world.month('Lent', 27, 'spring'), world.month('Borrowed', 27, 'spring'),
        world.month('Grace', 27, 'summer'), world.month('Hay', 27, 'summer'), world.month('Tithing', 27, 'summer')],
    periods => ARRAY[
        world.period('dawn', 5, 'The sky pales. Another day has been advanced to the parish.'),
        world.period('day', 7, 'The sun is up, and the rooks are at their business.'),
        world.period('dusk', 19, 'The light is being called in.'),
        world.period('night', 21, 'Night falls, and the stars are brought forward from yesterday.')]);

SELECT world.help('calendar',
    'Type "time" for the hour and the date, and "weather" out of doors. A day lasts two hours. The months had '
    'thirty days until the spring, and now have twenty-seven. No shop shuts, for none can afford to.',
    aliases => '{months, night}');

-- Any other room is indoors.
SELECT world.outdoors(zone || '/' || room)
FROM (VALUES
    ('abbey', '{ferry, stage, osiers, heronry, causeway, meadow, hatch, court, leads, garth, garden, pond, dam, apron,
                north-walk, west-walk, east-walk, south-walk}'),
    ('downs', '{round}'),
    ('ferry', '{lane, landing, piles, foreshore, osiers}'),
    ('house', '{gate, path, yard, garden}'),
    ('market', '{green, orchard, rickyard, garden}'),
    ('marsh', '{windpump, decoy}'),
    ('salt', '{track, gate, shrine, yard, pithead, paddock}'),
    ('village', '{road, foot, pound, pen, street, square, top, pond, schoolyard, dam, lychgate, churchyard, corner,
                  leads, passage, lane, drying, midden}'),
    ('weir', '{shrine, towpath, walk, island, heronry, pool, garden, stage}'),
    ('wood', '{stile, ride, well, pound, coppice, hurdles, sawpit, hearth, wents, beeches, rootings, wallow, brake,
               bank, hand, gibbet, bluebells, skeps, limes, rise, gate, pool, oak, crown, leap, tangle, thick, hush,
               astray, snares, camp, larder}')
) AS zones (zone, rooms), unnest(rooms::text[]) AS room;

-- Open country is outdoors unless it is down a mine.
SELECT world.indoors('salt/incline'), world.indoors('salt/lake');

-- These only add, since the descriptions give the ways out and the clues.
SELECT world.timed_description(room,
    world.variant(during => 'night', adding => by_night), world.variant(weather => 'rain|storm', adding => in_rain))
FROM (VALUES
    ('house/gate', 'The moon is on the cupola, and has not paid.', 'Rain runs off all eight sides of the roof.'),
    ('market/green', 'Both stalls have lit a candle, in case of a rush.', 'The baker has put the list over the tarts.'),
    ('ferry/landing', 'The river goes by in the dark, counting under its breath.',
     'The rain is going straight into the river, and none of it is credited.'),
    ('village/square', 'The inn has the only lit window, and everybody is behind it.',
     'The dial on the pump is going up by itself.'),
    ('village/churchyard', 'An owl goes over the names.', 'The spare grave is filling.'),
    ('wood/ride', 'The stars run north in a strip, two wagons wide.',
     'The trees are saving the rain, to let you have it later.')
) AS moods (room, by_night, in_rain);

-- The school keeps hours, though its door does not.
SELECT world.hours('village/school', 9, 15);
SELECT world.trigger('village/lessons', 'entered', 'village/schoolyard', world.if_in_hours('village/school'),
    world.then_tell('The nine times table is coming out of the windows. There is no longer a ten.'));
