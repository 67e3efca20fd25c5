package dev.swell.cli.workspace;

import dev.swell.cluster.spec.SpecFiles;
import dev.swell.repository.ScannedRepository;
import org.jspecify.annotations.Nullable;

/**
 * What a PATH holds: specs, hand-written Applications, or both. {@code -} is manifests on stdin.
 *
 * @param repository null if it has no hand-written Application
 */
public record Workspace(SpecFiles specs, @Nullable ScannedRepository repository) {}
