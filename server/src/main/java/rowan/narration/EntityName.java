package rowan.narration;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What an entity is called.
 *
 * @param text with its indefinite article, if it takes one
 * @param countedAs what follows a number, or null if it cannot be counted
 */
public record EntityName(String text, @Nullable String countedAs, boolean isPlural, String pronoun) {
    public static final EntityName UNKNOWN = new EntityName("something", null, false, "it");
    static final EntityName SOMEONE = new EntityName("someone", null, false, "they");

    private static final Pattern ARTICLE = Pattern.compile("(?i)(an?|some|the) ");

    /** Reads the columns of {@code name_components}. */
    public static EntityName from(ResultSet row) throws SQLException {
        return new EntityName(
                row.getString("name"),
                row.getString("counted_as"),
                row.getBoolean("is_plural"),
                row.getString("pronoun"));
    }

    /** "the sack" for "a sack" or "sack". A proper name stays as it is. */
    public String definite() {
        Matcher article = ARTICLE.matcher(text);
        if (article.lookingAt()) {
            return "the " + text.substring(article.end());
        }
        return Character.isLowerCase(text.codePointAt(0)) && !equals(UNKNOWN) && !equals(SOMEONE)
                ? "the " + text
                : text;
    }

    public String counted(int count) {
        if (count == 1) {
            return text;
        }
        return countedAs == null ? text + " (x" + count + ")" : English.number(count) + " " + countedAs;
    }

    /** The column of {@code game.pronouns} with this name, or null if it has none. */
    @Nullable
    String pronounAs(String form) {
        String subject = isPlural ? "they" : pronoun;
        return switch (form) {
            case "they" -> subject;
            case "them" -> objectPronoun();
            case "their" -> Map.of("he", "his", "she", "her", "they", "their").getOrDefault(subject, "its");
            case "themself" -> objectPronoun() + (isPlural ? "selves" : "self");
            default -> null;
        };
    }

    public String objectPronoun() {
        return switch (isPlural ? "they" : pronoun) {
            case "he" -> "him";
            case "she" -> "her";
            case "they" -> "them";
            default -> "it";
        };
    }
}
