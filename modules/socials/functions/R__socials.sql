-- The built-in socials, and those that content adds or changes. The module's README.md describes them.

CREATE OR REPLACE VIEW game.socials AS
SELECT built_in.name, coalesce(own.alone, built_in.alone) AS alone,
       coalesce(own.alone_others, built_in.alone_others) AS alone_others,
       coalesce(own.aimed, built_in.aimed) AS aimed,
       coalesce(own.aimed_target, built_in.aimed_target) AS aimed_target,
       coalesce(own.aimed_others, built_in.aimed_others) AS aimed_others,
       coalesce(own.self, built_in.self) AS self,
       coalesce(own.self_others, built_in.self_others) AS self_others,
       list_order
FROM engine.built_in_socials AS built_in LEFT JOIN social_components AS own ON own.name = built_in.name
WHERE is_enabled IS NOT false
UNION ALL
SELECT name::text, alone, alone_others, aimed, aimed_target, aimed_others, self, self_others, NULL
FROM social_components
WHERE is_enabled AND name NOT IN (SELECT name FROM engine.built_in_socials);

CREATE OR REPLACE FUNCTION game.pronouns_of(entity bigint) RETURNS SETOF game.pronouns LANGUAGE sql STABLE AS $$
    SELECT they, them, their, CASE WHEN is_plural THEN 'themselves' ELSE themself END, number
    FROM (SELECT * FROM name_components WHERE entity_id = entity LIMIT 1) AS own
    JOIN game.pronouns ON they = CASE WHEN is_plural THEN 'they' ELSE pronoun END
$$;

-- A line with a blank that has no value is left out, so a mistake here would otherwise be silent.
CREATE OR REPLACE FUNCTION engine.check_social() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    mistake record;
BEGIN
    SELECT key AS field, stray INTO mistake
    FROM jsonb_each_text(to_jsonb(NEW) - '{entity_id, name, is_enabled}'::text[]),
         LATERAL (SELECT CASE WHEN key LIKE 'alone%' THEN 'actor' ELSE '(actor|target)' END) AS allowed (who),
         substring(regexp_replace(value, format(
             '\{(((the|it) )?%1$s|%1$s_(they|them|their|themself)|%1$s(_verb)?:[^{}|]*\|[^{}]*)\}', who), '', 'gi')
             FROM '\{[^{}]+\}') AS stray
    WHERE stray IS NOT NULL;
    IF FOUND THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('the message %s of the social %L cannot have the blank %s',
                             mistake.field, NEW.name, mistake.stray),
            HINT = 'The blanks are {actor}, {actor_they}, {actor_them}, {actor_their}, {actor_themself} and '
                   '{actor_verb:is|are}. Unless the social is done alone, {target} has the same forms.';
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER social_blanks_are_known AFTER INSERT OR UPDATE ON social_components
FOR EACH ROW EXECUTE FUNCTION engine.check_social();

CREATE OR REPLACE FUNCTION world.social(
    name text, alone text DEFAULT NULL, alone_others text DEFAULT NULL,
    aimed text DEFAULT NULL, aimed_target text DEFAULT NULL, aimed_others text DEFAULT NULL,
    self text DEFAULT NULL, self_others text DEFAULT NULL, enabled boolean DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity('social/' || name::game.command_word), 'social', jsonb_strip_nulls(
        jsonb_build_object('name', name, 'alone', alone, 'alone_others', alone_others, 'aimed', aimed,
                           'aimed_target', aimed_target, 'aimed_others', aimed_others, 'self', self,
                           'self_others', self_others, 'is_enabled', enabled)));
END $$;
