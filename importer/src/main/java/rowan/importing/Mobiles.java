package rowan.importing;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import rowan.areas.Item;
import rowan.areas.Mobile;
import rowan.areas.SourceLocation;
import rowan.areas.Zone;

/** Writes a zone's mobiles as prefabs. */
record Mobiles(VnumIndex vnums, Findings findings, ResetSimulation simulation, Shops shops) {
    private static final int BARE_ARMOUR_CLASS = 10;
    private static final Set<String> IMPORTED_FLAGS =
            Set.of("sentinel", "scavenger", "aggressive", "stay-zone", "wimpy", "helper", "no-kill");
    private static final Map<String, String> ATTACKS = Map.of("hit", "blow", "none", "blow", "claw", "claws");

    void write(Zone zone, SqlScript script) {
        script.section("Mobiles");
        zone.mobiles().forEach(mobile -> write(mobile, zone, script));
    }

    static boolean wanders(Mobile mobile) {
        return mobile.position() == Mobile.Position.STANDING && !mobile.flags().contains("sentinel");
    }

    private void write(Mobile mobile, Zone zone, SqlScript script) {
        Prose prose = new Prose(zone.dialect());
        script.gap();
        String written = EntityNames.of(prose.line(mobile.name()), "a creature");
        Json name = Json.of("name", simulation.hasSeveral(mobile) ? EntityNames.countable(written) : written);
        switch (mobile.sex()) {
            case MALE -> name.with("pronoun", "he");
            case FEMALE -> name.with("pronoun", "she");
            case EITHER -> name.with("pronoun", "they");
            case NEUTER -> {}
        }
        Json parts = EntityNames.components(
                name, EntityNames.keywords(prose.line(mobile.keywords())), prose.styledLine(mobile.roomLine()));
        parts.text("description", prose.styled(mobile.description()));
        countReplacedNumbers(mobile);
        Balance.Fighter fighter = Balance.fighter(mobile);
        parts.with("level", Json.of("level", fighter.level()).with("worth", fighter.worth()));
        parts.with("health", Json.of("health", fighter.health()).with("regeneration", 1 + fighter.health() / 30));
        parts.with("weapon", Json.of("weapon", attack(mobile, prose)).with("damage", fighter.damage()));
        if (!prose.line(mobile.race()).isEmpty()) {
            parts.with("type", Json.of("type", prose.line(mobile.race())));
        }
        int coins = findings.clamp(mobile.origin(), "coins", mobile.coins(), 0, Balance.MAX_COINS);
        if (coins > 0) {
            parts.with("purse", Json.of("coins", coins));
        }
        parts.tag("carrier", true);
        if (shops.isKeeper(mobile)) {
            parts.tag("safe", true).with("shop", shops.component(mobile, script));
            countBehavioursOfKeeper(mobile);
        } else {
            addBehaviours(mobile, zone, parts);
        }
        findings.unsupportedFlags(mobile.origin(), "mobile flag", mobile.flags(), IMPORTED_FLAGS);
        findings.unsupportedFlags(mobile.origin(), "spell on a mobile", mobile.affects(), Set.of("sanctuary"));
        findings.unsupportedIf(
                mobile.position() != Mobile.Position.STANDING,
                mobile.origin(),
                "position",
                EntityNames.of(mobile.position()));
        if (mobile.alignment() != 0) {
            findings.unsupported(mobile.origin(), "alignment", mobile.alignment() > 0 ? "good" : "evil");
        }
        script.call("prefab", vnums.mobilePrefab(mobile.vnum()), parts);
        shops.writeWares(mobile, script);
    }

    /** {@link Balance} goes by the level and the dice alone. */
    private void countReplacedNumbers(Mobile mobile) {
        SourceLocation origin = mobile.origin();
        findings.clamp(origin, "level", mobile.level(), 0, Balance.MAX_LEVEL);
        findings.unsupportedIf(mobile.experience() != 0, origin, "mobile attribute", "experience");
        Mobile.Stats stats = mobile.stats();
        if (stats != null) {
            findings.unsupportedIf(stats.hitroll() != 0, origin, "mobile attribute", "hitroll");
            findings.unsupportedIf(
                    stats.armourClass() != BARE_ARMOUR_CLASS, origin, "mobile attribute", "armour class");
        }
    }

    private void countBehavioursOfKeeper(Mobile keeper) {
        findings.unsupportedIf(wanders(keeper), keeper.origin(), "behaviour of a shopkeeper", "wandering");
        Stream.of("aggressive", "helper", "scavenger", "wimpy")
                .filter(keeper.flags()::contains)
                .forEach(flag -> findings.unsupported(keeper.origin(), "behaviour of a shopkeeper", flag));
    }

    private void addBehaviours(Mobile mobile, Zone zone, Json parts) {
        Set<String> flags = mobile.flags();
        if (wanders(mobile)) {
            parts.with("wanderer", Json.of("chance", 0.05));
            if (!flags.contains("stay-zone")) {
                findings.unsupported(mobile.origin(), "wandering out of a zone", vnums.zoneKey(zone));
            }
        }
        if (flags.contains("aggressive")
                && (flags.contains("wimpy") || mobile.position() == Mobile.Position.SLEEPING)) {
            findings.unsupported(
                    mobile.origin(), "mobile flag", flags.contains("wimpy") ? "attacks sleepers" : "attacks on waking");
        } else {
            parts.tag("aggressive", flags.contains("aggressive"));
        }
        parts.tag("coward", flags.contains("wimpy")).tag("safe", flags.contains("no-kill"));
        if (flags.contains("scavenger")) {
            parts.with("scavenger", Json.of("chance", 0.03));
        }
        if (flags.contains("helper")) {
            parts.with("ally", Json.of("side", vnums.zoneKey(zone)));
        }
    }

    private String attack(Mobile mobile, Prose prose) {
        Item weapon = simulation.usualWeapon(mobile);
        String attack = prose.line(mobile.attack());
        return weapon != null
                ? Items.weaponWord(weapon)
                : attack.isEmpty() ? "blow" : ATTACKS.getOrDefault(attack, attack);
    }
}
