-- A pose reads the same to everyone, its author included, so the author is its target and it has no actor.
SELECT told.kind, CASE WHEN told.kind NOT IN ('emoted', 'posed') THEN actor END AS actor,
       CASE WHEN told.kind IN ('emoted', 'posed') THEN actor END AS target, said AS text, variant, language,
       batch.kind AS channel, audience, pieces, CASE told.kind WHEN 'posed' THEN names END AS pieces_names,
       CASE told.kind WHEN 'unclear_in_pose' THEN names END AS things
FROM batch, tick, game.hearers_of(actor),
LATERAL (
    SELECT 'nothing_to_say', batch.kind, text, NULL, NULL::bigint[], NULL::text[], NULL::bigint[] WHERE text = ''
    UNION ALL
    SELECT *, NULL, NULL FROM game.speech_rows('say', 'said', actor, text, hearers, seed)
    WHERE text <> '' AND batch.kind = 'say'
    UNION ALL
    SELECT * FROM game.pose_rows(actor, text, hearers, seed) WHERE text <> '' AND batch.kind = 'emote'
) AS told (kind, variant, said, language, audience, pieces, names)
