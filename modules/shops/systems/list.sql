-- One row of figures for each ware: its price, its name, its use in a fight, and what is left of a limited stock.
SELECT CASE WHEN shop IS NULL THEN 'no_shop' ELSE 'wares_listed' END AS kind, actor, shop AS target, rows,
       CASE WHEN shop IS NOT NULL AND rows = '{}' THEN 'none' END AS variant
FROM batch CROSS JOIN tick
LEFT JOIN unnest(game.shops_near(actor)) AS shop ON true,
LATERAL (SELECT game.price_factor(shop, actor) AS factor OFFSET 0) AS terms,
LATERAL (SELECT ARRAY(
    SELECT format('%6s  %s', game.adjusted_price(price, factor), name)
           || coalesce(', damage ' || (parts #>> '{weapon, damage}'), '')
           || coalesce(', armour ' || (parts #>> '{armour, armour}'), '')
           || CASE WHEN remaining = 0 THEN ' (sold out)' ELSE coalesce(' (' || remaining || ' left)', '') END
    FROM game.wares_of(shop, now_ms), game.sample(what) AS parts) AS rows) AS listed
