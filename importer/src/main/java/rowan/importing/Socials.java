package rowan.importing;

import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rowan.areas.Social;
import rowan.areas.Zone;

/** Writes socials, with Rowan's placeholders for the dialects' codes. */
final class Socials {
    private static final Pattern CODE =
            Pattern.compile("\\$(?:([eE])(?: (is|was|has|does|\\p{Ll}{2,}[^\\Wsui]s)\\b)?|([nNmMsS])(self)?)");
    private static final Pattern UNKNOWN_CODE = Pattern.compile("\\$[a-zA-Z&&[^eEnNmMsS]]");
    private static final Map<String, String> PLURAL_VERBS =
            Map.of("is", "are", "was", "were", "has", "have", "does", "do");

    private final VnumIndex vnums;
    private final Findings findings;
    private final Set<String> names = new HashSet<>();

    Socials(VnumIndex vnums, Findings findings) {
        this.vnums = vnums;
        this.findings = findings;
    }

    static Stream<String> messages(Social social) {
        return Stream.of(
                social.aloneToActor(),
                social.aloneToOthers(),
                social.targetToActor(),
                social.targetToOthers(),
                social.targetToTarget(),
                social.selfToActor(),
                social.selfToOthers());
    }

    void write(Zone zone, SqlScript script) {
        script.section("Socials");
        Prose prose = new Prose(zone.dialect());
        for (Social social : zone.socials()) {
            String name = EntityNames.fold(vnums.chosenPrefix() + social.name()).replace(" ", "");
            if (!name.matches("[a-z][a-z0-9]{0,19}") || !names.add(name)) {
                findings.unsupported(social.origin(), "social whose name is taken or cannot be typed", name);
                continue;
            }
            findings.unsupportedIf(
                    messages(social).anyMatch(UNKNOWN_CODE.asPredicate()),
                    social.origin(),
                    "social setting",
                    "unknown code");
            script.call(
                    "social",
                    name,
                    SqlScript.named("alone", template(prose.line(social.aloneToActor()), false)),
                    SqlScript.named("alone_others", template(prose.line(social.aloneToOthers()), false)),
                    SqlScript.named("aimed", template(prose.line(social.targetToActor()), true)),
                    SqlScript.named("aimed_target", template(prose.line(social.targetToTarget()), true)),
                    SqlScript.named("aimed_others", template(prose.line(social.targetToOthers()), true)),
                    SqlScript.named("self", template(prose.line(social.selfToActor()), true)),
                    SqlScript.named("self_others", template(prose.line(social.selfToOthers()), true)));
        }
    }

    /** A template cannot contain a brace or a backtick, so similar characters replace them. */
    private static @Nullable String template(String line, boolean hasTarget) {
        if (line.isEmpty()) {
            return null;
        }
        String text =
                line.replace("<", "<lt>").replace('{', '(').replace('}', ')').replace('`', '\'');
        return CODE.matcher(text).replaceAll(code -> {
            String letter = code.group(1) != null ? code.group(1) : code.group(3);
            String who = Character.isUpperCase(letter.charAt(0)) ? "target" : "actor";
            if (who.equals("target") && !hasTarget) {
                return "someone" + (code.group(2) == null ? "" : " " + code.group(2));
            }
            String blank = switch (letter.toLowerCase(Locale.ROOT)) {
                case "n" -> who.equals("target") ? "the target" : who;
                case "e" -> who + "_they";
                case "s" -> who + (code.group(4) == null ? "_their" : "_themself");
                default -> who + (code.group(4) == null ? "_them" : "_themself");
            };
            boolean opensSentence = text.substring(0, code.start()).matches("(.*[.!?] )?");
            String shown = opensSentence ? blank.substring(0, 1).toUpperCase(Locale.ROOT) + blank.substring(1) : blank;
            String verb = code.group(2);
            return "{" + shown + "}" + (verb == null ? "" : " {" + who + "_verb:" + verb + "|" + plural(verb) + "}");
        });
    }

    private static String plural(String verb) {
        return PLURAL_VERBS.getOrDefault(
                verb, verb.replaceFirst("(?<=..)ies$", "y").replaceFirst("(?<=ss|sh|ch|x|o)es$|(?<!s)s$", ""));
    }
}
