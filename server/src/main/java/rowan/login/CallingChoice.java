package rowan.login;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import rowan.protocol.text.StyledText;

/** Lists the callings, and asks until one has been picked by its number or the start of its name. */
record CallingChoice(LoginMessenger messenger, List<Calling> callings, Consumer<Calling> chosen, Runnable cancelled) {
    void begin() {
        messenger.tell(LoginMessages.CALLING_RULE);
        for (int i = 0; i < callings.size(); i++) {
            Calling calling = callings.get(i);
            messenger
                    .session()
                    .tell(StyledText.of("  " + (i + 1) + ". " + calling.name() + ": " + calling.description()));
        }
        messenger
                .session()
                .become(new LoginPrompt(
                        messenger.prompt(LoginMessages.ASK_CALLING), line -> answered(line.toLowerCase(Locale.ROOT))));
    }

    private void answered(String answer) {
        if (answer.equals("quit")) {
            cancelled.run();
        } else {
            meant(answer).ifPresentOrElse(chosen, () -> messenger.tell(LoginMessages.CALLING_UNKNOWN));
        }
    }

    /** An empty answer starts every name, and so picks the first. */
    private Optional<Calling> meant(String answer) {
        return IntStream.range(0, callings.size())
                .filter(i -> answer.equals(Integer.toString(i + 1))
                        || answer.equals(callings.get(i).name()))
                .mapToObj(callings::get)
                .findFirst()
                .or(() -> callings.stream()
                        .filter(calling -> calling.name().startsWith(answer))
                        .findFirst());
    }
}
