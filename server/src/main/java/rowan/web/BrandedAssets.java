package rowan.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import rowan.rules.Branding;

/** The page's files by path, with those that a game's branding changes: the page, its colours and its logo. */
record BrandedAssets(Branding branding, Map<String, Asset> byPath) {
    /** An SVG image that is opened by itself is a document, which could otherwise run scripts as this site. */
    private static final String IMAGE_POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'; sandbox";

    static BrandedAssets of(Branding branding, Map<String, Asset> builtIn) {
        Map<String, Asset> assets = new HashMap<>(builtIn);
        assets.put("/brand.css", new Asset("text/css", BrandStyles.of(branding).getBytes(UTF_8), Responses.POLICY));
        assets.put(
                "/logo",
                branding.logoType().isEmpty()
                        ? Objects.requireNonNull(builtIn.get("/icon.svg"))
                        : new Asset(
                                branding.logoType(), Base64.getMimeDecoder().decode(branding.logo()), IMAGE_POLICY));
        if (!branding.title().isEmpty()) {
            String title = branding.title().replace("&", "&amp;").replace("<", "&lt;");
            String page = Objects.requireNonNull(builtIn.get("/")).text().replace(">Rowan<", ">" + title + "<");
            assets.put("/", new Asset("text/html", page.getBytes(UTF_8), Responses.POLICY));
        }
        return new BrandedAssets(branding, Map.copyOf(assets));
    }
}
