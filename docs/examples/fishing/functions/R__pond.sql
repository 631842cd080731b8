SELECT world.room('pond/bank', 'Pond Bank', 'Reeds lean over brown water.');
SELECT world.prefab('perch', '{"name": {"name": "a striped perch"}, "takeable": {}, "eatable": {}}');
SELECT world.thing('pond/water', 'a still pond', place => 'pond/bank');
SELECT world.attach('pond/water', 'fishing_spot', '{"catch": "perch"}');
SELECT world.trigger('pond/heron', 'fish_caught', 'pond/water', world.then_announce('A heron looks on with envy.'));
