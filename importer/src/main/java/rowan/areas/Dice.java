package rowan.areas;

/** As written, so any part may be zero or negative. */
public record Dice(int count, int sides, int bonus) {
    public double mean() {
        return (count > 0 && sides > 0 ? count * (sides + 1.0) / 2 : 0) + bonus;
    }
}
