ALTER TABLE accounts
    ADD last_address        inet,
    ADD password_expires_at timestamptz,
    ADD is_being_deleted    boolean NOT NULL DEFAULT false;
CREATE INDEX accounts_being_deleted ON accounts (id) WHERE is_being_deleted;
CREATE INDEX accounts_of_staff ON accounts (role) WHERE role <> 'player';
COMMENT ON COLUMN accounts.last_address IS 'Where the latest login came from.';
COMMENT ON COLUMN accounts.password_expires_at IS 'Set while the password is a one-time password from staff.';
COMMENT ON COLUMN accounts.is_being_deleted IS 'Set it, and the running game deletes the account and its character.';

CREATE TABLE engine.resume_tokens (
    digest     bytea PRIMARY KEY, -- SHA-256; the token itself is known only to the client
    account_id bigint NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at timestamptz NOT NULL
);
CREATE INDEX resume_tokens_by_account ON engine.resume_tokens (account_id);

CREATE TABLE reserved_names (
    name text PRIMARY KEY CONSTRAINT reserved_name_is_2_to_20_letters CHECK (name ~ '^[a-z]{2,20}$')
);
COMMENT ON TABLE reserved_names IS 'Words that no new or renamed character may have as a name.';

CREATE TABLE bans (
    account_id bigint UNIQUE REFERENCES accounts ON DELETE CASCADE,
    addresses  cidr UNIQUE,
    reason     text NOT NULL DEFAULT '',
    banned_by  text NOT NULL DEFAULT 'the operator',
    starts_at  timestamptz NOT NULL DEFAULT now(),
    lasts      interval,
    CONSTRAINT ban_is_of_an_account_or_of_addresses CHECK (num_nonnulls(account_id, addresses) = 1)
);
COMMENT ON COLUMN bans.lasts IS 'In real time. Null is for ever.';
