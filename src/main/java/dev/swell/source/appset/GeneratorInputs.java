package dev.swell.source.appset;

import java.nio.file.Path;
import java.util.List;

/** What the generators of an ApplicationSet can look at. Paths count from the top of the repository, as git writes them. */
public interface GeneratorInputs {
    /** For an ApplicationSet with no repository around it. */
    GeneratorInputs NONE = new GeneratorInputs() {
        @Override
        public boolean mayBeThisRepository(String url) {
            return false;
        }

        @Override
        public List<String> folders() {
            return List.of();
        }

        @Override
        public List<String> files() {
            return List.of();
        }

        @Override
        public Path locate(String file) {
            return Path.of(file);
        }
    };

    /** Whether this URL may be the repository whose files are listed here. */
    boolean mayBeThisRepository(String url);

    List<String> folders();

    List<String> files();

    /** Where one of the {@link #files} is on disk. */
    Path locate(String file);
}
