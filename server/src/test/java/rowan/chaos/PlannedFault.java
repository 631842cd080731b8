package rowan.chaos;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import rowan.chaos.Deployment.Setting;

/** A fault in a run's plan, and the setting in which the world is served after it. */
record PlannedFault(Fault fault, Setting setting) {
    /** Includes each kind once before any kind twice, and begins with KILL_FIRST_START. */
    static List<PlannedFault> plan(int faults, Random random) {
        List<Fault> deck = new ArrayList<>();
        while (deck.size() < faults) {
            List<Fault> repeats = new ArrayList<>();
            for (Fault fault : Fault.values()) {
                deck.add(fault);
                repeats.addAll(Collections.nCopies(fault.share - 1, fault));
            }
            Collections.shuffle(repeats, random);
            deck.addAll(repeats);
        }
        List<Fault> left = new ArrayList<>(deck.subList(0, faults));
        Collections.shuffle(left, random);
        List<PlannedFault> plan = new ArrayList<>();
        Setting setting = Setting.EMBEDDED;
        while (!left.isEmpty()) {
            Fault fault = plan.isEmpty() && left.contains(Fault.KILL_FIRST_START)
                    ? Fault.KILL_FIRST_START
                    : firstToSuit(setting, left);
            left.remove(fault);
            // Where possible, change the setting while the server is down anyway.
            if (!fault.suits(setting)) {
                setting = fault.preferredSetting();
            } else if (fault == Fault.KILL_FIRST_START) {
                setting = Setting.EMBEDDED;
            } else if (fault.endsServer && !left.isEmpty()) {
                setting = left.get(0).preferredSetting();
            }
            plan.add(new PlannedFault(fault, setting));
        }
        return plan;
    }

    private static Fault firstToSuit(Setting setting, List<Fault> left) {
        return left.stream().filter(fault -> fault.suits(setting)).findFirst().orElse(left.get(0));
    }
}
