SELECT event.* FROM batch, tick, game.advance_clock(now_ms) AS event
