title: Trade

verbs:
  - name: count_coins
    patterns: [coins|money|purse]
    spelled_out: true

  - name: give_coins
    patterns:
      - give|hand|offer|pay {amount} coins|coin to {target}
      - give|hand|pay {target} {amount} coins|coin
      - give|hand|pay {amount} coins|coin {target}
    target: {person: true, claim: thing, prefer: SELECT entity_id FROM purse_components}
    help: |
      `pay` 5 `coins to` PERSON; also `give`
      Hands over coins from your purse. See `help coins`.

  - name: drop_coins
    patterns: ["drop {amount} coins|coin"]

  - name: put_coins
    patterns: ["put|place|insert|drop {amount} coins|coin in|into|inside|on|onto {target}"]
    target: {claim: outermost, prefer: SELECT entity_id FROM container_components}

  - name: list
    patterns: [list|wares|browse|shop]
    help: |
      `list`
      Shows what the shops here sell, at what price, and how many are left.

  # `examine` comes to this when its words fit nothing in sight.
  - name: browse
    patterns: ["browse {words}"]
    help: |
      `browse` THING or `examine` THING
      Describes something that is for sale here.

  - name: buy
    patterns:
      - buy {words}
      - buy {amount} {words}
      - buy {words} from {target}
      - buy {amount} {words} from {target}
    target: {person: true, prefer: SELECT entity_id FROM shop_components}
    help: |
      `buy` THING, or `buy` THING `from` SHOPKEEPER
      Buys from a shop: `buy fig`, `buy 3 figs`, `buy 5*fig`. You get all that you ask for, or nothing.

  - name: sell
    patterns: ["sell {object}", "sell {object} to {target}"]
    object:
      among: held
      many: true
      claim: thing
      prefer: |
        SELECT entity_id FROM position_components AS thing
        WHERE NOT game.is_worn(entity_id)
          AND (EXISTS (SELECT FROM valuable_components WHERE entity_id = thing.entity_id)
               OR EXISTS (SELECT FROM purchase_components WHERE entity_id = thing.entity_id))
    target: {person: true, prefer: SELECT entity_id FROM shop_components}
    help: |
      `sell` THING, or `sell` THING `to` SHOPKEEPER
      Sells to whoever here pays most. No shop pays more for a thing than it was bought for.

  - name: value
    patterns: ["value|appraise {object}"]
    object: {among: held, many: true}
    help: |
      `value` THING
      Asks what you would get for selling it.

  - name: trade_show
    patterns: [trade]
    help: |
      `trade` PERSON
      Proposes a swap, which happens whole or not at all. It opens when they type the same back to you. Then:
        `trade add` THING, `trade remove` THING   change your side
        `trade` 5 `coins`                         sets the coins on your side
        `trade`                                 shows both sides
        `trade accept`                          agrees; any change takes back both agreements
        `trade cancel`                          walks away

  - name: trade
    patterns: ["trade {target}", "trade with {target}"]
    target: {person: true, prefer: SELECT entity_id FROM player_components}

  - name: trade_add
    patterns: ["trade add|offer {object}"]
    object:
      among: held
      many: true
      claim: thing
      prefer: |
        SELECT entity_id FROM position_components AS thing
        WHERE NOT game.is_worn(entity_id)
          AND NOT EXISTS (SELECT FROM offered_components WHERE entity_id = thing.entity_id)

  - name: trade_remove
    patterns: ["trade remove {object}"]
    object: {among: held, many: true, claim: thing, prefer: SELECT entity_id FROM offered_components}

  - name: trade_coins
    patterns: ["trade {amount} coins|coin", "trade add|offer {amount} coins|coin"]

  - name: trade_accept
    patterns: [trade accept]

  - name: trade_cancel
    patterns: [trade cancel|decline]

topics:
  coins: |
    Coins live in your purse, which `coins`, `inventory` and `score` show. They weigh nothing.
    `take coins` picks up a whole pile; `drop 5 coins`, `put 5 coins in chest` and `give 5 coins to Bob` count some out.
    If you die, your coins stay with your corpse.

systems:
  - {name: give_coins, phase: verb, reads: [give_coins]}
  - {name: drop_coins, phase: verb, reads: [drop_coins]}
  - {name: put_coins, phase: verb, reads: [put_coins]}
  - {name: browse, phase: verb, reads: [browse]}
  - {name: buy, phase: verb, reads: [buy]}
  - {name: sell, phase: verb, reads: [sell]}
  # Accepting comes before changing, so that nobody agrees to terms from the same tick, which they have not seen.
  - {name: accept, phase: verb, reads: [trade_accept]}
  - {name: offer, phase: verb, reads: [trade_add, trade_remove, trade_coins]}
  - {name: propose, phase: verb, reads: [trade]}
  - {name: cancel, phase: verb, reads: [trade_cancel]}
  - name: pocket
    phase: reaction
    reads: [taken, given, created, things_returned, quest_finished]
    precondition:
      kinds: [taken, given, created]
      query: SELECT FROM pile_components WHERE entity_id = object
  - {name: spill, phase: reaction, reads: [corpse_left]}
  - {name: fold_ledger, phase: timer, every_ms: 60000}
  - {name: list, phase: view, reads: [list]}
  - {name: value, phase: view, reads: [value]}
  - {name: terms, phase: view, reads: [trade_show, offer_changed, terms_changed, offer_shrank]}
  - {name: purse, phase: view, reads: [scored, count_coins]}

messages:
  coins_given:
    actor: You give {amount} {amount:coin|coins} to {the target}.
    target: "{Actor} gives you {amount} {amount:coin|coins}."
    others: "{Actor} gives {amount:a coin|some coins} to {the target}."
  coins_dropped:
    actor: You drop {amount} {amount:coin|coins}.
    others: "{Actor} drops {amount:a coin|some coins}."
  coins_stowed:
    actor: You put {amount} {amount:coin|coins} in {the target}.
    others: "{Actor} puts {amount:a coin|some coins} in {the target}."
  coins_stowed/on:
    actor: You put {amount} {amount:coin|coins} on {the target}.
    others: "{Actor} puts {amount:a coin|some coins} on {the target}."
  purse_seen:
    actor: Your purse holds {amount} {amount:coin|coins}.
  wares_listed:
    actor: |
      {The target} {target:sells|sell}:
      {lines rows}
  wares_listed/none:
    actor: "{The target} {target:has|have} nothing for sale."
  ware_seen:
    actor: |
      {styled description}
      {The target} {target:asks|ask} {amount} {amount:coin|coins} for {ware}.
  bought:
    actor: You buy {things} from {the target} for {amount} {amount:coin|coins}.
    others: "{Actor} buys {things} from {the target}."
  sold:
    actor: You sell {the object} to {the target} for {amount} {amount:coin|coins}.
    others: "{Actor} sells {object} to {the target}."
  valued:
    actor: "{The target} would pay {amount} {amount:coin|coins} for {the object}."
  trade_proposed:
    actor: You ask {the target} to trade.
    target: "{Actor} wants to trade. Type `trade {actor}` to begin."
  trade_opened:
    actor: You begin to trade with {the target}. Use `trade add` THING, `trade` 5 `coins` and `trade accept`.
    target: "{Actor} begins to trade with you. Use `trade add` THING, `trade` 5 `coins` and `trade accept`."
  offer_changed:
    actor: You change your offer.
    target: "{Actor} makes a new offer."
  terms_changed:
    actor: The offer is no longer what it was. Look again, and accept afresh.
    target: The offer is no longer what it was. Look again, and accept afresh.
  terms_seen:
    actor: |
      You offer <thing>{mine}</thing>.
      You offer {my_coins} {my_coins:coin|coins}.
      {The target} offers <thing>{theirs}</thing>.
      {The target} offers {their_coins} {their_coins:coin|coins}.
      {Empty_handed} {empty_handed:has|have} offered nothing.
      {Agreed} {agreed:has|have} accepted.
  terms_seen/empty:
    actor: Nothing is on offer between you and {the target}.
  trade_accepted:
    actor: You accept, and wait for {the target}.
    target: "{Actor} accepts. Type `trade accept` to make the exchange."
  traded:
    actor: You shake hands with {the target}, and the exchange is made.
    target: "{Actor} shakes your hand, and the exchange is made."
    others: "{Actor} and {the target} shake hands on a trade."
  trade_cancelled:
    actor: You call off the trade with {the target}.
    target: "{Actor} calls off the trade."

refusals:
  not_a_sum: It has to be one coin or more.
  purse_empty: Your purse is empty.
  too_few_coins: Your purse holds only {count} {count:coin|coins}.
  paid_to_self: They are yours already.
  has_no_purse: "{The target} {target:has|have} no use for coins."
  their_purse_full: "{The target} can't hold that many more coins."
  purse_full: Your purse can't hold that many more coins.
  no_floor_for_coins: There is nowhere to put coins down.
  holds_no_coins: "{The target} can't hold coins."
  no_shop: There is no shop here.
  no_shop/named: "{The target} {target:keeps|keep} no shop."
  buy_what: Buy what? `list` shows what is for sale.
  not_sold: Nothing like "{text}" is for sale. `list` shows what is.
  which_ware: "That fits {names}. Type more of the name."
  not_a_quantity: You would have to ask for one or more.
  sold_out: "{The target} {target:has|have} sold the last one."
  too_few_in_stock: "{The target} {target:has|have} only {count} left."
  too_many_at_once: "{The target} {target:sells|sell} at most {count} at a time."
  cannot_afford: That comes to {amount} {amount:coin|coins}, and you have {count}.
  cannot_carry_wares: That is more than you can carry just now.
  not_wanted: "{The target} won't buy {the object}."
  not_emptied: You would have to empty {the object} first.
  will_not_trade: Only another player can trade. At a shop, try `list`.
  already_trading: You are in a trade already. `trade cancel` ends it.
  not_trading: You aren't trading with anyone. `help trade` says how.
  not_on_offer: You haven't offered {the object}.
  already_on_offer: You have offered {the object} already.
  offer_shrank: "{The target} has cut the offer. If you still want it, `trade accept` again."
  trade_too_heavy: That would be more than you can carry.
