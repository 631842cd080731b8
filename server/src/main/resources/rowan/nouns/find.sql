-- For each actor and each of their phrases, the things in scope that fit. Scope is worked out once for an actor.
-- A phrase is folded words ("red box"), known ids ("#12##15#"), or "*" for anything.
WITH searches AS (
    SELECT * FROM unnest(?::bigint[], ?::text[]) AS searches (actor, phrases)
)
SELECT actor, fitting.*,
       (SELECT CASE WHEN is_surface THEN 'on' WHEN NOT shows_contents THEN 'shut' END
        FROM game.containers WHERE entity_id = fitting.entity_id) AS as_container
FROM searches,
LATERAL (
    WITH typed AS MATERIALIZED (
        SELECT phrase,
               string_to_array('% ' || replace(phrase, ' ', '%|% ') || '%', '|') AS beginnings,
               string_to_array('% ' || replace(phrase, ' ', ' %|% ') || ' %', '|') AS whole_words
        FROM string_to_table(phrases, '|') AS phrase
    ),
    -- Little of what is in scope fits any first word, and only that is looked at closely.
    likely AS MATERIALIZED (
        SELECT scope.*, coalesce(nouns.handles, ' ') AS nouns, coalesce(nouns.plural_handles, ' ') AS plurals,
               coalesce(nouns.handles, ' ') || coalesce(adjectives.handles, ' ') AS handles
        FROM game.scope(actor) AS scope
        LEFT JOIN noun_components AS nouns USING (entity_id)
        LEFT JOIN adjective_components AS adjectives USING (entity_id)
        WHERE concat(nouns.handles, adjectives.handles, nouns.plural_handles) LIKE ANY (ARRAY(
            SELECT CASE WHEN phrase = '*' OR phrase LIKE '#%' THEN '%' ELSE beginnings[1] END FROM typed))
    ),
    in_scope AS MATERIALIZED (
        SELECT likely.*, name, counted_as, is_plural, pronoun FROM likely JOIN name_components USING (entity_id)
    )
    SELECT *, row_number() OVER (PARTITION BY phrase, holder_id ORDER BY closeness DESC, list_order, entity_id) AS rank
    FROM typed, in_scope,
    LATERAL (
        SELECT CASE WHEN NOT handles || plurals LIKE ALL (whole_words) THEN 0
                    WHEN nouns || plurals LIKE ANY (whole_words) THEN 2
                    ELSE 1 END AS closeness,
               handles || plurals LIKE ALL (whole_words) AND NOT handles LIKE ALL (whole_words) AS named_in_plural
    ) AS fit
    WHERE CASE WHEN phrase = '*' THEN true
               WHEN phrase LIKE '#%' THEN strpos(phrase, '#' || entity_id || '#') > 0
               ELSE handles || plurals LIKE ALL (beginnings) END
) AS fitting
WHERE rank <= 500 -- for each holder, so that a heap on the floor never hides what is in hand
ORDER BY list_order, entity_id
