-- The look of the browser's page. docs/world/clients.md describes it.

-- One row, with a null type for what is no image that the page takes. The type is never the one that a URL claims.
CREATE OR REPLACE FUNCTION engine.image_in(logo text) RETURNS TABLE (media_type text, bytes bytea)
LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN head ^@ '89504e470d0a1a0a' THEN 'image/png' WHEN head ^@ 'ffd8ff' THEN 'image/jpeg'
                WHEN head ^@ '47494638' THEN 'image/gif' WHEN head ~ '^52494646.{8}57454250' THEN 'image/webp'
                WHEN encode(substr(content, 1, 4000), 'escape') ~ '<svg\s[^>]*xmlns=["'']http://www.w3.org/2000/svg'
                    THEN 'image/svg+xml' END, content
    FROM (SELECT CASE WHEN logo ~ '^data:[^,]*;base64,' THEN decode(split_part(logo, ',', 2), 'base64')
                      ELSE convert_to(ltrim(logo, E' \t\r\n'), 'UTF8') END) AS decoded (content),
         encode(substr(content, 1, 12), 'hex') AS head
$$;

CREATE OR REPLACE FUNCTION engine.check_branding() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    fault text;
BEGIN
    PERFORM engine.keep_sql_from_play(NEW.entity_id, 'rules/branding');
    SELECT CASE
        WHEN NEW.title !~ '^[^\u0001-\u001f]{0,80}$' THEN '`title` is one line of up to 80 characters'
        WHEN NEW.accent !~ '^(#[[:xdigit:]]{6})?$'
            THEN format('`accent` is a colour such as #2fb7c9, not %L', NEW.accent)
        WHEN NEW.background !~ '^(#[[:xdigit:]]{6})?$'
            THEN format('`background` is a colour such as #0b1622, not %L', NEW.background)
        WHEN NEW.theme NOT IN ('', 'light', 'dark') THEN format('`theme` is light or dark, not %L', NEW.theme)
        WHEN NEW.font NOT IN ('', 'serif', 'sans', 'mono')
            THEN format('`font` is serif, sans or mono, not %L', NEW.font)
        WHEN length(bytes) > 262144 THEN format('`logo` may have 262,144 bytes, and has %s', length(bytes))
        WHEN NEW.logo <> '' AND media_type IS NULL
            THEN '`logo` is the text of an SVG image, with its xmlns, or a data: URL of an SVG, PNG, JPEG, GIF or WebP '
                 'image in base64' END
    INTO fault FROM engine.image_in(NEW.logo);
    IF fault IS NOT NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = 'the branding: ' || fault;
    END IF;
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER branding_is_sound BEFORE INSERT OR UPDATE ON "client.branding_components"
FOR EACH ROW EXECUTE FUNCTION engine.check_branding();
CREATE OR REPLACE TRIGGER rules_follow_branding AFTER INSERT OR UPDATE OR DELETE ON "client.branding_components"
FOR EACH ROW EXECUTE FUNCTION engine.announce_rules();

CREATE OR REPLACE FUNCTION world.branding(
    title text DEFAULT NULL, logo text DEFAULT NULL, accent text DEFAULT NULL, background text DEFAULT NULL,
    theme text DEFAULT NULL, font text DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity('rules/branding'), 'client.branding', jsonb_strip_nulls(jsonb_build_object(
        'title', title, 'logo', logo, 'accent', accent, 'background', background, 'theme', theme, 'font', font)));
END $$;
