package rowan.importing;

import rowan.areas.Extra;
import rowan.areas.SourceLocation;
import rowan.areas.Zone;

/** Counts the colours and words that a zone's texts lose. */
record TextLosses(Zone zone, Findings findings) {
    void count() {
        zone.rooms().forEach(room -> {
            styled(room.origin(), room.name(), room.description());
            room.exits().forEach(exit -> styled(exit.origin(), exit.description()));
            room.extras().forEach(extra -> extra(room.origin(), extra));
        });
        zone.mobiles().forEach(mobile -> {
            name(mobile.origin(), mobile.name(), mobile.keywords());
            styled(mobile.origin(), mobile.roomLine(), mobile.description());
        });
        zone.items().forEach(item -> {
            name(item.origin(), item.name(), item.keywords());
            styled(item.origin(), item.roomLine(), item.text());
            item.extras().forEach(extra -> extra(item.origin(), extra));
        });
        zone.helps().forEach(help -> plain(help.origin(), "in a help", help.text()));
        zone.socials()
                .forEach(social -> plain(
                        social.origin(), "in a social", Socials.messages(social).toArray(String[]::new)));
    }

    private void extra(SourceLocation origin, Extra extra) {
        keywords(origin, extra.keywords());
        styled(origin, extra.text());
    }

    private void name(SourceLocation origin, String name, String keywords) {
        plain(origin, "in a name", name);
        String line = new Prose(zone.dialect()).line(name);
        findings.unsupportedIf(
                !EntityNames.cut(line, EntityNames.MAX_LENGTH).equals(line), origin, "text cut short", "name");
        keywords(origin, keywords);
    }

    private void keywords(SourceLocation origin, String keywords) {
        findings.unsupportedIf(EntityNames.losesKeywords(keywords), origin, "text cut short", "keywords");
    }

    private void plain(SourceLocation origin, String where, String... texts) {
        styled(origin, texts);
        for (String text : texts) {
            String marked = ColourCodes.mark(text, zone.dialect());
            findings.unsupportedIf(!ColourCodes.strip(marked).equals(marked), origin, "colour", where);
        }
    }

    private void styled(SourceLocation origin, String... texts) {
        for (String text : texts) {
            findings.unsupportedIf(ColourCodes.hasUnknownCode(text, zone.dialect()), origin, "colour", "unknown code");
            findings.unsupportedIf(
                    ColourCodes.seemsToHaveCodes(ColourCodes.mark(text, zone.dialect())),
                    origin,
                    "colour",
                    "codes left as text");
        }
    }
}
