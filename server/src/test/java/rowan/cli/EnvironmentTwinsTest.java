package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Option;

class EnvironmentTwinsTest {
    @Option(names = "--standby")
    private boolean standby;

    @ParameterizedTest
    @CsvSource({"1, true, true", "0, true, true", "'', true, true", "1, false, true", "0, false, false"})
    void aFlagThatIsGivenIsOnWhateverItsTwinSays(String twin, boolean isGiven, boolean isOn) {
        List<String> arguments = isGiven ? List.of("--standby") : List.of();
        new CommandLine(this)
                .setDefaultValueProvider(new EnvironmentTwins(Map.of("ROWAN_STANDBY", twin), arguments))
                .parseArgs(arguments.toArray(String[]::new));

        assertThat(standby).isEqualTo(isOn);
    }
}
