package rowan.game;

import java.util.List;
import rowan.rules.FeatureLoader;
import rowan.rules.Resources;
import rowan.rules.RuleSet;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The built-in features. Earlier ones win abbreviations, and their systems run first within a phase. */
public final class Features {
    private Features() {}

    public static List<RuleSet> load() {
        return YAMLMapper.shared()
                .readTree(Resources.read("modules/default.yaml"))
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .map(JsonNode::asString)
                .map(FeatureLoader::load)
                .toList();
    }
}
