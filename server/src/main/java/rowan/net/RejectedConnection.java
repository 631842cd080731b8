package rowan.net;

import java.util.List;
import rowan.protocol.Link;
import rowan.protocol.LinkListener;
import rowan.protocol.Output;
import rowan.protocol.text.Style;
import rowan.protocol.text.StyledText;

/** Takes the place of a session: tells the player why the connection is refused, and closes it. */
record RejectedConnection(Link link, String reason) implements LinkListener {
    @Override
    public void opened() {
        link.send(List.of(new Output.Message(StyledText.of(Style.NOTICE, reason))));
        link.close();
    }

    @Override
    public void line(String line) {}

    @Override
    public void lineTooLong() {}

    @Override
    public void inputEnded() {}
}
