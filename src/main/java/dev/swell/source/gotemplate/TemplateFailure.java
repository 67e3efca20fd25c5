package dev.swell.source.gotemplate;

/** A template that Go would refuse to parse or to run. */
public final class TemplateFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean missingKey;

    public TemplateFailure(String message) {
        this(message, false);
    }

    TemplateFailure(String message, boolean missingKey) {
        super(message, null, false, false);
        this.missingKey = missingKey;
    }

    public boolean isMissingKey() {
        return missingKey;
    }
}
