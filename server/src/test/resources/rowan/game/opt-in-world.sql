-- What SimulationTest adds to its world, so that the modules that are off until enabled have something to do.
SELECT world.bank('t/shop', deposit_fee => 0.1, withdrawal_fee => 0.1, transfer_fee => 0.1, storage_fee => 1);
SELECT world.guilds(fee => 3);
SELECT world.faction('town', 'the Town', enemies => '{vermin}'), world.faction('vermin', 'Vermin');
SELECT world.faction_rank('town', 'Stranger', 0), world.faction_rank('town', 'Friend', 5, prices => 0.7);
SELECT world.allegiance('t/baker', 'town');
SELECT world.calendar(day_lasts => '30 seconds'), world.outdoors('t/pit');
SELECT world.timed_description('t/pit', world.variant(during => 'night', adding => 'The moon is up.'));
SELECT world.attribute('strength', 'How hard you hit.', gives => '{"damage": 0.5, "max_health": 1}');
SELECT world.stealth_rules('{"retry_ms": 500, "cache_ms": 8000}');

SELECT world.prefab(name, jsonb_build_object('name', jsonb_build_object('name', 'a ' || name), 'takeable', '{}'::jsonb))
FROM unnest('{flint, nail, ring}'::text[]) AS name;
SELECT world.resource(world.thing('t/seam', 'a seam', place => 't/shop'), yields => 'flint', stock => 5,
                      regrows_every => '1 second', takes => '200 ms');
SELECT world.recipe('t/nails', 'nails', makes => 'nail', count => 2, ingredients => '{"flint": 1}', takes => '200 ms');
-- Their zone never resets, so no rule may destroy one or make another.
SELECT world.thing('kept/ring-' || n, place => 't/shop', prefabs => '{ring}') FROM generate_series(1, 8) AS n;

SELECT world.prefab('mask', '{"name": {"name": "a mask"}, "takeable": {}, "wearable": {"slot": "face"},
    "disguise": {"text": "a masked figure"}, "attribute_gear": {"bonuses": {"strength": 2}}}');
SELECT world.prefab('dog', '{"name": {"name": "a dog"}, "health": {"health": 12}, "carrier": {}, "companion": {}}');
SELECT world.ware('t/baker', 'mask', 1), world.ware('t/baker', 'dog', 2);
SELECT world.prefab('porter', '{"name": {"name": "a porter"}, "carrier": {}, "purse": {"coins": 2},
    "companion": {"wage": 1}}');
SELECT world.spawner('t/porters', '{porter}', 't/shop', delay => '2 seconds');

SELECT world.home(world.room('t/attic', 'Attic'), rent => 2, every => '1 minute', grace => '5 seconds');
SELECT world.exit('t/shop', 'north', 't/attic');
SELECT world.exit('t/shop', 'northeast', world.home(world.room('t/loft', 'Loft'), rent => 1));

SELECT world.exit('t/shop', 'down', world.room('crypt/nave', 'Nave'));
SELECT world.coins('crypt/alms', 5, place => 'crypt/nave'), world.private_zone('crypt', lingers => '1 second');
SELECT world.thing('crypt/flint', place => 'crypt/nave', prefabs => '{flint}');

SELECT world.dialogue('t/hello', 'Well?', speaker => 't/baker', choices => ARRAY[
    world.dialogue_choice('Alms.', 't/alms', effects => ARRAY[
        world.then_create('nail', '@actor'), world.then_reputation('town', 3)])]);
SELECT world.dialogue('t/alms', 'Have a nail.');
