CREATE TABLE purse_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    coins     bigint NOT NULL DEFAULT 0 CONSTRAINT purse_holds_0_to_a_trillion CHECK (coins BETWEEN 0 AND 1000000000000)
);
COMMENT ON COLUMN purse_components.coins IS 'From none to a trillion.';

CREATE TABLE pile_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    coins     bigint NOT NULL DEFAULT 1 CONSTRAINT pile_holds_0_to_a_trillion CHECK (coins BETWEEN 0 AND 1000000000000)
);
COMMENT ON COLUMN pile_components.coins IS 'What it adds to the purse of whoever takes it.';

-- Writers only append, so that none waits for another. A timer folds the rows together.
CREATE TABLE engine.coin_ledger (
    reason text NOT NULL,
    change numeric NOT NULL
);

CREATE VIEW coin_flows AS SELECT reason, sum(change) AS total FROM engine.coin_ledger GROUP BY reason;
COMMENT ON VIEW coin_flows IS 'Coins made, or destroyed if negative. The totals add up to all purses and piles.';

CREATE TABLE valuable_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    value     integer NOT NULL DEFAULT 1 CONSTRAINT value_is_not_negative CHECK (value >= 0)
);
COMMENT ON COLUMN valuable_components.value IS 'In coins. A shop pays a share of it.';

CREATE TABLE purchase_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    price     integer NOT NULL DEFAULT 0 CONSTRAINT price_is_not_negative CHECK (price >= 0)
);
COMMENT ON COLUMN purchase_components.price IS 'What a shop was paid for it, and so the most that any shop will pay.';

CREATE TABLE shop_components (
    entity_id    bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    pays         numeric NOT NULL DEFAULT 0.5 CONSTRAINT pays_0_to_100_times_the_value CHECK (pays BETWEEN 0 AND 100),
    buys         text[],
    most_at_once integer NOT NULL DEFAULT 20 CONSTRAINT sells_1_to_100_at_once CHECK (most_at_once BETWEEN 1 AND 100)
);
COMMENT ON COLUMN shop_components.pays IS 'The share of a thing''s value that it pays, rounded down.';
COMMENT ON COLUMN shop_components.buys IS 'The prefabs and keys that it buys. Null is anything of value.';
COMMENT ON COLUMN shop_components.most_at_once IS 'How many things one `buy` may ask for.';

CREATE TABLE ware_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    shop       text NOT NULL,
    what       text NOT NULL,
    price      integer NOT NULL CONSTRAINT price_is_not_negative CHECK (price >= 0),
    stock      integer CONSTRAINT stock_is_not_negative CHECK (stock >= 0),
    restock_ms bigint CONSTRAINT restocking_takes_a_second_or_more CHECK (restock_ms >= 1000),
    sold       integer NOT NULL DEFAULT 0 CONSTRAINT sold_is_not_negative CHECK (sold >= 0),
    since_ms   bigint NOT NULL DEFAULT 0
);
CREATE INDEX ware_by_shop ON ware_components (shop);
COMMENT ON COLUMN ware_components.shop IS 'The key of the shop, or a prefab whose instances share the stock.';
COMMENT ON COLUMN ware_components.what IS 'The prefab or key of which a buyer gets a new one.';
COMMENT ON COLUMN ware_components.price IS 'In coins, for one.';
COMMENT ON COLUMN ware_components.stock IS 'How many there are when the shelf is full. Null is endless.';
COMMENT ON COLUMN ware_components.restock_ms IS 'The game time that it takes to replace one. Null is never.';
COMMENT ON COLUMN ware_components.sold IS 'How many were missing from the shelf at `since_ms`.';
COMMENT ON COLUMN ware_components.since_ms IS 'The game time from which restocking is counted.';

CREATE TABLE trading_components (
    entity_id    bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    partner_id   bigint NOT NULL REFERENCES entities ON DELETE CASCADE,
    coins        bigint NOT NULL DEFAULT 0 CONSTRAINT coins_are_not_negative CHECK (coins >= 0),
    terms        text NOT NULL DEFAULT '',
    has_accepted boolean NOT NULL DEFAULT false,
    must_look    boolean NOT NULL DEFAULT false,
    CONSTRAINT trade_takes_two CHECK (partner_id <> entity_id)
);
CREATE INDEX trading_by_partner ON trading_components (partner_id);
COMMENT ON COLUMN trading_components.partner_id IS 'The trade is open once each names the other.';
COMMENT ON COLUMN trading_components.coins IS 'The coins on offer. They stay in the purse until the exchange.';
COMMENT ON COLUMN trading_components.terms IS 'The state of the things on offer when both sides were last shown them.';
COMMENT ON COLUMN trading_components.has_accepted IS 'Any change to either side clears it.';
COMMENT ON COLUMN trading_components.must_look IS 'The other offer has shrunk, so its next `trade accept` only warns.';

CREATE TABLE offered_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    trader_id bigint NOT NULL REFERENCES trading_components ON DELETE CASCADE
);
CREATE INDEX offered_by_trader ON offered_components (trader_id);
COMMENT ON COLUMN offered_components.trader_id IS 'Who offers it, and holds it until the exchange.';

INSERT INTO components (name, table_name, description, play_fields) VALUES
    ('purse', 'purse_components', 'It owns coins.', '{coins}'),
    ('pile', 'pile_components', 'It is coins, lying somewhere.', '{coins}'),
    ('valuable', 'valuable_components', 'Shops will buy it.', '{}'),
    ('purchase', 'purchase_components', 'It came from a shop.', '{}'),
    ('shop', 'shop_components', 'It buys and sells.', '{}'),
    ('ware', 'ware_components', 'Logic: one line of a shop''s stock.', '{sold}'),
    ('trading', 'trading_components', 'It is one side of a trade.', '{}'),
    ('offered', 'offered_components', 'It is on offer in a trade.', '{}');
