-- The market, through the hedge from the sunken lane: two shops and two errands.

SELECT world.zone('market', reset_every => '20 minutes');

SELECT world.room('market/green', 'Market Green',
    'Market day was Tuesday, and two stalls have not taken the hint. The grass between them is trodden to felt. '
    'A gap in the hedge leads west to the lane, an orchard lies north, and a tithe barn sags to the east. '
    'The road to the village of Much Owing sets off northeast.');
SELECT world.attach('market/green', 'safe');
SELECT world.room('market/orchard', 'Old Orchard',
    'Nine trees lean on their crutches in the long grass. Wasps work the windfalls with the air of owners. '
    'The green is south, and to the north a stile leads into Mortmain Wood.');
SELECT world.room('market/barn', 'Tithe Barn',
    'A tenth of everything used to be kept here. Something is still taking a tenth of what is left. '
    'Daylight comes in by the door to the west, and by a good deal of the roof.');

SELECT world.exit('ferry/lane', 'east', 'market/green');
SELECT world.exit('market/green', 'north', 'market/orchard');
SELECT world.exit('market/green', 'east', 'market/barn');

SELECT world.prefab('pear', '{"name": {"name": "a windfall pear"}, "takeable": {}, "eatable": {},
    "description": {"text": "Sound on three sides."}}');
SELECT world.prefab('pear-tart', '{"name": {"name": "a pear tart"}, "takeable": {}, "eatable": {"portions": 2},
    "description": {"text": "The pastry has a thumbprint in it, by way of a signature."}}');
SELECT world.prefab('perry', '{"name": {"name": "a jug of perry"}, "noun": {"words": ["jug", "perry"]}, "takeable": {},
    "drinkable": {"portions": 3, "capacity": 3, "liquid": "perry"},
    "description": {"text": "Cloudy, and ticking slightly."}}');
SELECT world.prefab('rush-basket', '{"name": {"name": "a rush basket"}, "takeable": {}, "container": {"capacity": 20},
    "description": {"text": "Woven tightly enough for eggs, if not for soup."}}');
SELECT world.prefab('horn-lantern', '{"name": {"name": "a horn lantern"}, "takeable": {}, "light": {}, "switchable": {},
    "description": {"text": "It gives a light like weak tea, but gives it in any wind."}}');
SELECT world.prefab('pewter-spoon', '{"name": {"name": "a pewter spoon"}, "takeable": {}, "valuable": {"value": 6},
    "description": {"text": "Small teeth have been tried on the handle."}}');
SELECT world.prefab('barn-rat', '{"name": {"name": "a barn rat"}, "health": {"health": 4}, "purse": {"coins": 1},
    "type": {"type": "beast"}, "description": {"text": "Sleek as a churchwarden, and on the same diet."}}');

SELECT world.spawner('market/pears', '{pear}', 'market/orchard', population => 6, delay => '20 seconds');
SELECT world.spawner('market/rats', '{barn-rat}', 'market/barn', population => 3, delay => '30 seconds');
SELECT world.spawner('market/spoons', '{pewter-spoon}', 'market/barn', delay => '10 minutes');
SELECT world.coins('market/dropped', 3, 'market/orchard');

SELECT world.thing('market/baker', 'the baker', place => 'market/green',
    description => 'Flour to the elbows, and a look that has already guessed what is in your purse.');
SELECT world.attach('market/baker', 'name', '{"pronoun": "she"}'), world.attach('market/baker', 'carrier');
SELECT world.attach('market/baker', 'notable', '{"text": "The baker stands behind a trestle, with a list of prices."}');
SELECT world.answer('market/baker', 'work|pears|slate',
    'Read the slate. If you have done all that, just say you want work.');
SELECT world.answer('market/baker', '', 'If you are buying, there is a list. If you are not, ask me about work.');
SELECT world.shop('market/baker', buys => '{pear-tart, perry}');
SELECT world.ware('market/baker', 'pear-tart', 3, stock => 6, restock_every => '1 minute');
SELECT world.ware('market/baker', 'perry', 4);

SELECT world.thing('market/tinker', 'the tinker', place => 'market/green',
    description => 'He clinks when he breathes. He will buy anything, and be sorry about the price.');
SELECT world.attach('market/tinker', 'name', '{"pronoun": "he"}');
SELECT world.attach('market/tinker', 'notable', '{"text": "The tinker sits on his own stock, ready to buy or sell."}');
SELECT world.answer('market/tinker', '', 'I buy anything. I may not say what I think of it.');
SELECT world.shop('market/tinker');
SELECT world.ware('market/tinker', 'rush-basket', 6);
SELECT world.ware('market/tinker', 'horn-lantern', 15, stock => 2, restock_every => '5 minutes');

SELECT world.thing('market/slate', 'a slate', place => 'market/green', description => 'Somebody has chalked on it.');
SELECT world.attach('market/slate', 'readable', '{"text": "PEARS WANTED. The wasps are not to be argued with."}');

SELECT world.quest('market/windfalls', 'Windfalls',
    start => world.step('read', 'market/slate'),
    steps => ARRAY[
        world.step('fetch', 'pear', 'Gather pears in the orchard, north of the market green.', times => 3),
        world.step('deliver', 'pear', 'Give the pears to the baker.', whom => 'market/baker', times => 3,
            reply => 'The baker turns each pear to its bad side and sighs. "If you want more work, say so."')],
    coins => 8, experience => 20, things => '{pear-tart}');

SELECT world.quest('market/tithe', 'The Other Tithe', requires => '{market/windfalls}',
    start => world.step('say', 'work', whom => 'market/baker',
        reply => '"My flour is in that barn," says the baker, "and so are they."'),
    steps => ARRAY[
        world.step('kill', 'barn-rat', 'Kill rats in the tithe barn, east of the market green.', times => 3),
        world.step('say', 'done', 'Go back to the baker and say "done".', whom => 'market/baker',
            reply => 'The baker counts the coins into your hand twice, and gets less the second time.')],
    coins => 14, experience => 50);
