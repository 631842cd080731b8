package rowan.protocol.command;

import java.util.List;

/**
 * A thing as a player has just seen it, for pronouns and questions.
 *
 * @param name with its definite article
 * @param pronoun it, he, she or they
 * @param words the folded words that it answers to
 */
public record Referent(long id, String name, String pronoun, List<String> words) {
    public Referent {
        words = List.copyOf(words);
    }
}
