SELECT NULL AS kind FROM engine.fold_coin_ledger() AS done WHERE done IS NULL
