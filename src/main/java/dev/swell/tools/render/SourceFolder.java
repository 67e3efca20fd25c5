package dev.swell.tools.render;

import dev.swell.io.files.RepositoryRoot;
import java.nio.file.Path;

/** A source's folder, and the repository that it may not leave. */
record SourceFolder(Path path, RepositoryRoot repository) {}
