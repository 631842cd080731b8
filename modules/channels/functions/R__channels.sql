-- The built-in channels, and those that content adds or changes. The module's README.md describes them.

CREATE OR REPLACE VIEW game.channels AS
SELECT name, coalesce(own.description, built_in.description, '') AS description,
       coalesce(own.is_joined, true) AS is_joined,
       coalesce(own.staff_only, built_in.staff_only, false) AS staff_only
FROM (VALUES
    ('chat', 'Talk about anything.', false),
    ('newbie', 'Questions from new players, and answers.', false),
    ('staff', 'For builders, moderators and admins.', true)
) AS built_in (name, description, staff_only)
FULL JOIN (SELECT name::text, description, is_joined, staff_only, is_enabled FROM channel_components) AS own
    USING (name)
WHERE is_enabled IS NOT false;

-- The channels that each character may use, and whether it is on them.
CREATE OR REPLACE VIEW game.channel_access AS
SELECT accounts.character_id, channels.name AS channel, description, staff_only,
       coalesce(choice.is_joined, channels.is_joined) AS is_joined
FROM accounts
JOIN game.channels ON NOT staff_only OR game.is_staff(role)
LEFT JOIN channel_choices AS choice ON choice.character_id = accounts.character_id AND channel = channels.name;

CREATE OR REPLACE FUNCTION world.channel(
    name text, description text DEFAULT NULL, joined boolean DEFAULT NULL, staff_only boolean DEFAULT NULL,
    enabled boolean DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity('channel/' || name::game.command_word), 'channel', jsonb_strip_nulls(
        jsonb_build_object('name', name, 'description', description, 'is_joined', joined, 'staff_only', staff_only,
                           'is_enabled', enabled)));
END $$;
