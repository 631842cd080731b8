-- Ann and Dot are in the hall, Bob is in the dark cellar and Cy is in open country.
CREATE TEMPORARY VIEW players AS SELECT name, character_id AS id FROM accounts;
UPDATE position_components SET (holder_id, x, y) = (world.id(place), at, at)
FROM players JOIN (VALUES ('Bob', 't/cellar', 0), ('Cy', 't/moor', 15)) AS places (name, place, at) USING (name)
WHERE entity_id = id;
UPDATE position_components SET holder_id = id
FROM players JOIN (VALUES ('Ann', 't/bag'), ('Dot', 't/club'), ('Dot', 't/scarf')) AS held (name, thing) USING (name)
WHERE entity_id = world.id(thing);
INSERT INTO wielder_components (entity_id, weapon_id) SELECT id, world.id('t/club') FROM players WHERE name = 'Dot'
ON CONFLICT (entity_id) DO UPDATE SET weapon_id = excluded.weapon_id;
-- No blow falls, as each would refresh the panels anyway.
INSERT INTO fighting_components (entity_id, foe_id, due_ms)
SELECT id, world.id('t/dummy'), 1e12 FROM players WHERE name = 'Dot';
INSERT INTO quest_progress (journal_id, quest_id, step)
SELECT id, entity_id, 1 FROM players, quest_components WHERE name = 'Ann' OR title = 'visit';
INSERT INTO follower_components (entity_id, leader_id) SELECT world.id('t/pup'), id FROM players WHERE name = 'Ann';
INSERT INTO ignorings SELECT bob.id, cy.id FROM players AS bob, players AS cy WHERE (bob.name, cy.name) = ('Bob', 'Cy');
INSERT INTO mutes (account_id, reason, muted_by) SELECT id, 'noise', 'Ann' FROM accounts WHERE name = 'Cy';
INSERT INTO mood_components SELECT id, 1, lag(id) OVER (ORDER BY id) FROM players;
INSERT INTO tallies SELECT id FROM players;
