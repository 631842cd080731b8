package rowan.rulebook;

import rowan.narration.Currency;
import rowan.protocol.Output;
import rowan.rules.Branding;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Builds the message {@code Rowan.Game}. It has the name, and whatever else content has set. */
final class GameInfo {
    private GameInfo() {}

    static Output.Data of(String name, Currency currency, Branding branding) {
        ObjectNode body = JsonMapper.shared().createObjectNode().put("name", name);
        if (!branding.version().isEmpty()) {
            body.put("title", branding.title()).put("branding", branding.version());
        }
        if (!currency.equals(Currency.COINS)) {
            body.putArray("currency").add(currency.one()).add(currency.many());
        }
        return new Output.Data("Rowan.Game", body.toString());
    }
}
