package dev.swell.tools;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The programs that Swell runs, each from the PATH. */
public enum Program {
    GIT("https://git-scm.com/downloads"),
    HELM("https://helm.sh/docs/intro/install/"),
    KUSTOMIZE("https://kubectl.docs.kubernetes.io/installation/kustomize/");

    private final String howToInstall;

    Program(String howToInstall) {
        this.howToInstall = howToInstall;
    }

    /** A relative entry of the PATH is passed over, since it could name a program in the pull request. */
    Path locate(String path) {
        for (String folder : path.split(File.pathSeparator, -1)) {
            Path file = Path.of(folder, toString());
            if (!folder.isEmpty() && file.isAbsolute() && Files.isRegularFile(file) && Files.isExecutable(file)) {
                return file;
            }
        }
        throw new BadInput(Position.NONE, this + " is needed and is not on the PATH; install it: " + howToInstall);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
