package rowan.rules;

/**
 * How the browser's page looks. An empty text leaves that part as it is built in.
 *
 * @param logo the image in base64
 * @param version changes whenever the styles or the logo do
 */
public record Branding(
        String title,
        String logoType,
        String logo,
        String accent,
        String background,
        String theme,
        String font,
        String version) {
    public static final Branding NONE = new Branding("", "", "", "", "", "", "", "");

    public Branding withDefaultTitle(String name) {
        return new Branding(title.isBlank() ? name : title, logoType, logo, accent, background, theme, font, version);
    }
}
