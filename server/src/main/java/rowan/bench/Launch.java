package rowan.bench;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the scratch server's JVM is started. It must get the same settings as a real server's. */
final class Launch {
    private Launch() {}

    /**
     * The command up to Rowan's own arguments, with this JVM's options.
     *
     * @param jar the program to run; or null for this one
     */
    static List<String> likeThisProcess(Class<?> mainClass, @Nullable ServerJar jar, List<String> moreOptions) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(moreOptions);
        String classPath = jar == null ? System.getProperty("java.class.path") : jar.path();
        // Only -jar reads the settings in the manifest.
        boolean packaged = jar != null || (classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator));
        command.addAll(packaged ? List.of("-jar", classPath) : List.of("-cp", classPath, mainClass.getName()));
        return command;
    }
}
