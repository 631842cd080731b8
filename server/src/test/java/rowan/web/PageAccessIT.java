package rowan.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PageAccessIT extends PageFixture {
    static final String VIOLATIONS = """
            axe.run().then(({ violations }) => violations
              .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)))""";

    @Test
    void axeFindsNoViolationInEitherThemeOnADesktopOrAPhone() throws IOException {
        try (InputStream axe = PageAccessIT.class.getResourceAsStream("/axe.min.js")) {
            page.evaluate(new String(axe.readAllBytes(), UTF_8) + ";0");
        }
        // The fade at the top of the log would leave axe unable to judge the contrast of any of it.
        page.evaluate("log.style.maskImage = 'none'");
        audit();
        signUp();
        go("west", "The Levels");
        audit();
        page.type("e then s then e then read slate then say hello");
        page.await("#chat", "hello");
        audit();
        page.resize(390, 780);
        for (String tab : List.of("Here", "Pack", "Quests", "Talk", "Map")) {
            page.click("#tabs button", tab);
            audit();
        }
    }

    @Test
    void aPhoneNeverScrollsSidewaysAndShowsOnePanelAtATime() {
        page.resize(390, 780);
        assertFits();
        signUp();
        page.type("say " + "w".repeat(200));
        page.type("help");
        go("west", "The Levels");
        page.await("#legend", "causeway");
        for (String tab : List.of("Here", "Pack", "Quests", "Talk", "Map")) {
            page.click("#tabs button", tab);
            assertThat(page.evaluate("""
                            [...document.querySelectorAll(".panel")].filter((panel) => panel.checkVisibility())
                              .map((panel) => panel.firstElementChild.firstChild.data.trim()).join()""").asString()).isEqualTo(tab);
            assertFits();
        }
    }

    @Test
    void theChosenThemeIsKept() {
        String light = paper();
        page.click("#theme", "");
        String dark = paper();
        page.visit("about:blank");
        page.visit(relay.url());
        page.await("#prompt", "Name:");
        assertThat(paper()).isEqualTo(dark).isNotEqualTo(light);
    }

    private void audit() {
        Set<String> papers = new HashSet<>();
        for (String theme : List.of("light", "dark")) {
            page.prefer(theme);
            papers.add(paper());
            assertThat(page.evaluate(VIOLATIONS)).as(theme).isEmpty();
        }
        assertThat(papers).hasSize(2);
    }

    private String paper() {
        return page.evaluate("getComputedStyle(document.body).backgroundColor").asString();
    }

    private void assertFits() {
        assertThat(page.evaluate("""
                        [document.documentElement, log, chat, here, pack]
                          .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.id)""")).isEmpty();
        assertThat(page.evaluate("entry.getBoundingClientRect().bottom").asDouble())
                .isLessThanOrEqualTo(780);
    }
}
