SELECT CASE WHEN game.can_reach(actor, target) THEN game.propose_trade(actor, target)
            ELSE 'recipient_gone' END AS kind, actor, target
FROM batch
