SELECT engine.build_against(builder, asked ->> 'operation', coalesce(asked -> 'arguments', '{}'), asked -> 'version')
FROM request
