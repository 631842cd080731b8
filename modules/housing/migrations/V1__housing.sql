CREATE TABLE home_components (
    entity_id bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    rent      integer NOT NULL DEFAULT 100 CONSTRAINT rent_is_not_negative CHECK (rent >= 0),
    every_ms  bigint NOT NULL DEFAULT 604800000 CONSTRAINT period_is_a_minute_or_more CHECK (every_ms >= 60000),
    grace_ms  bigint NOT NULL DEFAULT 259200000 CONSTRAINT grace_is_not_negative CHECK (grace_ms >= 0),
    capacity  integer NOT NULL DEFAULT 200 CONSTRAINT capacity_is_0_to_1000 CHECK (capacity BETWEEN 0 AND 1000)
);
CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON home_components
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'entity_id');
COMMENT ON COLUMN home_components.rent IS 'In coins, paid at the start of each period.';
COMMENT ON COLUMN home_components.every_ms IS 'The period, in game time.';
COMMENT ON COLUMN home_components.grace_ms IS 'How long the rent may be overdue before the tenancy ends.';
COMMENT ON COLUMN home_components.capacity IS
    'How many things it holds, counting its furniture and things inside things.';

CREATE TABLE tenancies (
    character_id  bigint PRIMARY KEY REFERENCES accounts (character_id) ON DELETE CASCADE,
    room_id       bigint NOT NULL UNIQUE REFERENCES home_components ON DELETE CASCADE,
    paid_until_ms bigint NOT NULL,
    due_ms        bigint NOT NULL,
    is_locked     boolean NOT NULL DEFAULT true,
    description   text CONSTRAINT description_has_up_to_2000_characters CHECK (length(description) <= 2000)
);
CREATE INDEX tenancy_by_due_time ON tenancies (due_ms, character_id);
COMMENT ON COLUMN tenancies.character_id IS 'The tenant, who has one home.';
COMMENT ON COLUMN tenancies.room_id IS 'The home. It is reserved for the tenant.';
COMMENT ON COLUMN tenancies.paid_until_ms IS 'The game time at which the next period begins.';
COMMENT ON COLUMN tenancies.due_ms IS 'When rent is next collected. If later than that, it is the end of the grace.';
COMMENT ON COLUMN tenancies.is_locked IS 'Only the tenant, guests and moderators may be inside.';
COMMENT ON COLUMN tenancies.description IS 'The tenant''s own words, which are never markup.';

CREATE TABLE home_guests (
    tenant_id  bigint REFERENCES tenancies ON DELETE CASCADE,
    guest_id   bigint REFERENCES accounts (character_id) ON DELETE CASCADE,
    is_trusted boolean NOT NULL,
    PRIMARY KEY (tenant_id, guest_id)
);
CREATE INDEX home_guest_by_guest ON home_guests (guest_id);
COMMENT ON COLUMN home_guests.tenant_id IS 'Whose home.';
COMMENT ON COLUMN home_guests.guest_id IS 'Who may pass its lock.';
COMMENT ON COLUMN home_guests.is_trusted IS 'They may also take and leave things.';

CREATE TABLE home_stores (
    character_id bigint PRIMARY KEY REFERENCES accounts (character_id) ON DELETE CASCADE,
    store_id     bigint NOT NULL UNIQUE REFERENCES engine.other_entities
);
CREATE TRIGGER with_group_of_store_id BEFORE INSERT OR UPDATE OF store_id ON home_stores
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'store_id');
COMMENT ON COLUMN home_stores.character_id IS 'A former tenant.';
COMMENT ON COLUMN home_stores.store_id IS 'An entity that is nowhere, and holds what they have yet to claim.';
