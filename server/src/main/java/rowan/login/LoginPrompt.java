package rowan.login;

import java.util.function.Consumer;
import rowan.protocol.Output;
import rowan.session.Stage;

/** A prompt, and what to do with the answer. It is asked again until an answer leads to another stage. */
record LoginPrompt(Output.Prompt prompt, Consumer<String> answered) implements Stage {
    /** Asks for a password. An empty line cancels. */
    static LoginPrompt password(Output.Prompt prompt, Consumer<Password> answered, Runnable cancelled) {
        return new LoginPrompt(prompt, line -> {
            if (line.isEmpty()) {
                cancelled.run();
            } else {
                answered.accept(new Password(line));
            }
        });
    }

    @Override
    public boolean isReady() {
        return true;
    }

    @Override
    public void line(String line) {
        answered.accept(line.strip());
    }
}
