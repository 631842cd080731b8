-- What the game calls its money: the wording of two messages. docs/world/wording.md describes it.

CREATE OR REPLACE FUNCTION game.currency(is_plural boolean) RETURNS text LANGUAGE sql STABLE
RETURN coalesce((SELECT own.actor FROM wording_components AS own
                 WHERE own.message = CASE WHEN is_plural THEN 'currency.many' ELSE 'currency.one' END),
                CASE WHEN is_plural THEN 'coins' ELSE 'coin' END);

-- The names go into templates and patterns, so they may hold nothing that either would take for markup.
CREATE OR REPLACE FUNCTION engine.check_currency() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF length(NEW.actor) > 30 OR translate(NEW.actor, ' -', '  ') !~ '^[^ ]+( [^ ]+)*$'
       OR NEW.actor ~ '[\u0001-\u001f!-,.-@[-`{-\u00bf\u2000-\u206f]' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('%L is no name for a currency', NEW.actor),
            HINT = 'A name has up to 30 letters, with a single space or hyphen between its words.';
    END IF;
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER currency_is_sound BEFORE INSERT OR UPDATE ON wording_components
FOR EACH ROW WHEN (NEW.message IN ('currency.one', 'currency.many')) EXECUTE FUNCTION engine.check_currency();

CREATE OR REPLACE FUNCTION world.currency(singular text, plural text DEFAULT NULL) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    IF singular IS NULL THEN
        RAISE null_value_not_allowed USING MESSAGE = 'a currency needs a name, such as ''credit''';
    END IF;
    PERFORM world.wording('currency.one', singular),
            world.wording('currency.many', coalesce(plural, game.plural_name('a ' || singular), singular));
    RETURN singular;
END $$;
