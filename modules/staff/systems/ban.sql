WITH asked AS (
    SELECT actor, staff.name AS staff_name, staff.role AS staff_role, subject.id AS account_id,
           game.account_characters(subject.character_id) AS characters,
           network(game.address_in(word)) AS addresses, length, game.span_in(length) AS lasts,
           coalesce(subject.name, network(game.address_in(word))::text, word) AS name,
           game.after_first_word(game.after_first_word(text)) AS reason
    FROM batch JOIN accounts AS staff ON character_id = actor
    CROSS JOIN game.first_word(text) AS word
    CROSS JOIN game.first_word(game.after_first_word(text)) AS length
    LEFT JOIN accounts AS subject ON game.lower(subject.name) = word
),
covered AS (
    SELECT actor, character_id, game.highest_role(character_id) AS role
    FROM asked JOIN accounts ON character_id = ANY (asked.characters) OR last_address <<= addresses
),
attempts AS (
    SELECT asked.*,
           CASE WHEN account_id IS NULL AND addresses IS NULL THEN 'nothing_to_ban'
                WHEN length <> 'forever' AND lasts IS NULL THEN 'no_length'
                WHEN EXISTS (SELECT FROM covered WHERE covered.actor = asked.actor AND character_id = asked.actor)
                    THEN 'ban_covers_you'
                WHEN EXISTS (SELECT FROM covered
                             WHERE covered.actor = asked.actor AND NOT game.outranks(staff_role, role))
                    THEN 'ban_covers_staff'
           END AS refusal
    FROM asked
),
allowed AS (
    SELECT DISTINCT ON (account_id, addresses) * FROM attempts WHERE refusal IS NULL
    ORDER BY account_id, addresses, lasts DESC
),
by_name AS (
    INSERT INTO bans (account_id, reason, banned_by, lasts)
    SELECT account_id, reason, staff_name, lasts FROM allowed WHERE account_id IS NOT NULL
    ON CONFLICT (account_id) DO UPDATE
    SET reason = excluded.reason, banned_by = excluded.banned_by, starts_at = DEFAULT, lasts = excluded.lasts
),
by_address AS (
    INSERT INTO bans (addresses, reason, banned_by, lasts)
    SELECT addresses, reason, staff_name, lasts FROM allowed WHERE addresses IS NOT NULL
    ON CONFLICT (addresses) DO UPDATE
    SET reason = excluded.reason, banned_by = excluded.banned_by, starts_at = DEFAULT, lasts = excluded.lasts
)
SELECT coalesce(refusal, 'banned') AS kind, actor, name, reason, game.span_in_words(lasts) AS span, NULL AS variant,
       (SELECT nullif(count(*), 0) FROM covered JOIN online_components ON entity_id = character_id
        WHERE covered.actor = attempts.actor) AS count
FROM attempts
UNION ALL
SELECT 'expelled', character_id, name, reason, game.span_in_words(lasts), 'ban', NULL
FROM allowed JOIN covered USING (actor)
