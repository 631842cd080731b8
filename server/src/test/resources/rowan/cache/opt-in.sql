-- Gives the modules that are off until enabled some rows that show. The players are where players.sql has put them.
SELECT world.attach('t/sign', 'concealed'), world.attach('t/chest', 'invisible'), world.secret_exit('t/hall', 'east');
INSERT INTO discoveries SELECT world.id('t/sign'), character_id FROM accounts WHERE name = 'Ann';
INSERT INTO second_sight_components (entity_id) SELECT character_id FROM accounts WHERE name = 'Dot';

SELECT world.attach('t/dummy', 'short_description', '{"text": "a straw figure"}');
INSERT INTO short_description_components (entity_id, text)
SELECT character_id, 'a tall woman' FROM accounts WHERE name = 'Ann'
ON CONFLICT (entity_id) DO UPDATE SET text = excluded.text;
INSERT INTO acquaintances SELECT world.id('t/dummy'), character_id, true FROM accounts WHERE name = 'Ann';
SELECT world.attach('t/scarf', 'disguise', '{"text": "a muffled figure"}');
INSERT INTO disguise_labels SELECT world.id('t/scarf'), character_id, 'Woolly' FROM accounts WHERE name = 'Ann';

SELECT world.attribute('strength', 'How hard you hit.'), world.species('troll', 'Large', '{"strength": 4}');
SELECT world.attach('t/club', 'attribute_gear', '{"bonuses": {"strength": 1}}');

SELECT world.attach('t/pup', 'companion');
INSERT INTO serving_components (entity_id, owner_id)
SELECT world.id('t/pup'), character_id FROM accounts WHERE name = 'Ann';
SELECT world.home('t/nook'), world.bank('t/hall'), world.outdoors('t/hall'), world.language('Cant', '{ka, sho}');
SELECT world.timed_description('t/hall', world.variant(during => 'day', adding => 'The sun is out.'));
