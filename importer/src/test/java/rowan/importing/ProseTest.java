package rowan.importing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.areas.Dialect;

class ProseTest {
    private static final Prose CIRCLE = new Prose(Dialect.CIRCLE);

    @Test
    void paragraphsAreJoinedUp() {
        assertThat(CIRCLE.styled("""
                           The towpath narrows here between a wall and the water, and the horses of
                        Tallow Wharf have worn it into a trough.  Mind the rope.
                           A lock lies east.
                        """))
                .isEqualTo("The towpath narrows here between a wall and the water, and the horses of Tallow Wharf have"
                        + " worn it into a trough. Mind the rope.\nA lock lies east.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The board says:\n\n   Eels     - two pence\n   Whelks   - a penny",
                "     /\\\n    /  \\\n   /____\\",
                "eel trap      set at dusk below the weir, and lifted at dawn\nlobster pots  set wherever the bailiff is not looking\nseine         shot from the stern",
                "Row, and rest,\nand row again.\nThe weir is near.",
                "1. Nobody is to moor at the steps for longer than it takes to unload a boat.\n2. No singing."
            })
    void picturesVersesAndListsAreKept(String text) {
        assertThat(CIRCLE.styled(text)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TBA    | a @Rred@n b @@ c          | a <red>red</> b @ c
            TBA    | @gx@yy@Wz                 | <green>x</><yellow>y</>z
            TBA    | ann@barge.example         | ann@barge.example
            ROM    | {Dash{x {{ {-             | <grey>ash</> { ~
            ROM    | {1 9} {many} <blue> <     | {1 9} {many} <lt>blue> <lt>
            CIRCLE | @r {r                     | @r {r
            """)
    void codesBecomeTags(Dialect dialect, String text, String tagged) {
        assertThat(new Prose(dialect).styledLine(text)).isEqualTo(tagged);
    }
}
