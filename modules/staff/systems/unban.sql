WITH asked AS (
    SELECT actor, accounts.id, network(game.address_in(word)) AS range,
           coalesce(name, network(game.address_in(word))::text, word) AS name
    FROM batch CROSS JOIN game.first_word(text) AS word LEFT JOIN accounts ON game.lower(name) = word
),
lifted AS (
    DELETE FROM bans USING asked WHERE account_id = id OR addresses = range
)
SELECT CASE WHEN name = '' THEN 'nothing_to_ban'
            WHEN EXISTS (SELECT FROM bans_in_force WHERE account_id = id OR addresses = range) THEN 'unbanned'
            ELSE 'not_banned' END AS kind,
       actor, name
FROM asked
