-- A possession ends when its owner comes, goes or ceases to be staff, or its body is destroyed.
WITH ended AS (
    DELETE FROM possessed_components
    WHERE entity_id = ANY (ARRAY(
        SELECT object FROM batch WHERE kind = 'destroyed'
        UNION
        SELECT entity_id FROM batch JOIN possessed_components ON owner_id = actor WHERE kind <> 'destroyed'))
    RETURNING owner_id
)
SELECT unnest(ARRAY['returned', 'look']) AS kind, owner_id AS actor FROM ended
