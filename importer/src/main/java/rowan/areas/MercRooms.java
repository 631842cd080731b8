package rowan.areas;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A room of Merc or ROM. */
record MercRooms(Tokens tokens, FileContents contents, ZoneBuilder zone) {
    void read(SourceLocation origin, int vnum) {
        String name = tokens.string();
        String description = tokens.string();
        tokens.number("the area's number");
        Set<String> flags = Vocabulary.MERC.roomFlags().ofBits(tokens.flags("the room's flags"));
        Room.Sector sector = contents.sector(origin, tokens.number("the sector"), Dialect.MERC);
        List<Exit> exits = new ArrayList<>();
        List<Extra> extras = new ArrayList<>();
        for (char next = tokens.peek(); next != 'S' && next != '#'; next = tokens.peek()) {
            switch (next) {
                case 'D' -> contents.addExit(exits, exit());
                case 'E' -> extras.add(tokens.extra());
                case 'H', 'M' -> {
                    SourceLocation setting = tokens.letter();
                    if (tokens.number("a rate of recovery") != 100) {
                        contents.unsupported(setting, "room setting", next == 'H' ? "healing rate" : "mana rate");
                    }
                }
                case 'C', 'O' -> {
                    contents.unsupported(tokens.letter(), "room setting", next == 'C' ? "clan" : "owner");
                    tokens.string();
                }
                default -> throw tokens.cursor.expected("an exit (D), an extra description (E) or the closing S");
            }
        }
        if (tokens.peek() == 'S') {
            tokens.letter();
        }
        zone.rooms.add(new Room(origin, vnum, name, description, flags, sector, exits, extras));
    }

    private Exit exit() {
        SourceLocation origin = tokens.letter();
        int number = tokens.number("a direction from D0 to D5");
        ExitDirection direction = Vocabulary.direction(number, Dialect.MERC);
        if (direction == null) {
            throw tokens.cursor.foreign("a dialect with more than six directions", "there is an exit D" + number);
        }
        String description = tokens.string();
        String keywords = tokens.string();
        int kind = tokens.number("the exit's door kind");
        contents.unsupportedIf(kind == 3 || kind == 4, origin, "door setting", "no passing through");
        Integer key = Numbers.cited(tokens.number("the exit's key"));
        Integer target = Numbers.cited(tokens.number("the exit's target"));
        return new Exit(
                origin,
                direction,
                description,
                keywords,
                contents.isDoor(origin, kind, keywords),
                kind == 2 || kind == 4,
                false,
                key,
                target);
    }
}
