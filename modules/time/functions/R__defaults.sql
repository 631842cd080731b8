-- The calendar and climate of a world that defines none.

SELECT world.climate('temperate', ARRAY[
    world.weather('clear', 'The sky is clear.', 'The sky clears.', weight => 5, seasons => '{"summer": 9}', hours => 6),
    world.weather('cloud', 'The sky is overcast.', 'Cloud covers the sky.', weight => 4),
    world.weather('rain', 'It is raining.', 'It starts to rain.', weight => 5, seasons => '{"winter": 1}',
                  follows => 'cloud|rain|storm', hours => 3),
    world.weather('storm', 'A thunderstorm is raging.', 'Thunder cracks, and the rain comes down in sheets.',
                  weight => 2, seasons => '{"winter": 0}', follows => 'rain', hours => 2),
    world.weather('snow', 'It is snowing.', 'It starts to snow.', weight => 0, seasons => '{"winter": 6}',
                  follows => 'cloud|snow'),
    world.weather('fog', 'Fog hides the distance.', 'Fog gathers.', seasons => '{"summer": 0, "autumn": 3}',
                  follows => 'clear|cloud', hours => 2)]);

SELECT world.entity('rules/calendar');
SELECT world.calendar(
    periods => ARRAY[
        world.period('dawn', 5, 'The sky pales in the east.'),
        world.period('day', 7, 'The sun is up.'),
        world.period('dusk', 19, 'The light begins to fail.'),
        world.period('night', 21, 'Night falls.', is_dark => true)],
    months => ARRAY[
        world.month('Thaw', 30, 'spring'), world.month('Sowing', 30, 'spring'), world.month('Blossom', 30, 'spring'),
        world.month('Hay', 30, 'summer'), world.month('Highsun', 30, 'summer'), world.month('Harvest', 30, 'summer'),
        world.month('Vintage', 30, 'autumn'), world.month('Leaffall', 30, 'autumn'), world.month('Mist', 30, 'autumn'),
        world.month('Frost', 30, 'winter'), world.month('Midwinter', 30, 'winter'), world.month('Lean', 30, 'winter')],
    weekdays => '{Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday}');
