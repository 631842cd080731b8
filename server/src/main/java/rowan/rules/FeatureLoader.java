package rowan.rules;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Reads a feature's folder: {@code feature.yaml}, and one {@code .sql} file for each system that it names. */
public final class FeatureLoader {
    private static final JsonSetter.Value EMPTY_IF_ABSENT = JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY);
    private static final YAMLMapper YAML = YAMLMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .withConfigOverride(List.class, type -> type.setNullHandling(EMPTY_IF_ABSENT))
            .withConfigOverride(Set.class, type -> type.setNullHandling(EMPTY_IF_ABSENT))
            .withConfigOverride(Map.class, type -> type.setNullHandling(EMPTY_IF_ABSENT))
            .withConfigOverride(String.class, type -> type.setNullHandling(EMPTY_IF_ABSENT))
            .build();

    private FeatureLoader() {}

    public static RuleSet load(String folder) {
        String path = "modules/" + folder + "/";
        RuleSet feature = parse(Resources.read(path + "module.yaml"));
        List<GameSystem> systems = feature.systems().stream()
                .map(system -> system.withSource(
                        folder + "/" + system.name(), Resources.read(path + "systems/" + system.name() + ".sql")))
                .toList();
        return feature.withSystems(systems);
    }

    public static RuleSet parse(String yaml) {
        return YAML.readValue(yaml, RuleSet.class);
    }
}
