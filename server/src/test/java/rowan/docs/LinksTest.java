package rowan.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LinksTest {
    private static final Pattern CODE_BLOCK = Pattern.compile("(?s)```.*?```");
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!\\w+:)([^)#]*)#?([^)]*)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

    private record Link(Path file, String anchor) {}

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : Manual.pages()) {
            for (Link link : links(page)) {
                if (!Files.exists(link.file())
                        || (!link.anchor().isEmpty() && !anchors(link.file()).contains(link.anchor()))) {
                    broken.add(page + " to " + link);
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theReadmeLinksToEachTopPageAndThatToItsFolder() throws IOException {
        for (Path page : Manual.pages()) {
            if (page.startsWith(Manual.DOCS)) {
                Path folder = page.resolveSibling("");
                Path above = folder.equals(Manual.DOCS) ? Manual.README : Path.of(folder + ".md");
                assertThat(links(above))
                        .as("the links of %s", above)
                        .map(Link::file)
                        .contains(page);
            }
        }
    }

    private static List<Link> links(Path page) throws IOException {
        return RELATIVE_LINK
                .matcher(prose(page))
                .results()
                .map(link -> new Link(
                        link.group(1).isEmpty()
                                ? page
                                : page.resolveSibling(link.group(1)).normalize(),
                        link.group(2)))
                .toList();
    }

    /** As GitHub makes them. */
    private static List<String> anchors(Path page) throws IOException {
        return HEADING.matcher(prose(page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static String prose(Path page) throws IOException {
        return CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
    }
}
