package rowan.narration;

import org.jspecify.annotations.Nullable;

/**
 * How one viewer perceives an entity, where that is not simply as it is.
 *
 * @param alias null if it keeps its own name
 */
public record Appearance(boolean isHidden, @Nullable Alias alias) {
    /**
     * Another name for an entity.
     *
     * @param id what clients get in place of the entity's own
     * @param nouns folded words, with a space on either side of each; and so are {@code plurals} and {@code adjectives}
     */
    public record Alias(long id, EntityName name, String nouns, String plurals, String adjectives) {}
}
