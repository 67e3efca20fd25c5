package dev.swell.io.input;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.stream.Collectors;

/** Input that cannot be used. It is the user's to fix, so it is shown without a stack trace and exits with 2. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Problem> problems;
    private final transient List<Omission> omissions;

    public BadInput(Position position, String message) {
        this(List.of(new Problem(position, message)));
    }

    public BadInput(List<Problem> problems) {
        this(problems, List.of());
    }

    public BadInput(List<Problem> problems, List<Omission> omissions) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")), null, false, false);
        this.problems = List.copyOf(problems);
        this.omissions = List.copyOf(omissions);
    }

    public static BadInput unreadable(String file, IOException cause) {
        String why = String.valueOf(cause.getMessage());
        if (cause instanceof NoSuchFileException) {
            why = "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            why = "permission denied";
        }
        return new BadInput(Position.of(file), "cannot be read: " + why);
    }

    public List<Problem> problems() {
        return problems;
    }

    public List<Omission> omissions() {
        return omissions;
    }
}
