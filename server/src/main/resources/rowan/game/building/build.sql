-- Builders are few and each line may depend on the last, so these run one after another.
WITH replies AS MATERIALIZED (
    SELECT actor, reply.*
    FROM batch,
         jsonb_to_record(game.build_by_hand(actor, kind, text, object))
             AS reply (kind text, variant text, why text, key text, keys text[], direction text, back text,
                       component text, summary text, rows text[], target bigint, displaced bigint[])
)
SELECT kind, variant, actor, target, why, key, keys, direction, back, component, summary, rows FROM replies
UNION ALL
SELECT told, NULL, player, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM replies, unnest(displaced) AS player, unnest(ARRAY['place_unbuilt', 'look']) AS told
