-- What has a veil is hidden, or renamed if that has a name, for all but the keen. Its true name starts with zz.
CREATE TABLE veil_components (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE, name text);
CREATE TABLE keen_components (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE);
SELECT world.component('veil'), world.component('keen');
SELECT world.system('veils', 'view', reads => '{perceive:veil}', sql => $$
    SELECT CASE WHEN name IS NULL THEN 'hidden' ELSE 'renamed' END AS kind, name
    FROM batch JOIN veil_components ON entity_id = object
    WHERE NOT EXISTS (SELECT FROM keen_components WHERE entity_id = actor)
      AND 1 / CASE WHEN name = 'broken' THEN entity_id - object ELSE 1 END = 1
$$);

SELECT world.start(world.room('t/hall', 'Hall')), world.exit('t/hall', 'east', world.room('t/yard', 'Yard'));
SELECT world.door('t/zzdoor', 'a zzdoor', 't/hall', 'north', world.room('t/zzvault', 'Zzvault'));
SELECT world.exit('t/hall', 'zzladder', 't/zzvault'), world.attach('t/hall', 'arena');
SELECT world.country('t/moor', 'Moor', width => 9, height => 9, sight => 3);
SELECT world.thing('t/' || name, 'a ' || name, 't/' || place), world.attach('t/' || name, component)
FROM (VALUES ('box', 'hall', 'container'), ('zzchest', 'hall', 'container'), ('zzbag', 'zzchest', 'container'),
             ('zzgem', 'zzbag', 'takeable'), ('zzcap', 'box', 'wearable'), ('zzsword', 'hall', 'weapon'),
             ('zzfig', 'hall', 'eatable'), ('zzlamp', 'hall', 'light'), ('zzslate', 'hall', 'board'),
             ('zzstall', 'hall', 'shop'), ('zzrat', 'hall', 'health'), ('zzcairn', 'moor', 'scenery'))
         AS things (name, place, component);
SELECT world.attach('t/zz' || name, 'takeable') FROM unnest('{cap, sword, fig, lamp}'::text[]) AS name;
SELECT world.attach('t/zzlamp', 'switchable'), world.attach('t/zzrat', 'weapon');
SELECT world.place('t/zzcairn', 't/moor', 1, 1);
SELECT world.attach('t/zzlamp', 'notable', '{"text": "A zzlamp hangs here."}');
INSERT INTO veil_components VALUES (world.id(world.portal('t/hall', 'zzladder'))), (world.id('t/zzchest'));

-- An operator's rule that knows nothing of all this.
SELECT world.verb('survey_all', ARRAY['reckon']);
SELECT world.message('reckoned', actor => 'You count {things}.', others => '{Actor} counts {things}.');
SELECT world.system('reckon', 'verb', reads => '{survey_all}', sql => $$
    SELECT 'reckoned' AS kind, actor, ARRAY(SELECT entity_id FROM game.things_in(game.place_of(actor))) AS things,
           game.onlookers(actor) AS audience FROM batch
$$);
