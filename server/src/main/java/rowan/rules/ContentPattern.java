package rowan.rules;

/**
 * Another way to type a verb, which comes from a row of content: {@code smile at {object}} for the verb {@code social}.
 *
 * @param detail the action's detail, which tells the verb's system what row is meant
 */
public record ContentPattern(String pattern, String verb, String detail) {}
