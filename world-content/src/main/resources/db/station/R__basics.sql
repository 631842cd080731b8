-- What makes this another game: its name, its money, and the rules that it has and lacks.

SELECT world.game(name => 'Slow Leak');
SELECT world.currency('credit', 'credits');
