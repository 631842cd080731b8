package rowan.web;

import java.util.List;
import java.util.Locale;
import rowan.rules.Branding;

/**
 * Writes a game's colours as a style sheet. Each is mixed with white or black until it has the luminance of the
 * built-in colour that it replaces, so any choice keeps the page's contrast in both themes.
 */
final class BrandStyles {
    private static final int WHITE = 0xffffff;
    private static final int BLACK = 0;
    private static final int MIXING_STEPS = 12;

    /** A custom property of style.css, with its relative luminance in each theme. */
    private record Shade(String name, double light, double dark) {}

    private static final Shade PAGE = new Shade("page", 0.93, 0.011);
    private static final Shade ACCENT = new Shade("accent", 0.12, 0.3);
    private static final List<Shade> SHADES = List.of(
            new Shade("desk", 0.77, 0.005),
            new Shade("plate", 0.85, 0.008),
            new Shade("field", 0.85, 0.019),
            new Shade("rule", 0.56, 0.036),
            new Shade("line", 0.21, 0.18),
            new Shade("ink", 0.018, 0.75),
            new Shade("faint", 0.11, 0.34));

    private BrandStyles() {}

    static String of(Branding branding) {
        StringBuilder css = new StringBuilder(":root {\n");
        if (!branding.background().isEmpty()) {
            int colour = Integer.decode(branding.background());
            double own = luminance(colour);
            declare(css, new Shade(PAGE.name(), Math.max(own, PAGE.light()), Math.min(own, PAGE.dark())), colour);
            SHADES.forEach(shade -> declare(css, shade, colour));
        }
        if (!branding.accent().isEmpty()) {
            int colour = Integer.decode(branding.accent());
            double own = luminance(colour);
            declare(css, new Shade(ACCENT.name(), Math.min(own, ACCENT.light()), Math.max(own, ACCENT.dark())), colour);
        }
        if (!branding.theme().isEmpty()) {
            css.append("  color-scheme: %1$s;\n  --theme: %1$s;\n".formatted(branding.theme()));
        }
        if (!branding.font().isEmpty() && !branding.font().equals("serif")) {
            css.append("  --serif: var(--%s);\n".formatted(branding.font()));
        }
        css.append("}\n");
        if (!branding.logoType().isEmpty()) {
            css.append("#frontispiece svg { display: none; }\n#frontispiece img { display: inline; }\n");
        }
        return css.toString();
    }

    /** As WCAG 2 defines it. */
    static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
    }

    private static void declare(StringBuilder css, Shade shade, int colour) {
        css.append(String.format(
                Locale.ROOT,
                "  --%s: light-dark(#%06x, #%06x);\n",
                shade.name(),
                withLuminance(colour, shade.light()),
                withLuminance(colour, shade.dark())));
    }

    private static int withLuminance(int colour, double wanted) {
        boolean lightens = luminance(colour) < wanted;
        int other = lightens ? WHITE : BLACK;
        double low = 0;
        double high = 1;
        for (int step = 0; step < MIXING_STEPS; step++) {
            double share = (low + high) / 2;
            double mixed = luminance(mix(colour, other, share));
            if (lightens ? mixed < wanted : mixed > wanted) {
                low = share;
            } else {
                high = share;
            }
        }
        return mix(colour, other, high);
    }

    private static int mix(int colour, int other, double share) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            mixed |= (int) Math.round(((colour >> shift) & 0xff) * (1 - share) + ((other >> shift) & 0xff) * share)
                    << shift;
        }
        return mixed;
    }

    private static double linear(int channel) {
        double value = (channel & 0xff) / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
