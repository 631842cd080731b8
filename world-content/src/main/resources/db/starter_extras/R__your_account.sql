-- A bank off Pump Square, where coins and things are safe from whatever happens to their owner.

SELECT world.room('village/bank', 'The Penny Bank',
    'One counter, one grille, and a safe that the building was put up round. It is the only place in the parish '
    'where anybody is in credit, and people come in to look. The square is southwest.');
SELECT world.exit('village/square', 'northeast', 'village/bank');
SELECT world.bank('village/bank', transfer_fee => 0.1, storage_fee => 1, capacity => 30);
SELECT world.attach('village/bank', 'safe');
SELECT world.scenery('village/bank', 'the safe', 'It is lined with lead, and stands on bricks, above the flood mark.');
SELECT world.scenery('village/bank', 'the counter', 'The pen is on a chain, and so is the ink.', '{counter, grille}');

SELECT world.attach_all(world.thing('village/bank-plate', 'a brass plate', 'village/square',
    'It has been polished nearly smooth.', '{plate, bank}'), '{"readable": {"text": "PENNY BANK. NO RIVERS."},
    "notable": {"text": "A brass plate marks the door of the Penny Bank, to the northeast."}}');

SELECT world.attach_all(world.thing('village/cashier', 'the cashier', 'village/bank',
    'She wets her thumb before she says anything.', '{cashier, woman}', prefabs => '{parishioner}'),
    '{"name": {"pronoun": "she"}, "notable": {"text": "The cashier is behind the grille, facing the pennies."}}');
SELECT world.answer('village/cashier', topic, reply) FROM (VALUES
    ('', 'Coins are kept for nothing, and things for a penny. Ask me about an account, or about interest.'),
    ('account|deposit|withdraw|balance', 'You have one already. Everybody has. What is in it stays yours if you die.'),
    ('interest', 'None. We have seen where it leads.'),
    ('transfer|fee|tenth', 'I can pay anyone in the parish for you, less a tenth. It is not we who get the tenth.'),
    ('auditor|river', 'It went through the books in April and found nothing wrong. It was here for days.')
) AS answers (topic, reply);

SELECT world.trigger('village/bank-advice', 'entered', 'village/bank',
    world.then_hint('Type `deposit 5 coins`, `withdraw 5 coins` or `balance`. You can `deposit` a thing, too.'));

SELECT world.help('penny bank',
    'The Penny Bank is northeast of the square in Much Owing. What you "deposit" there is not left on your corpse. '
    'Coins are kept free, and up to thirty things at a coin each. A "transfer" to another player loses a tenth.',
    aliases => '{savings}');
