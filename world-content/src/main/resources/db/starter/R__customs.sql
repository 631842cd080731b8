-- What people do in this parish and not elsewhere: a channel, a gesture, and a small rule with its own event.

SELECT world.channel('muster', 'Finding company, for the abbey drain or the Auditor.');

SELECT world.social('tut',
    alone => 'You tut at the state of things.', alone_others => '{Actor} tuts at the state of things.',
    aimed => 'You tut at {the target}.', aimed_target => '{Actor} tuts at you, and will be telling people.',
    aimed_others => '{Actor} tuts at {the target}.');

-- Spinning a penny ------------------------------------------------------------------------------------------------

SELECT world.verb('spin', ARRAY['spin', 'spin penny|coin', 'spin a penny|coin'],
    help => 'Spins one of your coins, where all can see: heads or fish. It settles who holds the windlass.');

SELECT world.system('spin_penny', 'verb', reads => '{spin}', sql => $$
    SELECT CASE WHEN game.coins_of(actor) > 0 THEN 'penny_spun' ELSE 'no_penny' END AS kind, actor,
           CASE WHEN game.dice(seed, number, actor, 'spin') < 0.5 THEN 'heads' ELSE 'fish' END AS face,
           game.onlookers(actor) AS audience
    FROM batch, tick
$$);
SELECT world.message('penny_spun', actor => 'You spin a penny, and it comes down {face}.',
                                   others => '{Actor} spins a penny, and it comes down {face}.');
SELECT world.refusal('no_penny', 'You have not a penny to spin.');

SELECT world.event('penny_spun');
SELECT world.trigger('below/penny-seen', 'penny_spun', 'below/suspense',
    world.then_announce('The tollkeeper follows it up and down. "Not that one," he says. "I want the Auditor''s."'));
