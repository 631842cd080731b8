package rowan.login;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import rowan.protocol.text.StyledText;
import rowan.session.Session;

/** Lists the callings, and asks until one has been picked by its number or the start of its name. */
record CallingChoice(Session session, List<Calling> callings, Consumer<Calling> chosen, Runnable cancelled) {
    void begin() {
        session.tell(Wording.CALLING_RULE.text());
        for (int i = 0; i < callings.size(); i++) {
            Calling calling = callings.get(i);
            session.tell(StyledText.of("  " + (i + 1) + ". " + calling.name() + ": " + calling.description()));
        }
        session.become(new Question(Wording.ASK_CALLING.prompt(), line -> answered(line.toLowerCase(Locale.ROOT))));
    }

    private void answered(String answer) {
        if (answer.equals("quit")) {
            cancelled.run();
        } else {
            meant(answer).ifPresentOrElse(chosen, () -> session.tell(Wording.CALLING_UNKNOWN.text()));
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
