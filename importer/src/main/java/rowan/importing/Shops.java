package rowan.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rowan.areas.AreaWorld;
import rowan.areas.Item;
import rowan.areas.Mobile;
import rowan.areas.Shop;
import rowan.areas.Zone;

/** A shop belongs to its keeper's prefab, wherever the keeper is and whichever file had the shop. */
final class Shops {
    private static final int MAX_WARES = 100;

    private final VnumIndex vnums;
    private final Findings findings;
    private final ResetSimulation simulation;
    private final Map<Integer, List<Shop>> byKeeper = new HashMap<>();
    private final Set<Integer> stockedByResets = new HashSet<>();

    Shops(AreaWorld world, VnumIndex vnums, Findings findings, ResetSimulation simulation) {
        this.vnums = vnums;
        this.findings = findings;
        this.simulation = simulation;
        Map<Integer, Set<Integer>> roomsOfMobiles = world.zones().stream()
                .flatMap(zone -> simulation.creatures(zone).stream())
                .collect(Collectors.groupingBy(
                        creature -> creature.mobile().vnum(),
                        Collectors.mapping(ResetSimulation.Creature::room, Collectors.toSet())));
        for (Zone zone : world.zones()) {
            for (Shop shop : zone.shops()) {
                if (vnums.mobile(shop.keeper()) == null) {
                    findings.warn(
                            shop.origin(), "the shop's keeper, mobile " + shop.keeper() + ", is outside the import");
                    continue;
                }
                boolean isElsewhere = !shop.rooms().isEmpty()
                        && !shop.rooms().containsAll(roomsOfMobiles.getOrDefault(shop.keeper(), Set.of()));
                findings.unsupportedIf(isElsewhere, shop.origin(), "shop setting", "rooms in which it trades");
                byKeeper.computeIfAbsent(shop.keeper(), any -> new ArrayList<>())
                        .add(shop);
                if (zone.dialect().isMercFamily()) {
                    stockedByResets.add(shop.keeper());
                }
                if (!shop.hours().isEmpty()) {
                    findings.unsupported(shop.origin(), "opening hours", "mobile " + shop.keeper());
                }
            }
        }
    }

    boolean isKeeper(Mobile mobile) {
        return byKeeper.containsKey(mobile.vnum());
    }

    Json component(Mobile keeper, SqlScript script) {
        List<Shop> shops = shopsOf(keeper);
        List<String> buys = shops.stream()
                .flatMap(shop -> shop.buys().stream())
                .map(type -> Items.typeDefinedIn(script, vnums, type))
                .distinct()
                .toList();
        Shop first = shops.get(0);
        shops.forEach(shop -> findings.unsupportedIf(
                shop.sellFactor() != first.sellFactor(), shop.origin(), "shop setting", "second rate of one keeper"));
        int percent = findings.clamp(first.origin(), "percentage that a shop pays", 100 * first.sellFactor(), 0, 100);
        return Json.of("pays", percent / 100.0).with("buys", buys);
    }

    /** The vnums of all that a mobile sells. */
    Stream<Integer> soldBy(Mobile mobile) {
        return Stream.concat(
                shopsOf(mobile).stream().flatMap(shop -> shop.stock().stream()),
                simulation.givenTo(mobile).stream().map(Item::vnum));
    }

    void writeWares(Mobile keeper, SqlScript script) {
        Set<Integer> listed = new HashSet<>();
        for (Shop shop : shopsOf(keeper)) {
            for (int vnum : shop.stock()) {
                Item item = vnums.item(vnum);
                if (item == null) {
                    findings.warn(shop.origin(), "the shop sells object " + vnum + ", which is outside the import");
                } else if (listed.add(vnum)) {
                    writeWare(shop, item, null, script);
                }
            }
        }
        Map<Integer, Integer> given =
                simulation.givenTo(keeper).stream().collect(Collectors.toMap(Item::vnum, item -> 1, Integer::sum));
        for (Item item : simulation.givenTo(keeper)) {
            if (listed.add(item.vnum())) {
                Integer stock = stockedByResets.contains(keeper.vnum()) ? null : given.get(item.vnum());
                writeWare(shopsOf(keeper).get(0), item, stock, script);
            }
        }
        if (listed.size() > MAX_WARES) {
            findings.warn(keeper.origin(), "only the cheapest " + MAX_WARES + " of this keeper's wares are shown");
        }
    }

    private List<Shop> shopsOf(Mobile keeper) {
        return byKeeper.getOrDefault(keeper.vnum(), List.of());
    }

    /** A null stock is endless. */
    private void writeWare(Shop shop, Item item, @Nullable Integer stock, SqlScript script) {
        script.call(
                "ware",
                vnums.mobilePrefab(shop.keeper()),
                simulation.prefab(item),
                findings.clamp(
                        item.origin(), "price", Math.max(1, item.cost() * shop.buyFactor()), 1, Balance.MAX_COINS),
                SqlScript.named("stock", stock),
                SqlScript.named("restock_every", stock == null ? null : "30 minutes"));
    }
}
