-- An account is a purse, so the ledger of coins counts it like any other. It belongs to no bank, and outlives them all.

-- The bank that serves an actor: its place, or one within reach. Of several, the one that stores most.
CREATE OR REPLACE FUNCTION game.bank_near(actor bigint) RETURNS SETOF bank_components LANGUAGE plpgsql STABLE ROWS 1
AS $$
DECLARE
    place CONSTANT bigint := game.place_of(actor);
BEGIN
    RETURN QUERY
    SELECT * FROM bank_components AS bank
    WHERE bank.entity_id = ANY (place || ARRAY(SELECT here.entity_id FROM game.things_in(place) AS here))
      AND (bank.entity_id = place OR game.can_reach(actor, bank.entity_id)) AND game.perceives(actor, bank.entity_id)
      AND EXISTS (SELECT FROM accounts WHERE character_id = actor)
    ORDER BY bank.capacity DESC, bank.entity_id LIMIT 1;
END $$;

-- Null until the customer has an account.
CREATE OR REPLACE FUNCTION game.bank_store(customer bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT store_id FROM bank_accounts WHERE character_id = customer);
END $$;

CREATE OR REPLACE FUNCTION game.bank_balance(customer bigint) RETURNS bigint LANGUAGE sql STABLE
RETURN coalesce(game.coins_of(game.bank_store(customer)), 0);

-- Returns the customer's store, which it makes if need be.
CREATE OR REPLACE FUNCTION game.open_bank_account(customer bigint) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    store bigint := game.bank_store(customer);
BEGIN
    IF store IS NULL THEN
        store := game.new_store(customer, (SELECT 'bank:' || name FROM accounts WHERE character_id = customer));
        INSERT INTO purse_components (entity_id) VALUES (store);
        INSERT INTO bank_accounts VALUES (customer, store);
    END IF;
    RETURN store;
END $$;

-- A deleted character's savings fall where its other things do. This is no hook, so it holds while the module is off.
CREATE OR REPLACE FUNCTION engine.close_bank_account() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM game.pile_up(OLD.store_id, game.coins_of(OLD.store_id), OLD.character_id);
    PERFORM game.close_store(OLD.store_id);
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER savings_are_handed_back AFTER DELETE ON bank_accounts
FOR EACH ROW EXECUTE FUNCTION engine.close_bank_account();

-- Adds a line to a statement, once the balance has changed.
CREATE OR REPLACE FUNCTION engine.enter_on_statement(customer bigint, what text, amount bigint, other bigint)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    latest CONSTANT bigint := (SELECT coalesce(max(number), 0) + 1 FROM bank_entries WHERE character_id = customer);
BEGIN
    INSERT INTO bank_entries
    SELECT customer, latest, what, amount, game.bank_balance(customer), other, now_ms,
           what = 'received' AND NOT EXISTS (SELECT FROM online_components
                                             WHERE entity_id = customer AND leaves_at_ms IS NULL)
    FROM engine.clock;
    DELETE FROM bank_entries WHERE character_id = customer AND number <= latest - 20;
END $$;

-- Carries out `deposit_coins`, `withdraw_coins` or `transfer_coins`. The fee comes out of the amount. Each call sees
-- the balances that the one before has left.
CREATE OR REPLACE FUNCTION game.bank_coins(
    action text, customer bigint, payee bigint, INOUT amount bigint, bank bank_components,
    OUT refusal text, OUT fee bigint, OUT balance bigint
) LANGUAGE plpgsql AS $$
DECLARE
    source bigint := CASE action WHEN 'deposit_coins' THEN customer ELSE game.bank_store(customer) END;
    funds CONSTANT bigint := coalesce(game.coins_of(source), 0);
    destination bigint;
BEGIN
    balance := game.bank_balance(customer);
    amount := game.amount_meant(amount, funds);
    fee := ceil(amount * CASE action WHEN 'deposit_coins' THEN bank.deposit_fee
                                     WHEN 'withdraw_coins' THEN bank.withdrawal_fee ELSE bank.transfer_fee END);
    refusal := CASE
        WHEN bank.entity_id IS NULL THEN 'no_bank'
        WHEN action = 'transfer_coins' AND payee IS NULL THEN 'no_such_payee'
        WHEN payee = customer THEN 'transfer_to_self'
        WHEN game.ignoring_refusal(customer, payee) = 'listener_ignores' THEN 'transfer_declined'
        WHEN coalesce(amount, 0) < 1 THEN 'not_a_sum'
        WHEN amount > funds AND action = 'deposit_coins' THEN game.cannot_spare(customer, amount)
        WHEN amount > funds THEN 'account_short'
        WHEN fee = amount THEN 'fee_takes_all'
        WHEN action = 'withdraw_coins'
            THEN CASE WHEN NOT game.has_room_for_coins(customer, amount - fee) THEN 'purse_full' END
        WHEN amount - fee > game.max_coins() - game.bank_balance(coalesce(payee, customer))
            THEN CASE action WHEN 'deposit_coins' THEN 'account_full' ELSE 'their_account_full' END END;
    IF refusal IS NOT NULL THEN
        RETURN;
    END IF;
    destination := CASE action WHEN 'withdraw_coins' THEN customer
                               ELSE game.open_bank_account(coalesce(payee, customer)) END;
    PERFORM game.pay(source, destination, amount - fee);
    PERFORM game.add_coins(source, -fee, 'bank fees', bank.entity_id) WHERE fee > 0;
    IF action = 'deposit_coins' THEN
        PERFORM engine.enter_on_statement(customer, 'deposit', amount - fee, NULL);
    ELSIF action = 'withdraw_coins' THEN
        PERFORM engine.enter_on_statement(customer, 'withdrawal', amount, NULL);
    ELSE
        PERFORM engine.enter_on_statement(customer, 'sent', amount, payee),
                engine.enter_on_statement(payee, 'received', amount - fee, customer);
    END IF;
    balance := game.bank_balance(customer);
END $$;

-- The hook `purse_short`: an account makes up what a purse lacks, if it can make up all of it.
CREATE OR REPLACE FUNCTION game.pay_from_accounts(payers bigint[], sums bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.enter_on_statement(payer, 'charge', lacking, NULL)
    FROM (SELECT payer, owed - game.coins_of(payer) AS lacking FROM unnest(payers, sums) AS bills (payer, owed)
          OFFSET 0) AS shortfalls
    WHERE game.pay(game.bank_store(payer), payer, lacking) IS NULL;
END $$;

CREATE OR REPLACE FUNCTION world.bank(
    key text, deposit_fee numeric DEFAULT NULL, withdrawal_fee numeric DEFAULT NULL, transfer_fee numeric DEFAULT NULL,
    storage_fee integer DEFAULT NULL, capacity integer DEFAULT NULL
) RETURNS text LANGUAGE sql
RETURN world.attach(key, 'bank', jsonb_strip_nulls(jsonb_build_object(
    'deposit_fee', deposit_fee, 'withdrawal_fee', withdrawal_fee, 'transfer_fee', transfer_fee,
    'storage_fee', storage_fee, 'capacity', capacity)));
