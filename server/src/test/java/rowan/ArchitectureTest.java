package rowan;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The walls between packages. A rule fails if the package that it names has gone. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("rowan");

    @ParameterizedTest
    @ValueSource(strings = {"net", "web", "protocol", "session", "play", "parser"})
    void networkThreadsSeeNoDatabase(String name) {
        noClasses()
                .that()
                .resideInAPackage("rowan." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "javax.sql..", "org.postgresql..", "com.zaxxer..", "rowan.database..")
                .check(CLASSES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules", "rulebook", "parser", "nouns", "narration", "tick"})
    void theGameSeesNoNetwork(String name) {
        noClasses()
                .that()
                .resideInAPackage("rowan." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.netty..", "rowan.net..", "rowan.web..", "rowan.session..")
                .check(CLASSES);
    }

    @Test
    void onlyTheCommandLineKnowsTheImporter() {
        noClasses()
                .that()
                .resideOutsideOfPackages("rowan.cli..", "rowan.areas..", "rowan.importing..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("rowan.areas..", "rowan.importing..")
                .check(CLASSES);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("rowan.(*)..").should().beFreeOfCycles().check(CLASSES);
    }
}
