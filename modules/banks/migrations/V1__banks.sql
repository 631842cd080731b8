CREATE TABLE bank_components (
    entity_id      bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    deposit_fee    numeric NOT NULL DEFAULT 0 CONSTRAINT deposit_fee_is_0_to_1 CHECK (deposit_fee BETWEEN 0 AND 1),
    withdrawal_fee numeric NOT NULL DEFAULT 0
                       CONSTRAINT withdrawal_fee_is_0_to_1 CHECK (withdrawal_fee BETWEEN 0 AND 1),
    transfer_fee   numeric NOT NULL DEFAULT 0 CONSTRAINT transfer_fee_is_0_to_1 CHECK (transfer_fee BETWEEN 0 AND 1),
    storage_fee    integer NOT NULL DEFAULT 0 CONSTRAINT storage_fee_is_not_negative CHECK (storage_fee >= 0),
    capacity       integer NOT NULL DEFAULT 50 CONSTRAINT capacity_is_0_to_1000 CHECK (capacity BETWEEN 0 AND 1000)
);
CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON bank_components
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'entity_id');
COMMENT ON COLUMN bank_components.deposit_fee IS 'The share of a deposit that it keeps, rounded up.';
COMMENT ON COLUMN bank_components.withdrawal_fee IS 'The share of a withdrawal that it keeps, rounded up.';
COMMENT ON COLUMN bank_components.transfer_fee IS 'The share of a transfer that it keeps, rounded up.';
COMMENT ON COLUMN bank_components.storage_fee IS 'In coins, paid once for each thing that is deposited.';
COMMENT ON COLUMN bank_components.capacity IS
    'How many things a customer may have in storage, counting things inside things. With 0 it deals only in coins.';

CREATE TABLE bank_accounts (
    character_id bigint PRIMARY KEY REFERENCES accounts (character_id) ON DELETE CASCADE,
    store_id     bigint NOT NULL UNIQUE REFERENCES purse_components
);
COMMENT ON COLUMN bank_accounts.character_id IS 'The customer.';
COMMENT ON COLUMN bank_accounts.store_id IS 'An entity that is nowhere. Its purse is the balance, and it holds things.';

CREATE TABLE bank_entries (
    character_id bigint REFERENCES bank_accounts ON DELETE CASCADE,
    number       bigint,
    kind         text NOT NULL CHECK (kind IN ('deposit', 'withdrawal', 'charge', 'sent', 'received')),
    coins        bigint NOT NULL,
    balance      bigint NOT NULL,
    other_id     bigint REFERENCES accounts (character_id) ON DELETE SET NULL,
    at_ms        bigint NOT NULL,
    is_news      boolean NOT NULL,
    PRIMARY KEY (character_id, number)
);
CREATE INDEX bank_entry_by_other ON bank_entries (other_id) WHERE other_id IS NOT NULL;
CREATE INDEX bank_news ON bank_entries (character_id) WHERE is_news;
COMMENT ON COLUMN bank_entries.character_id IS 'Whose statement it is on.';
COMMENT ON COLUMN bank_entries.number IS 'Counts up for each customer. The last 20 are kept.';
COMMENT ON COLUMN bank_entries.kind IS 'What was done.';
COMMENT ON COLUMN bank_entries.coins IS 'By how much the balance rose or fell.';
COMMENT ON COLUMN bank_entries.balance IS 'The balance afterwards.';
COMMENT ON COLUMN bank_entries.other_id IS 'The other party to a transfer, until that character is deleted.';
COMMENT ON COLUMN bank_entries.at_ms IS 'The game time.';
COMMENT ON COLUMN bank_entries.is_news IS 'A transfer that came while the customer was away, and is told at login.';
