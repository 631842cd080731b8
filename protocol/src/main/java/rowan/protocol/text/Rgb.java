package rowan.protocol.text;

/** A colour, and its nearest among a terminal's 256 and 16. */
record Rgb(int red, int green, int blue) {
    private static final int CUBE_START = 16;
    private static final int GREYS_START = 232;
    private static final int GREYS = 24;

    /** Channels closer together than this make a grey. */
    private static final int MIN_CHROMA = 40;

    private static final int DARK_GREY = 90;
    private static final int LIGHT_GREY = 37;
    private static final int WHITE = 97;

    static Rgb of(int rgb) {
        return new Rgb((rgb >> 16) & 0xFF, (rgb >> 8) & 0xFF, rgb & 0xFF);
    }

    /** From the colour cube or the grey ramp. The first sixteen entries are left out, since themes change them. */
    int paletteIndex() {
        Rgb inCube = new Rgb(level(step(red)), level(step(green)), level(step(blue)));
        int greyStep = Math.min(GREYS - 1, Math.max(0, ((red + green + blue) / 3 - 3) / 10));
        int grey = 8 + 10 * greyStep;
        return distanceTo(inCube) <= distanceTo(new Rgb(grey, grey, grey))
                ? CUBE_START + 36 * step(red) + 6 * step(green) + step(blue)
                : GREYS_START + greyStep;
    }

    /**
     * Chooses by hue, since by distance every muted colour is grey. Never black, which is invisible on most screens.
     */
    int basicCode() {
        int most = Math.max(red, Math.max(green, blue));
        int least = Math.min(red, Math.min(green, blue));
        if (most - least < MIN_CHROMA) {
            return most < 0xA0 ? DARK_GREY : most < 0xE8 ? LIGHT_GREY : WHITE;
        }
        int middle = least + (most - least) * 2 / 5;
        int hue = (red > middle ? 1 : 0) | (green > middle ? 2 : 0) | (blue > middle ? 4 : 0);
        return (most >= 0xE0 ? 90 : 30) + hue;
    }

    private static int step(int channel) {
        return channel < 48 ? 0 : Math.max(1, (channel - 35) / 40);
    }

    private static int level(int step) {
        return step == 0 ? 0 : 55 + 40 * step;
    }

    private int distanceTo(Rgb other) {
        int r = red - other.red;
        int g = green - other.green;
        int b = blue - other.blue;
        return r * r + g * g + b * b;
    }
}
