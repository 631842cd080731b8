package rowan.login;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PasswordHasherTest {
    private static final Password PASSWORD = new Password("correct horse");

    private final PasswordHasher normal = new PasswordHasher(PasswordHasher.Cost.NORMAL);
    private final PasswordHasher cheap = new PasswordHasher(PasswordHasher.Cost.CHEAP);

    @Test
    void readsAHashMadeByTheReferenceImplementation() {
        // printf 'correct horse' | argon2 rowanberries -id -k 64 -t 3 -p 2 -e
        String hash = "$argon2id$v=19$m=64,t=3,p=2$cm93YW5iZXJyaWVz$jj+RgeIbu0x0pm08Nj8JpRl11COA+leaxcOHa46bk48";

        assertThat(normal.matches(PASSWORD, hash)).isTrue();
        assertThat(normal.matches(new Password("Correct horse"), hash)).isFalse();
    }

    @Test
    void saltsEachHash() {
        assertThat(cheap.hash(PASSWORD)).isNotEqualTo(cheap.hash(PASSWORD));
    }

    @Test
    void onlyACheaperHashIsWeak() {
        String strong = normal.hash(PASSWORD);

        assertThat(normal.isWeak(cheap.hash(PASSWORD))).isTrue();
        assertThat(normal.isWeak(strong)).isFalse();
        assertThat(cheap.isWeak(strong)).isFalse();
    }

    @Test
    void anAccentMatchesHoweverItWasComposed() {
        assertThat(cheap.matches(new Password("cafe\u0301 noir"), cheap.hash(new Password("caf\u00e9 noir"))))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "correct horse",
                "$argon2id$v=19$m=999999,t=9,p=1$AAAAAAAAAAAAAAAA$AAAAAAAAAAAAAAAAAAAAAAAA",
                "$argon2id$v=19$m=8,t=1,p=1$AAAAAAAAAAAAA$AAAAAAAAAAAAAAAAAAAAAAAA",
                "$argon2id$v=19$m=8,t=1,p=1$AAAAAAAAAAAAAAAA$"
            })
    void whatIsNotAUsableHashMatchesNothing(String hash) {
        assertThat(normal.matches(PASSWORD, hash)).isFalse();
    }

    @Test
    void aRunOfHashesReusesItsMemory() {
        PasswordHasher real = new PasswordHasher(PasswordHasher.Cost.NORMAL);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long leastBytes = Long.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            real.hash(new Password("open sesame"));
            leastBytes = Math.min(leastBytes, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(leastBytes).isLessThan(2 << 20);
    }
}
