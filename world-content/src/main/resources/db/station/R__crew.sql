-- Who a player is: the steps of creation, how they fight, and the file that replaces `score`.

SELECT world.attribute(name, description, starts => 3, minimum => 1, maximum => 9, die => 6, most_bought => 3,
                       gives => gives::jsonb)
FROM (VALUES ('brawn', 'Shifting things, and hitting them.', '{"max_health": 3}'),
             ('reflex', 'Landing a blow, and not being hit.', '{"stealth_chance": 0.05}'),
             ('tech', 'Getting machines to agree with you.', '{"pick_chance": 0.1}'))
    AS attributes (name, description, gives);

SELECT world.prefab('groundborn'), world.prefab('ringborn'), world.prefab('vatborn', '{"lungs": {"air": 130}}');
SELECT world.species('groundborn', 'Raised under a sky, and heavy in the bone', '{"brawn": 1}', prefab => 'groundborn'),
       world.species('ringborn', 'Long and quick, and speaks Cant', '{"reflex": 1}', prefab => 'ringborn'),
       world.species('vatborn', 'Grown to order, with larger lungs', '{"tech": 1}', prefab => 'vatborn');
SELECT world.background('hauler', 'Ten years on the end of a cargo line', '{"brawn": 1}'),
       world.background('courier', 'Never asked what was in the case', '{"reflex": 1}'),
       world.background('fitter', 'Can hear a bearing go from the next deck', '{"tech": 1}');
SELECT world.point_buy(3);
SELECT world.language('Standard', common => true);
SELECT world.language('Cant', '{tk, sha, hn, ri, ko, ss, ve, ah}', known_by => '{ringborn}');

CREATE TABLE IF NOT EXISTS contract_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    reason    text NOT NULL DEFAULT 'not given'
);
SELECT world.component('contract', 'What a character put on the form.', play_fields => '{reason}');
SELECT world.creation_step('pronouns', 'How should the manifest refer to you?', choices => '{they, she, he}',
    component => 'name', field => 'pronoun', list_order => 10);
SELECT world.creation_step('reason', 'The form has one more box. Why did you sign on?',
    choices => '{debt, distance, curiosity}',
    labels => '{"Debt: somebody bought yours", "Distance: this was the farthest", "Curiosity: you heard something"}',
    component => 'contract', field => 'reason', list_order => 900);

-- Two dice and the striker's reflex against 6 and the victim's. A double that lands does half as much again.
SELECT world.system('two_dice', replaces => 'combat/blow', sql => $$
    WITH throws AS (
        SELECT actor, target, one = other AS is_double,
               one + other + game.attribute(actor, 'reflex') >= 6 + game.attribute(target, 'reflex') AS lands,
               game.attribute(actor, 'brawn') / 2 + coalesce(tool.damage, 1) AS force,
               (SELECT coalesce(sum(armour), 0) FROM game.things_in(target) JOIN armour_components USING (entity_id)
                JOIN wearable_components USING (entity_id) WHERE is_worn) AS padding
        FROM batch CROSS JOIN tick
        CROSS JOIN floor(1 + 6 * game.dice(seed, number, actor, 'one')) AS one
        CROSS JOIN floor(1 + 6 * game.dice(seed, number, actor, 'other')) AS other
        LEFT JOIN wielder_components AS hand ON hand.entity_id = actor
        LEFT JOIN weapon_components AS tool ON tool.entity_id = coalesce(hand.weapon_id, actor)
    )
    SELECT CASE WHEN lands THEN 'damage' ELSE 'missed' END AS kind, actor, target,
           greatest(1, force * CASE WHEN is_double THEN 1.5 ELSE 1 END - padding) AS amount,
           CASE WHEN lands AND is_double THEN 'critical' END AS variant
    FROM throws
$$);
SELECT world.combat_rules('{"player_corpse_ms": 20000, "waking_health": 0.5, "regeneration_ms": 3000}');
SELECT world.wording('woke', 'You come round on a stretcher, with a new set of lungs and a headache. '
                             'A recovery drone is bringing your things.');
SELECT world.help('death', 'Your contract does not end at death. You are revived at Arrivals, and a drone brings what '
                           'you were carrying within half a minute.');
SELECT world.help('fighting',
    'A blow lands if two dice and your reflex reach 6 more than your opponent''s reflex. It does your tool''s damage '
    'and half your brawn, half as much again on a double, less any padding that they wear.', aliases => '{combat}');

SELECT world.verb('file', ARRAY['score|file|sheet'], help => 'Shows your personnel file.');
SELECT world.message('file_shown', actor => E'<title>Personnel file: {name}</title>\n'
    'Reason for signing: {reason}\n'
    'Brawn {brawn}, reflex {reflex}, tech {tech}\n'
    'Condition {health}/{max_health}, oxygen {air}/{max_air}\n'
    'On hand: {coins on_hand}. On account: {coins banked}');
SELECT world.system('show_file', 'view', reads => '{file}', sql => $$
    SELECT 'file_shown' AS kind, actor, name, reason, health, max_health, air, max_air,
           game.attribute(actor, 'brawn') AS brawn, game.attribute(actor, 'reflex') AS reflex,
           game.attribute(actor, 'tech') AS tech, game.coins_of(actor) AS on_hand, game.bank_balance(actor) AS banked
    FROM (SELECT actor, actor AS entity_id FROM batch) AS asking
    JOIN name_components USING (entity_id)
    LEFT JOIN contract_components USING (entity_id)
    LEFT JOIN health_components USING (entity_id)
    LEFT JOIN lungs_components USING (entity_id)
$$);
SELECT world.panel('standing', 'Standing', sql => $$
    SELECT label, game.reputation(actor, world.id('faction/' || faction)) AS value, 'reputation' AS command
    FROM (VALUES ('Company', 'company'), ('Riggers', 'union')) AS factions (label, faction)
$$);

SELECT world.prefab('crew', '{"carrier": {}, "safe": {}, "type": {"type": "crew"}}');
SELECT world.prefab('machine', '{"type": {"type": "machine"}, "health": {"health": 10}}');
