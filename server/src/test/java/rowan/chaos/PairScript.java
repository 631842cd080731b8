package rowan.chaos;

import java.util.List;
import java.util.Random;

/** Chooses the next commands of a hall's two bots, from what they were told and never from the tables. */
final class PairScript {
    static final List<String> GEMS = List.of("ruby", "pearl");

    private final String hall;
    private final String ann;
    private final String bob;
    private final boolean fights;
    private final Random random;

    PairScript(String hall, boolean fights, Random random) {
        this.hall = hall;
        this.ann = hall + "ann";
        this.bob = hall + "bob";
        this.fights = fights;
        this.random = random;
    }

    List<String> bots() {
        return List.of(ann, bob);
    }

    List<Step> next(Facts told) {
        String bot = random.nextBoolean() ? ann : bob;
        String gem = GEMS.get(random.nextInt(GEMS.size()));
        String holder = bots().stream()
                .filter(name -> told.count(name + " holds a " + gem) > 0)
                .findFirst()
                .orElse(hall);
        return switch (random.nextInt(fights ? 8 : 5)) {
            case 0 -> List.of(pay(bot));
            case 1, 2 -> List.of(shop(bot, told));
            case 3 -> List.of(handle(gem, holder, bot));
            case 4 -> holder.equals(hall) ? List.of(handle(gem, holder, bot)) : trade(gem, holder);
            case 5 -> List.of(duel(told));
            default -> hunt();
        };
    }

    private Step pay(String bot) {
        int coins = 2 + random.nextInt(20);
        Facts change = paid(bot, -coins).plus(paid(other(bot), coins));
        return Step.of(bot, "pay " + coins + " coins to " + other(bot), "You give " + coins + " coins", change)
                .telling(other(bot), "gives you " + coins + " coins");
    }

    private Step shop(String bot, Facts told) {
        String buns = bot + " holds a bun";
        if (told.count(buns) == 0) {
            return Step.of(bot, "buy bun", "You buy a bun", paid(bot, -4).plus(buns, 1));
        }
        return Step.of(bot, "sell bun", "You sell the bun", paid(bot, 3).plus(buns, -1));
    }

    private Step handle(String gem, String holder, String bot) {
        if (holder.equals(hall)) {
            return Step.of(bot, "take " + gem, "You take the " + gem, moved(gem, hall, bot));
        } else if (holder.equals(bot)) {
            return Step.of(bot, "drop " + gem, "You drop the " + gem, moved(gem, bot, hall));
        }
        return Step.of(holder, "give " + gem + " to " + bot, "You give the " + gem, moved(gem, holder, bot))
                .telling(bot, "gives you a " + gem);
    }

    private List<Step> trade(String gem, String seller) {
        String buyer = other(seller);
        int price = 2 + random.nextInt(50);
        Facts proposed = Facts.NONE.plus(seller + " trades", 1);
        Facts opened = Facts.NONE.plus(buyer + " trades", 1);
        Facts offered = Facts.NONE.plus(seller + " offers a " + gem, 1);
        Facts bid = Facts.NONE.plus(buyer + " offers coins", price);
        Facts accepted = Facts.NONE.plus(seller + " accepts", 1);
        Facts swapped = moved(gem, seller, buyer)
                .plus(paid(seller, price))
                .plus(paid(buyer, -price))
                .minus(proposed.plus(opened).plus(offered).plus(bid).plus(accepted));
        return List.of(
                Step.of(seller, "trade " + buyer, "You ask", proposed),
                Step.of(buyer, "trade " + seller, "You begin to trade", opened),
                Step.of(seller, "trade add " + gem, "You change your offer", offered),
                Step.of(buyer, "trade " + price + " coins", "You change your offer", bid),
                Step.of(seller, "trade accept", "You accept", accepted),
                Step.of(buyer, "trade accept", "You shake hands", swapped).telling(seller, "shakes your hand"));
    }

    /** The rat's coins pass through its corpse to the floor. */
    private List<Step> hunt() {
        String carried = ann + " holds a rat";
        String loose = hall + " holds a rat";
        Facts bait = Facts.NONE.plus(hall + " holds coins", 3);
        Facts killed = Facts.NONE.plus(loose, -1).plus(hall + " corpses", 1).plus(ann + " experience", 1);
        return List.of(
                Step.of(ann, "buy rat", "You buy a rat", paid(ann, -2).plus(carried, 1)),
                Step.of(
                        ann,
                        "drop rat",
                        "You drop the rat",
                        Facts.NONE.plus(carried, -1).plus(loose, 1)),
                Step.of(
                        bob,
                        "pay 3 coins to rat",
                        "You give 3 coins",
                        paid(bob, -3).plus(bait)),
                Step.of(ann, "kill rat", "You attack", killed)
                        .telling(ann, "You kill")
                        .telling(ann, "crumbles away"),
                Step.of(ann, "take coins", "You take", paid(ann, 3).minus(bait)));
    }

    /** Bob always loses. All he has goes into his corpse, and comes back when that crumbles. */
    private Step duel(Facts told) {
        Facts change = Facts.NONE.plus(hall + " corpses", 1).plus(bob + " payments", 2);
        for (String gem : GEMS) {
            change = change.plus(hall + "/" + gem + " moves", 2 * told.count(bob + " holds a " + gem));
        }
        return Step.of(ann, "kill " + bob, "You attack", change)
                .telling(ann, "You kill")
                .telling(ann, "crumbles away")
                .telling(bob, "Your corpse has crumbled");
    }

    static Facts paid(String bot, int coins) {
        return Facts.NONE.plus(bot + " holds coins", coins).plus(bot + " payments", 1);
    }

    private Facts moved(String gem, String from, String to) {
        return Facts.NONE
                .plus(from + " holds a " + gem, -1)
                .plus(to + " holds a " + gem, 1)
                .plus(hall + "/" + gem + " moves", 1);
    }

    private String other(String bot) {
        return bot.equals(ann) ? bob : ann;
    }
}
