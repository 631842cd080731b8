-- The row that asks brings the people. In open country it also brings the ways out of the viewer's cell, as `text`.
SELECT 'company_seen' AS kind, exits, CASE WHEN exits = '{}' THEN 'none' END AS no_exits,
       game.portals_and_doors(object) AS perceived_ids
FROM batch, coalesce(text::text[], ARRAY(SELECT direction FROM game.exits(object, actor))) AS exits
