-- Both sides of a trade, for whoever asks, and for both traders after a change.
WITH viewers AS MATERIALIZED (
    SELECT viewer, game.trade_partner(viewer) AS partner, bool_or(kind = 'trade_show') AS has_asked
    FROM batch, unnest(ARRAY[actor, target]) AS viewer
    WHERE viewer IS NOT NULL AND (viewer = actor OR kind <> 'offer_shrank')
    GROUP BY viewer ORDER BY viewer
),
sides AS MATERIALIZED (
    SELECT viewer, partner, game.offered_by(viewer) AS mine, game.offered_by(partner) AS theirs,
           nullif(my.coins, 0) AS my_coins, nullif(their.coins, 0) AS their_coins, their.has_accepted
    FROM viewers
    LEFT JOIN trading_components AS my ON my.entity_id = viewer
    LEFT JOIN trading_components AS their ON their.entity_id = partner
    WHERE has_asked OR partner IS NOT NULL
)
SELECT CASE WHEN partner IS NULL THEN 'not_trading' ELSE 'terms_seen' END AS kind,
       CASE WHEN partner IS NOT NULL AND mine || theirs = '{}' AND coalesce(my_coins, their_coins) IS NULL
            THEN 'empty' END AS variant,
       viewer AS actor, NULL::bigint AS object, partner AS target, mine, my_coins, theirs, their_coins,
       ARRAY(SELECT partner WHERE theirs = '{}' AND their_coins IS NULL) AS empty_handed,
       ARRAY(SELECT partner WHERE has_accepted) AS agreed, NULL::bigint[] AS things, NULL::bigint[] AS audience
FROM sides
UNION ALL
SELECT 'contents_seen', CASE WHEN is_surface THEN 'on' END, NULL, holder, NULL, NULL, NULL, NULL, NULL, NULL, NULL,
       things, ARRAY[viewer]
FROM sides, game.contents_shown(mine || theirs, viewer)
