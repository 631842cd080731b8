package rowan.importing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rowan.areas.SourceLocation;

/** The spells that have an equivalent as the effect of a potion or pill. */
final class Spells {
    private static final String POISONING = "poisoning";
    private static final Map<String, Integer> HEALING =
            Map.of("cure light", 6, "cure serious", 12, "cure critic", 18, "cure critical", 18, "heal", 50);
    private static final Map<String, Integer> HARM =
            Map.of("cause light", 4, "cause serious", 8, "cause critical", 12, "harm", 25);
    private static final Map<String, String> CURES = Map.of(
            "remove poison", "poison",
            "cure poison", "poison",
            "cure blind", "blindness",
            "cure blindness", "blindness",
            "remove curse", "curse");
    private static final Map<String, Effect> EFFECTS = Map.ofEntries(
            Map.entry("armor", new Effect("warding", 600, "armour", 1)),
            Map.entry("shield", new Effect("shielding", 600, "armour", 1)),
            Map.entry("stone skin", new Effect("stone skin", 300, "armour", 2)),
            Map.entry("sanctuary", new Effect("sanctuary", 120, "armour", 5)),
            Map.entry("bless", new Effect("blessing", 300, "hit_chance", 0.05)),
            Map.entry("strength", new Effect("strength", 300, "damage", 2)),
            Map.entry("giant strength", new Effect("strength", 300, "damage", 2)),
            Map.entry("frenzy", new Effect("frenzy", 120, "damage", 3)),
            Map.entry("haste", new Effect("quickness", 120, "haste", 0.25)),
            Map.entry("weaken", new Effect("weakness", 120, "damage", -2)),
            Map.entry("curse", new Effect("curse", 300, "hit_chance", -0.05)),
            Map.entry("blindness", new Effect("blindness", 60, "hit_chance", -0.3)),
            Map.entry("poison", new Effect(POISONING, 30, "damage", -1)));

    private Spells() {}

    private record Effect(String name, int seconds, String stat, Number amount) {
        String definedIn(SqlScript script) {
            if (script.isFirstUseOf("effect/" + name)) {
                script.call(
                        "effect",
                        name,
                        SqlScript.named("lasts", seconds + " seconds"),
                        SqlScript.named("damage", name.equals(POISONING) ? 1 : null),
                        SqlScript.named("modifiers", Json.of(stat, amount)));
            }
            return name;
        }
    }

    /** The fields of a potency, which are none if no spell has an equivalent. */
    static Json potency(List<String> spells, int level, SourceLocation origin, Findings findings, SqlScript script) {
        double growth = 1 + findings.clamp(origin, "level of a spell", level, 0, 100) / 20.0;
        int healing = 0;
        int damage = 0;
        Set<String> applies = new LinkedHashSet<>();
        Set<String> cures = new LinkedHashSet<>();
        for (String spell : spells) {
            healing += (int) (HEALING.getOrDefault(spell, 0) * growth);
            damage += (int) (HARM.getOrDefault(spell, 0) * growth);
            Effect effect = EFFECTS.get(CURES.getOrDefault(spell, spell));
            if (effect != null) {
                (CURES.containsKey(spell) ? cures : applies).add(effect.definedIn(script));
            } else if (!HEALING.containsKey(spell) && !HARM.containsKey(spell)) {
                findings.unsupported(origin, "spell", spell);
            }
        }
        Json potency = new Json();
        if (healing + damage > 0) {
            potency.with(healing >= damage ? "healing" : "damage", Math.abs(healing - damage));
        }
        if (!applies.isEmpty()) {
            potency.with("applies", applies);
        }
        return cures.isEmpty() ? potency : potency.with("cures", cures);
    }
}
