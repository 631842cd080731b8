SELECT game.build(builder, asked ->> 'operation', coalesce(asked -> 'arguments', '{}')) FROM request
