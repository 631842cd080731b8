WITH attempts AS (
    SELECT kind AS topic, actor, text, accounts.id AS account_id, name,
           CASE WHEN text = '' THEN 'report_empty'
                WHEN length(text) > 1000 THEN 'report_too_long'
                WHEN (SELECT count(*) FROM reports
                      WHERE account_id = ANY (accounts.id || engine.linked_accounts(accounts.id))
                        AND resolved_by IS NULL) >= 10
                    THEN 'too_many_reports'
                WHEN (SELECT count(*) FROM reports WHERE resolved_by IS NULL) + row_number() OVER () > 1000
                    THEN 'reports_full'
           END AS refusal
    FROM batch JOIN accounts ON character_id = actor
),
filed AS (
    INSERT INTO reports (kind, account_id, author, place, text)
    SELECT topic, account_id, name, game.key_of(game.room_of(actor)), text FROM attempts WHERE refusal IS NULL
    RETURNING id, account_id, kind, author
)
SELECT coalesce(refusal, 'report_filed') AS kind, actor, topic, id AS number, author, NULL::bigint[] AS audience
FROM attempts LEFT JOIN filed USING (account_id)
UNION ALL
SELECT 'report_arrived', NULL, kind, id, author,
       ARRAY(SELECT character_id FROM accounts JOIN staff_verbs ON verb = 'reports'
             WHERE role <> 'player' AND game.rank_of(role) >= game.rank_of(least_role) AND accounts.id <> account_id)
FROM filed
