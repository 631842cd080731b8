CREATE TABLE faction_components (
    entity_id bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    title     text NOT NULL,
    start     integer NOT NULL DEFAULT 0,
    lowest    integer NOT NULL DEFAULT -1000,
    highest   integer NOT NULL DEFAULT 1000,
    enemies   text[] NOT NULL DEFAULT '{}',
    is_secret boolean NOT NULL DEFAULT false,
    CONSTRAINT start_is_between_lowest_and_highest CHECK (start BETWEEN lowest AND highest)
);
COMMENT ON COLUMN faction_components.title IS 'What players read, with any article: the Watch.';
COMMENT ON COLUMN faction_components.start IS 'The reputation of a character that has done nothing.';
COMMENT ON COLUMN faction_components.lowest IS 'Reputation falls no further.';
COMMENT ON COLUMN faction_components.highest IS 'Reputation rises no further.';
COMMENT ON COLUMN faction_components.enemies IS 'Keys of factions. Killing one of theirs earns reputation here.';
COMMENT ON COLUMN faction_components.is_secret IS '`reputation` lists it only once a character''s has changed.';

CREATE TABLE faction_rank_components (
    entity_id  bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    faction_id bigint NOT NULL REFERENCES engine.other_entities ON DELETE CASCADE,
    name       text NOT NULL,
    at_least   integer NOT NULL,
    stance     text NOT NULL DEFAULT 'neutral'
        CONSTRAINT stance_is_hostile_neutral_or_friendly CHECK (stance IN ('hostile', 'neutral', 'friendly')),
    prices     numeric NOT NULL DEFAULT 1
        CONSTRAINT prices_are_a_100th_to_100_times CHECK (prices BETWEEN 0.01 AND 100),
    trades     boolean NOT NULL DEFAULT true
);
CREATE INDEX faction_rank_by_faction ON faction_rank_components (faction_id, at_least);
CREATE INDEX hostile_faction_ranks ON faction_rank_components (faction_id) WHERE stance = 'hostile';
CREATE INDEX unwelcome_faction_ranks ON faction_rank_components (faction_id) WHERE NOT trades;
COMMENT ON COLUMN faction_rank_components.faction_id IS 'Whose rank it is.';
COMMENT ON COLUMN faction_rank_components.name IS 'What players read.';
COMMENT ON COLUMN faction_rank_components.at_least IS 'Where it begins. The lowest rank also covers all below that.';
COMMENT ON COLUMN faction_rank_components.stance IS
    'Members attack if it is `hostile`. If it is `friendly`, even aggressive ones do not.';
COMMENT ON COLUMN faction_rank_components.prices IS 'Its shops multiply their prices by this, and divide their offers.';
COMMENT ON COLUMN faction_rank_components.trades IS 'If false, its shops refuse to deal.';

CREATE TABLE allegiance_components (
    entity_id  bigint PRIMARY KEY REFERENCES engine.creature_entities ON DELETE CASCADE,
    faction_id bigint REFERENCES engine.other_entities ON DELETE SET NULL,
    worth      integer NOT NULL DEFAULT 10 CONSTRAINT worth_is_not_negative CHECK (worth >= 0),
    attacks    boolean NOT NULL DEFAULT true
);
CREATE INDEX allegiance_by_faction ON allegiance_components (faction_id);
COMMENT ON COLUMN allegiance_components.faction_id IS 'Its faction, such as `faction/watch`.';
COMMENT ON COLUMN allegiance_components.worth IS
    'The reputation that killing it loses with its faction, and earns with each that counts its faction an enemy.';
COMMENT ON COLUMN allegiance_components.attacks IS 'If it has health, it attacks those to whom its faction is hostile.';

CREATE TABLE reputations (
    character_id bigint REFERENCES accounts (character_id) ON DELETE CASCADE,
    faction_id   bigint REFERENCES faction_components ON DELETE CASCADE,
    points       integer NOT NULL,
    PRIMARY KEY (character_id, faction_id)
);
CREATE INDEX reputation_by_faction ON reputations (faction_id);
COMMENT ON COLUMN reputations.character_id IS 'Who has the reputation.';
COMMENT ON COLUMN reputations.faction_id IS 'With whom.';
COMMENT ON COLUMN reputations.points IS 'With no row, a character has the faction''s `start`.';

CREATE TABLE guild_rules_components (
    entity_id    bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    fee          integer CONSTRAINT fee_is_not_negative CHECK (fee >= 0),
    most_members integer CONSTRAINT a_guild_has_1_to_1000_members CHECK (most_members BETWEEN 1 AND 1000)
);
COMMENT ON COLUMN guild_rules_components.fee IS 'The coins that founding a guild costs. Null is 100.';
COMMENT ON COLUMN guild_rules_components.most_members IS 'How many a guild may have. Null is 100.';

CREATE TABLE guilds (
    handle    text PRIMARY KEY,
    name      text NOT NULL CONSTRAINT name_has_3_to_30_characters CHECK (length(name) BETWEEN 3 AND 30),
    author_id bigint REFERENCES accounts (character_id) ON DELETE SET NULL
);
CREATE INDEX guild_by_author ON guilds (author_id);
COMMENT ON COLUMN guilds.handle IS 'The name without capitals, accents, spaces or punctuation, so no two look alike.';
COMMENT ON COLUMN guilds.name IS 'A player''s text.';
COMMENT ON COLUMN guilds.author_id IS 'Who wrote the name, for mute and ignore.';

CREATE TABLE guild_members (
    character_id bigint PRIMARY KEY REFERENCES accounts (character_id) ON DELETE CASCADE,
    guild        text NOT NULL REFERENCES guilds ON UPDATE CASCADE ON DELETE CASCADE,
    rank         integer NOT NULL CONSTRAINT rank_is_1_to_3 CHECK (rank BETWEEN 1 AND 3),
    turn         bigint NOT NULL
);
CREATE INDEX guild_member_by_guild ON guild_members (guild, turn);
CREATE UNIQUE INDEX guild_has_one_leader ON guild_members (guild) WHERE rank = 3;
COMMENT ON COLUMN guild_members.character_id IS 'A character is in at most one guild.';
COMMENT ON COLUMN guild_members.guild IS 'Its handle.';
COMMENT ON COLUMN guild_members.rank IS '1 is a member, 2 an officer and 3 the leader.';
COMMENT ON COLUMN guild_members.turn IS 'The order in which they joined.';

CREATE TABLE guild_invitations (
    character_id bigint PRIMARY KEY REFERENCES accounts (character_id) ON DELETE CASCADE,
    inviter_id   bigint NOT NULL REFERENCES guild_members ON DELETE CASCADE
);
CREATE INDEX guild_invitation_by_inviter ON guild_invitations (inviter_id);
COMMENT ON COLUMN guild_invitations.character_id IS 'Who is invited. One invitation waits at a time.';
COMMENT ON COLUMN guild_invitations.inviter_id IS 'It is to this member''s guild, and lapses if they leave.';

DO $$
DECLARE
    member record;
BEGIN
    FOR member IN SELECT * FROM (VALUES
        ('faction', 'entity_id', 'other'), ('faction_rank', 'entity_id', 'other'),
        ('faction_rank', 'faction_id', 'other'), ('allegiance', 'entity_id', 'creature'),
        ('allegiance', 'faction_id', 'other'), ('guild_rules', 'entity_id', 'other')) AS listed (name, field, grouped)
    LOOP
        EXECUTE format('CREATE TRIGGER with_group_of_%2$s BEFORE INSERT OR UPDATE OF %2$I ON %1$s_components '
                       'FOR EACH ROW EXECUTE FUNCTION engine.add_to_group(%3$L, %2$L)',
                       member.name, member.field, member.grouped);
    END LOOP;
END $$;
