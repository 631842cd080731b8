package rowan.game;

import java.util.List;
import rowan.rules.FeatureLoader;
import rowan.rules.RuleSet;

/** The built-in features. Earlier ones win abbreviations, and their systems run first within a phase. */
public final class Features {
    private static final List<String> ORDER = List.of(
            "moving",
            "looking",
            "carrying",
            "talking",
            "fighting",
            "opening",
            "containers",
            "eating",
            "light",
            "wearing",
            "skills",
            "company",
            "growing",
            "trade",
            "country",
            "driving",
            "quests",
            "players",
            "login",
            "channels",
            "mail",
            "boards",
            "persona",
            "mapping",
            "panels",
            "settings",
            "aliases",
            "commands",
            "reports",
            "staff",
            "history",
            "systems",
            "building",
            "zones",
            "litter",
            "possession",
            "spawning",
            "behaviours",
            "triggers",
            "socials");

    private Features() {}

    public static List<RuleSet> load() {
        return ORDER.stream().map(FeatureLoader::load).toList();
    }
}
