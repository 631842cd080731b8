-- How each player likes to be shown the game. Null leaves the choice to their client.
CREATE TABLE character_settings (
    character_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    colour        text CHECK (colour IN ('off', '16', '256', 'true')),
    width         integer CHECK (width = 0 OR width BETWEEN 20 AND 250),  -- 0 wraps nothing
    prompt        text CHECK (length(prompt) BETWEEN 1 AND 120),
    paging        integer CHECK (paging = 0 OR paging BETWEEN 5 AND 200), -- lines to a page; 0 pages nothing
    screen_reader boolean
);
