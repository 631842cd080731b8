package rowan.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rowan.areas.AreaWorld;
import rowan.areas.Item;
import rowan.areas.Mobile;
import rowan.areas.Shop;
import rowan.areas.Zone;

/** A shop belongs to its keeper's prefab, wherever the keeper is and whichever file had the shop. */
final class Shops {
    private static final int MAX_WARES = 100;

    private final Atlas atlas;
    private final Findings findings;
    private final Population population;
    private final Map<Integer, List<Shop>> byKeeper = new HashMap<>();
    private final Set<Integer> stockedByResets = new HashSet<>();

    Shops(AreaWorld world, Atlas atlas, Findings findings, Population population) {
        this.atlas = atlas;
        this.findings = findings;
        this.population = population;
        for (Zone zone : world.zones()) {
            for (Shop shop : zone.shops()) {
                if (atlas.mobile(shop.keeper()) == null) {
                    findings.warn(
                            shop.origin(), "the shop's keeper, mobile " + shop.keeper() + ", is outside the import");
                    continue;
                }
                byKeeper.computeIfAbsent(shop.keeper(), any -> new ArrayList<>())
                        .add(shop);
                if (zone.dialect().isMercFamily()) {
                    stockedByResets.add(shop.keeper());
                }
                if (!shop.hours().isEmpty()) {
                    findings.lack(shop.origin(), "opening hours", "mobile " + shop.keeper());
                }
            }
        }
    }

    boolean isKeeper(Mobile mobile) {
        return byKeeper.containsKey(mobile.vnum());
    }

    Json component(Mobile keeper, Script script) {
        List<Shop> shops = shopsOf(keeper);
        List<String> buys = shops.stream()
                .flatMap(shop -> shop.buys().stream())
                .map(type -> Items.typeDefinedIn(script, atlas, type))
                .distinct()
                .toList();
        return Json.of("pays", Balance.within(100 * shops.get(0).sellFactor(), 0, 100) / 100.0)
                .with("buys", buys);
    }

    void writeWares(Mobile keeper, Script script) {
        Set<Integer> listed = new HashSet<>();
        for (Shop shop : shopsOf(keeper)) {
            for (int vnum : shop.stock()) {
                Item item = atlas.item(vnum);
                if (item == null) {
                    findings.warn(shop.origin(), "the shop sells object " + vnum + ", which is outside the import");
                } else if (listed.add(vnum)) {
                    writeWare(shop, item, true, script);
                }
            }
        }
        for (Item item : population.givenTo(keeper)) {
            if (listed.add(item.vnum())) {
                writeWare(shopsOf(keeper).get(0), item, stockedByResets.contains(keeper.vnum()), script);
            }
        }
        if (listed.size() > MAX_WARES) {
            findings.warn(keeper.origin(), "only the cheapest " + MAX_WARES + " of this keeper's wares are shown");
        }
    }

    private List<Shop> shopsOf(Mobile keeper) {
        return byKeeper.getOrDefault(keeper.vnum(), List.of());
    }

    private void writeWare(Shop shop, Item item, boolean isEndless, Script script) {
        script.call(
                "ware",
                atlas.mobilePrefab(shop.keeper()),
                atlas.itemPrefab(item.vnum()),
                Balance.within(item.cost() * shop.buyFactor(), 1, Integer.MAX_VALUE),
                Script.named("stock", isEndless ? null : 1),
                Script.named("restock_every", isEndless ? null : "30 minutes"));
    }
}
