package dev.swell.source.manifests;

/** Why part of a source was not read. */
public enum SkipReason {
    /** A Helm or Jsonnet template, which only its own program can render. */
    TEMPLATE,
    /** Text that is not YAML or JSON. */
    INVALID_SYNTAX,
    /** A file that cannot be opened or decoded, that is past a limit, or whose YAML makes no tree. */
    UNREADABLE,
    NOT_AN_OBJECT,
    /** A Kustomize generator, transformer or replacement. */
    NOT_RUN,
    /** A path that is not in the checkout, or a folder that Kustomize cannot build. */
    MISSING,
    /** A URL. */
    REMOTE,
    /** A path that leaves the repository. Nothing else of its source is read. */
    OUTSIDE_REPOSITORY,
    /** A link that leaves the repository, or a folder that cannot be listed. Nothing else of its source is read. */
    INACCESSIBLE
}
