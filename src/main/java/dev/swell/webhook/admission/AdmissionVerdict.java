package dev.swell.webhook.admission;

import dev.swell.argocd.SwellMetadata;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.Finding;
import dev.swell.webhook.cache.AdmissionPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The answer to one review.
 *
 * @param findings errors first
 * @param notes warnings that come from no rule
 * @param wayOut how to go ahead in spite of the errors, or empty if there are none
 */
public record AdmissionVerdict(boolean allowed, List<Finding> findings, List<String> notes, String wayOut) {
    static final AdmissionVerdict PASS = new AdmissionVerdict(true, List.of(), List.of(), "");

    /** The API server may cut a longer warning, and drops all after 4,096 characters. */
    private static final int WARNING_LENGTH = 256;

    /** The API server drops a warning that holds one of these. */
    private static final Pattern CONTROL = Pattern.compile("[\\s\\p{Cc}]+");

    public static AdmissionVerdict of(AdmissionRequest review, List<Finding> findings, AdmissionPolicy policy) {
        if (!Finding.refuses(findings)) {
            return new AdmissionVerdict(true, findings, List.of(), "");
        }
        boolean ignored = !policy.waivers()
                && review.metadata().at("annotations", SwellMetadata.ALLOW).isSet();
        return new AdmissionVerdict(
                !policy.enforce(),
                findings,
                ignored ? List.of(SwellMetadata.ALLOW + " is ignored: waivers are switched off") : List.of(),
                policy.waivers() ? WaiverAdvice.of(review, findings) : WaiverAdvice.SWITCHED_OFF);
    }

    static AdmissionVerdict unjudged(String why) {
        return new AdmissionVerdict(true, List.of(), List.of("Swell did not judge this change: " + why), "");
    }

    List<Finding> errors() {
        return findings.stream().filter(Finding::error).toList();
    }

    /** Every error, one a line, each starting with its rule. */
    public String message() {
        return errors().stream()
                .map(error -> error.rule().id() + ": " + error.text()
                        + (error.fix().isEmpty() ? "" : "; fix: " + error.fix())
                        + (error.source().url().isEmpty()
                                ? ""
                                : "; see " + error.source().url()))
                .collect(Collectors.joining("\n"));
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>(notes);
        for (Finding finding : findings) {
            if (allowed || !finding.error()) {
                warnings.add(finding.rule().id() + ": " + finding.message()
                        + (finding.error() ? " (denied if enforcing)" : "")
                        + (finding.waiver().isEmpty() ? "" : " (allowed: " + finding.waiver() + ")")
                        + (finding.why().isEmpty() ? "" : ": " + finding.why()));
            }
        }
        return warnings.stream()
                .map(warning -> shortened(CONTROL.matcher(warning).replaceAll(" "), WARNING_LENGTH))
                .distinct()
                .toList();
    }

    public Mapping response(String uid) {
        Mapping.Builder response = Mapping.builder().put("uid", uid).put("allowed", allowed);
        if (!allowed) {
            response.put(
                    "status", Mapping.of("code", 403, "reason", "Forbidden", "message", message() + "\n" + wayOut));
        }
        response.putUnlessEmpty("warnings", warnings());
        return Mapping.of(
                "apiVersion", AdmissionRequest.API_VERSION, "kind", "AdmissionReview", "response", response.build());
    }

    static String shortened(String text, int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length - 3)) + "...";
    }
}
