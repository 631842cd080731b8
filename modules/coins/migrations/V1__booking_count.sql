CREATE SEQUENCE engine.coin_bookings CYCLE;
COMMENT ON SEQUENCE engine.coin_bookings IS 'Counts the rows written to the ledger.';
