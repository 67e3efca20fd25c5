package dev.swell.live;

/**
 * One thing that doctor looked at.
 *
 * @param check a stable id, such as {@code health-check}
 * @param fix empty if all is well
 */
public record Diagnosis(String check, Result result, String message, String fix) {
    /** {@code UNKNOWN} is for what the user may not read. */
    public enum Result {
        OK,
        WARNING,
        FAILED,
        UNKNOWN
    }

    static Diagnosis ok(String check, String message) {
        return new Diagnosis(check, Result.OK, message, "");
    }

    static Diagnosis warning(String check, String message, String fix) {
        return new Diagnosis(check, Result.WARNING, message, fix);
    }

    static Diagnosis failed(String check, String message, String fix) {
        return new Diagnosis(check, Result.FAILED, message, fix);
    }
}
