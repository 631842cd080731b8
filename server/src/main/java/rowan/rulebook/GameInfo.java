package rowan.rulebook;

import java.util.Map;
import rowan.narration.Currency;
import rowan.narration.Wording;
import rowan.protocol.Output;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Builds the message {@code Rowan.Game}. It has the name, and whatever else content has set. */
final class GameInfo {
    private GameInfo() {}

    static Output.Data of(Wording wording) {
        ObjectNode body = JsonMapper.shared().createObjectNode();
        body.put(
                "name",
                wording.has("game_name") ? wording.say("game_name", Map.of()).plain() : "");
        Currency currency = wording.currency();
        if (!currency.equals(Currency.COINS)) {
            body.putArray("currency").add(currency.one()).add(currency.many());
        }
        return new Output.Data("Rowan.Game", body.toString());
    }
}
