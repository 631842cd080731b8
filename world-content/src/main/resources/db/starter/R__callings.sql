-- The four callings of the river, what each learns, and some things to swallow.

-- The bargee outlasts. No mana: only cooldowns. ---------------------------------------------------------------------

SELECT world.calling('bargee', 'Has hauled forty tons upstream since childhood. Hard to hurt, and needs no mana.',
    '{"health": {"health": {"times": 1.5}}, "armour": {"armour": 1}, "level": {"health_per_level": 7}}',
    learns => '{"bash": 1, "brace": 2, "sweep": 4, "second wind": 6}', list_order => 1);

SELECT world.skill('bash', 'A shoulder that leaves them swinging at air.',
    target => 'foe', cooldown => '10 seconds', damage => 4, growth => 0.15, applies => '{daze}',
    message => 'You put your shoulder into {the target}.',
    others => '{The actor} {actor:puts|put} a shoulder into {the target}.');
SELECT world.skill('brace', 'Take much less from each blow, and give a little less.',
    cooldown => '40 seconds', applies => '{footing}',
    message => 'You dig in your heels.', others => '{The actor} {actor:digs|dig} in.');
SELECT world.skill('sweep', 'One swing for everyone who is fighting you.',
    target => 'foes', cooldown => '14 seconds', damage => 6, growth => 0.12,
    message => 'You swing round like a boom in a squall.',
    others => '{The actor} {actor:swings|swing} round like a boom in a squall.');
SELECT world.skill('second wind', 'There is always another mile in you.',
    cooldown => '3 minutes', healing => 12, growth => 0.15, cures => '{daze}',
    message => 'You spit on your hands.',
    others => '{The actor} {actor:spits|spit} and {actor:straightens|straighten} up.');

SELECT world.effect('daze', lasts => '6 seconds', modifiers => '{"hit_chance": -0.25}',
    begins => 'There are two of everything.', ends => 'Things go back to being one each.');
SELECT world.effect('footing', lasts => '16 seconds', modifiers => '{"armour": 2, "damage": -1}',
    begins => 'It would take a horse to shift you.', ends => 'Your heels come loose.');

-- The bonesetter keeps people alive, and wins slowly. ---------------------------------------------------------------

SELECT world.calling('bonesetter', 'Knows what is under the skin and in the hedge. Heals, cures, and is never alone.',
    '{"health": {"regeneration": 2}, "mana": {"mana": 30, "regen_ms": 2500},
      "level": {"mana_per_level": 3}}',
    learns => '{"cure light": 1, "nettle": 1, "mend": 2, "purge": 3, "goose grease": 5}', list_order => 2);

SELECT world.skill('cure light', 'Closes small wounds at once.',
    target => 'friend', cost => 7, cooldown => '4 seconds', healing => 9, growth => 0.15,
    message => 'You press a cobweb on {the target} and count to three.',
    others => '{The actor} {actor:presses|press} a cobweb on {the target}.');
SELECT world.skill('nettle', 'A rash that stings, and takes the strength from their blows.',
    target => 'foe', cost => 5, cooldown => '6 seconds', damage => 2, growth => 0.25, applies => '{rash}',
    message => 'You draw a nettle across {the target}.',
    others => '{The actor} {actor:draws|draw} a nettle across {the target}.');
SELECT world.skill('mend', 'Heals more for less, if you can wait.',
    target => 'friend', cost => 8, cooldown => '8 seconds', applies => '{knitting}',
    message => 'You bind {the target} with comfrey.',
    others => '{The actor} {actor:binds|bind} {the target} with comfrey.');
SELECT world.skill('purge', 'Ends poison, rash and daze. Nobody asks for it twice.',
    target => 'friend', cost => 5, cooldown => '4 seconds', cures => '{poison, rash, daze}',
    message => 'You dose {the target} with something black.',
    others => '{The actor} {actor:doses|dose} {the target} with something black.');
SELECT world.skill('goose grease', 'Blows slide off, for a good while.',
    target => 'friend', cost => 14, cooldown => '20 seconds', applies => '{grease}',
    message => 'You rub {the target} down with goose grease.',
    others => '{The actor} {actor:rubs|rub} {the target} down with goose grease.');

SELECT world.effect('rash', lasts => '12 seconds', every => '3 seconds', damage => 1, modifiers => '{"damage": -1}',
    begins => 'You come up in lumps.', ends => 'The itching stops.');
SELECT world.effect('knitting', lasts => '18 seconds', every => '3 seconds', healing => 4,
    begins => 'Deep down, things begin to knit.', ends => 'The knitting is finished.');
SELECT world.effect('grease', lasts => '2 minutes', modifiers => '{"armour": 2}',
    begins => 'You are slippery, and smell of midwinter.', ends => 'The grease has worn off.');

-- The lamplighter ends a fight early or not at all. -----------------------------------------------------------------

SELECT world.calling('lamplighter', 'Followed a marsh light home, and kept it. Burns from afar, frail behind a glow.',
    '{"health": {"health": {"times": 0.6}, "shield": 14, "shield_regeneration": 3},
      "mana": {"mana": 50, "regen_ms": 1500}, "level": {"health_per_level": 4, "mana_per_level": 5}}',
    learns => '{"spark": 1, "glare": 2, "trim wick": 4, "marsh fire": 6}', list_order => 3);

SELECT world.skill('spark', 'Quick, hot, and carries across open country.',
    target => 'foe', cost => 7, cooldown => '3 seconds', reach => 6, damage => 7, growth => 0.25,
    message => 'You flick a spark at {the target}.',
    others => '{The actor} {actor:flicks|flick} a spark at {the target}.');
SELECT world.skill('glare', 'Dazes everyone who is fighting you.',
    target => 'foes', cost => 8, cooldown => '15 seconds', reach => 3, applies => '{daze}',
    message => 'You let all the light out at once.',
    others => 'For a moment {actor} {actor:is|are} too bright to see.');
SELECT world.skill('trim wick', 'Gives back mana.',
    cooldown => '90 seconds', mana => 20, growth => 0.05,
    message => 'You pinch the black from your flame.', others => '{The actor} {actor:brightens|brighten} a little.');
SELECT world.skill('marsh fire', 'Burns everyone who is fighting you.',
    target => 'foes', cost => 22, cooldown => '12 seconds', reach => 4, damage => 9, growth => 0.2,
    message => 'You call, and the ground answers in blue flame.',
    others => 'Blue flame stands up out of the ground around {actor}.');

-- The eeler is quick, lucky and unfair. -----------------------------------------------------------------------------

SELECT world.calling('eeler', 'Works other people''s water by night. Fast and venomous, with a hook up one sleeve.',
    '{"health": {"health": {"times": 1.2}}, "mana": {"mana": 16, "regen_ms": 1500},
      "weapon": {"weapon": "hook", "damage": 4, "crit_chance": 0.25, "crit_multiplier": 3, "accuracy": 0.1}}',
    learns => '{"taint": 1, "quicken": 2, "gut": 4}', list_order => 4);

SELECT world.skill('taint', 'A scratch that goes on hurting, even if you leave.',
    target => 'foe', cost => 4, cooldown => '6 seconds', damage => 5, growth => 0.35, applies => '{poison}',
    message => 'You scratch {the target} with a thumbnail that you never wash.',
    others => '{The actor} {actor:gives|give} {the target} a very small scratch.');
SELECT world.skill('quicken', 'Strike half as often again.',
    cost => 6, cooldown => '30 seconds', applies => '{haste}',
    message => 'You think of the bailiff.', others => '{The actor} {actor:becomes|become} hard to keep an eye on.');
SELECT world.skill('gut', 'Much of your mana, in one practised movement.',
    target => 'foe', cost => 12, cooldown => '12 seconds', damage => 14, growth => 0.2,
    message => 'You go at {the target} from gills to vent.',
    others => '{The actor} {actor:does|do} something quick and low to {the target}.');

SELECT world.effect('poison', lasts => '15 seconds', every => '3 seconds', damage => 2,
    begins => 'Something cold starts up your veins.', ends => 'Your blood is your own again.');
SELECT world.effect('haste', lasts => '16 seconds', modifiers => '{"haste": 0.33}',
    begins => 'Everyone else slows down.', ends => 'The world catches up.');

-- Signing up in one line asks for no calling, so newcomers are told on their first steps from the gate. -------------

SELECT world.trigger('house/advice-calling', 'fired', NULL,
    world.if_field('@actor', 'level', 'level', '=', 1),
    world.then_hint('Type `calling` to see the four trades. You can change yours until level 2.'));
SELECT world.trigger(room || '-advice-calling', 'entered', room, world.then_fire('house/advice-calling'))
FROM unnest(ARRAY['house/path', 'ferry/lane']) AS room;

-- Things to swallow. The ferryman keeps one of each. ----------------------------------------------------------------

SELECT world.prefab('comfrey-cordial', '{"name": {"name": "a comfrey cordial"}, "takeable": {}, "drinkable": {},
    "description": {"text": "The label says FOR WOUNDS AND THE LIKE, and in pencil, FOR POISON TOO."},
    "potency": {"healing": 15, "cures": ["poison"]}}');
SELECT world.prefab('ferry-tea', '{"name": {"name": "a jar of cold tea"}, "noun": {"words": ["jar", "tea"]},
    "takeable": {}, "drinkable": {"portions": 2}, "description": {"text": "A spoon is standing in it, unaided."},
    "potency": {"mana": 15, "applies": ["haste"]}}');
SELECT world.prefab('old-eel-pie', '{"name": {"name": "an old eel pie"}, "takeable": {}, "eatable": {},
    "description": {"text": "The crust has a green bloom, and has lifted slightly."},
    "potency": {"applies": ["poison"]}}');

SELECT world.thing('ferry/shelf', 'a shelf', place => 'ferry/hut', description => 'One plank, on two nails and habit.');
SELECT world.attach('ferry/shelf', 'container', '{"capacity": 10, "is_surface": true}');
SELECT world.thing('ferry/' || prefab, place => 'ferry/shelf', prefabs => ARRAY[prefab])
FROM unnest(ARRAY['comfrey-cordial', 'ferry-tea', 'old-eel-pie']) AS prefab;
