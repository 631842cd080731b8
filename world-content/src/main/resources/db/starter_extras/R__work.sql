-- What can be gathered near the toll house, and made of it. None of it has a value or is any shop's ware, so work
-- saves money and never makes any.

SELECT world.prefab('work-nettles', '{"name": {"name": "a bunch of nettles"}, "takeable": {},
    "noun": {"words": ["bunch", "nettle"]}, "description": {"text": "Grasped firmly, as advised. It made no odds."}}');
SELECT world.prefab('work-comfrey', '{"name": {"name": "a comfrey leaf"}, "takeable": {},
    "description": {"text": "As long as a donkey''s ear, and as hairy."}}');
SELECT world.prefab('work-withy', '{"name": {"name": "a withy"}, "takeable": {},
    "description": {"text": "It will bend to anything, and remember it."}}');

SELECT world.resource(source, yields => crop, stock => 8, regrows_every => '1 minute')
FROM (VALUES
    ('house/path.nettles', 'work-nettles'), ('market/garden.herbs', 'work-comfrey'),
    ('abbey/garden', 'work-comfrey'), ('ferry/osiers.osiers', 'work-withy'), ('abbey/osiers', 'work-withy')
) AS crops (source, crop);
SELECT world.loot_table('ferry/hedgerow', ARRAY[
    world.loot('work-nettles', weight => 3), world.loot('work-withy', weight => 2), world.loot('work-comfrey')]);
SELECT world.resource('ferry/lane', loot => 'ferry/hedgerow', stock => 8, regrows_every => '1 minute');

SELECT world.prefab('work-tea', '{"name": {"name": "a cup of comfrey tea"}, "noun": {"words": ["cup", "tea"]},
    "takeable": {}, "drinkable": {}, "potency": {"healing": 12, "cures": ["poison"]},
    "description": {"text": "What the apothecary sells, without the label."}}');
SELECT world.recipe('market/comfrey-tea', 'comfrey tea', makes => 'work-tea', ingredients => '{"work-comfrey": 2}',
    skill => 'cookery', description => 'It mends 12 health, and sees off poison.');

SELECT world.prefab('work-pottage', '{"name": {"name": "a crock of pottage"}, "noun": {"words": ["crock", "pottage"]},
    "takeable": {}, "eatable": {"portions": 2}, "potency": {"applies": ["knitting"]},
    "description": {"text": "Very green. It has stopped stinging, for the most part."}}');
SELECT world.recipe('village/pottage', 'nettle pottage', makes => 'work-pottage',
    ingredients => '{"work-nettles": 2, "work-comfrey": 1}', places => '{house/kitchen, village/kitchen}',
    takes => '6 seconds', skill => 'cookery', level => 1,
    description => 'Two helpings, each as good as the inn''s stew.');

SELECT world.prefab('work-creel', '{"name": {"name": "an osier creel"}, "takeable": {}, "container": {"capacity": 40},
    "description": {"text": "It leans, but so does everything that you will stand it next to."}}');
SELECT world.recipe('ferry/creel', 'osier creel', makes => 'work-creel', ingredients => '{"work-withy": 3}',
    takes => '6 seconds', skill => 'basketry', description => 'It holds twice what the tinker''s basket does.');

SELECT world.prefab('work-torch', '{"name": {"name": "a tallow torch"}, "takeable": {}, "light": {}, "switchable": {},
    "description": {"text": "You will be able to see, and everything else will be able to smell mutton."}}');
SELECT world.recipe('village/torch', 'tallow torch', makes => 'work-torch',
    ingredients => '{"work-withy": 1, "village-tallow": 1}', description => 'A light, for the price of the tallow.');

SELECT world.trigger('market/advice-gather', 'entered', 'market/garden',
    world.then_hint('You can `gather comfrey` here. Type `recipes` to see what can be made, or `help handiwork`.'));

SELECT world.help('handiwork',
    'You can "gather" nettles on the path by the toll house, comfrey in the physic garden beyond the tithe barn, and '
    'withies in the osier bed, along the foreshore from the ferry. In the sunken lane you may "forage", and take '
    'what comes. Type "recipes" to see what they make, and then, say, "craft comfrey tea". No shop will buy the '
    'result, but it saves going to one.',
    aliases => '{herbs, cookery, basketry}');
