package dev.swell.report;

import dev.swell.io.yaml.Mapping;
import dev.swell.live.Diagnosis;
import dev.swell.live.Doctor;
import java.io.PrintWriter;
import java.util.Locale;

/** What doctor found of an Argo CD's set-up. */
public final class DiagnosisReport {
    private DiagnosisReport() {}

    public static void json(Doctor.Report report, PrintWriter out) {
        FindingsJson.write(
                report.findings(),
                Mapping.of(
                        "checks",
                        report.diagnoses().stream().map(DiagnosisReport::json).toList()),
                out);
    }

    public static void text(Doctor.Report report, TerminalStyle style, PrintWriter out) {
        report.diagnoses().forEach(diagnosis -> write(diagnosis, style, out));
        out.println();
    }

    private static String word(Diagnosis diagnosis) {
        return diagnosis.result().name().toLowerCase(Locale.ROOT);
    }

    private static void write(Diagnosis diagnosis, TerminalStyle style, PrintWriter out) {
        String word = word(diagnosis);
        String painted =
                switch (diagnosis.result()) {
                    case OK -> style.green(word);
                    case FAILED -> style.red(word);
                    case WARNING, UNKNOWN -> style.yellow(word);
                };
        out.println(painted + " ".repeat(9 - word.length()) + diagnosis.check() + ": "
                + TerminalStyle.line(diagnosis.message()));
        if (!diagnosis.fix().isEmpty()) {
            out.println("         fix: " + TerminalStyle.line(diagnosis.fix()));
        }
    }

    private static Mapping json(Diagnosis diagnosis) {
        return Mapping.of(
                "check",
                diagnosis.check(),
                "result",
                word(diagnosis),
                "message",
                diagnosis.message(),
                "fix",
                diagnosis.fix());
    }
}
