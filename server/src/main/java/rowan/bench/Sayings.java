package rowan.bench;

/** What bots say. Each saying holds a number of its own, from which whoever hears it can tell when it was due. */
final class Sayings {
    static final int NONE = 0;

    /** For each bot. One that is heard after its speaker has said this many more is a fault. */
    private static final int REMEMBERED = 32;

    /** More than there can be. */
    private static final int BOTS = 100_000;

    private static final int MAX_DIGITS = 9;
    private static final String AFTER_NUMBER = " lanterns today.";
    private static final byte[] ENDING = Bytes.of(AFTER_NUMBER + "\"");

    private final int[] numbers;
    private final long[] dueNanos;

    Sayings(int bots) {
        numbers = new int[Math.max(1, bots) * REMEMBERED];
        dueNanos = new long[numbers.length];
    }

    /** @param said how many times this bot has spoken before */
    static Step step(int bot, int said) {
        int number = (1 + said % (REMEMBERED * 300)) * BOTS + bot;
        String words = "I counted " + number + AFTER_NUMBER;
        return new Step(Step.Kind.CERTAIN, "say " + words, "You say, \"" + words + "\"", number);
    }

    /** The number of the saying that the line ends in; or {@link #NONE}. */
    static int numberIn(byte[] line, int length) {
        int end = length - ENDING.length;
        if (end <= 0 || !Bytes.hasAt(line, end, length, ENDING)) {
            return NONE;
        }
        int number = 0;
        int unit = 1;
        for (int at = end - 1; at >= Math.max(0, end - MAX_DIGITS) && Character.isDigit(line[at]); at--) {
            number += unit * (line[at] - '0');
            unit *= 10;
        }
        return number;
    }

    void remember(int number, long due) {
        numbers[slot(number)] = number;
        dueNanos[slot(number)] = due;
    }

    boolean knows(int number) {
        return numbers[slot(number)] == number;
    }

    long dueNanos(int number) {
        return dueNanos[slot(number)];
    }

    private int slot(int number) {
        return (number % BOTS * REMEMBERED + number / BOTS % REMEMBERED) % numbers.length;
    }
}
