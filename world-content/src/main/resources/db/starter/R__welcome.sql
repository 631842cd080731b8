-- The game's name, its first screen, and its own pages of help.

SELECT world.game(name => 'Rowan: Much Owing',
    greeting => '<title>Welcome to {game_name}.</title> The tollkeeper is missing, and the river has sent in '
    'its bill.');

SELECT world.help('story',
    'In spring something came up from under the toll house and would not pay, and the tollkeeper went down after it. '
    'Since then things have been going missing: right boots, echoes, the ferryman. Begin at the toll house. When you '
    'have found your feet, go to Much Owing, and ask the sexton what is next. He always knows.',
    aliases => '{plot, tollkeeper, auditor}');

SELECT world.help('parish',
    E'The places of the parish, and the levels that they suit:\n'
    '  1-3   The toll house, the market, the weir and the marsh\n'
    '  3-4   Much Owing, northeast of the market green\n'
    '  4-5   Mortmain Wood, north of the orchard, and the Downs beyond it\n'
    '  5-7   The abbey, over the ferry\n'
    '  7-8   The saltworks, south of the towpath\n'
    '  8-10  Whatever is under the toll house. Bring friends.',
    aliases => '{areas, zones}');

SELECT world.help('village',
    'Much Owing is northeast of the market green. The smith sells weapons, the cobbler armour, the apothecary '
    'cordials and the chandler lights, and the chandler buys what you find. The inn has food, a bed and a notice '
    'board. The church has a shrine.',
    aliases => '{much owing, inn}');

SELECT world.help('stuck',
    'Examine whatever a room mentions, and ask people about whatever they mention. Type "hint" where there seems to '
    'be a puzzle, and "journal" to see what each quest needs next. Nothing that you need can be lost for good, and '
    'a puzzle that somebody else has solved is still there for you.',
    aliases => '{puzzles}');
