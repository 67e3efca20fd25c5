package dev.swell.webhook.admission;

import dev.swell.argocd.Application;
import dev.swell.argocd.SwellMetadata;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.rules.Finding;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The last line of a denial: the waiver that lets the same request through, ready to paste. */
final class WaiverAdvice {
    static final String SWITCHED_OFF = "waivers are switched off; to go ahead anyway, ask an admin to run the webhook "
            + "with --mode=warn or without --no-waivers";

    private static final String START = "to go ahead anyway, ";
    private static final String PLACEHOLDER = "your reason";

    private WaiverAdvice() {}

    static String of(AdmissionRequest review, List<Finding> findings) {
        Application application = Application.of(review.after().isSet() ? review.after() : review.before());
        SwellMetadata swell = application.swell();
        // The new text replaces the old, so it must keep the waivers that are there.
        Map<String, String> reasons = new TreeMap<>(swell.waivers());
        findings.stream()
                .filter(Finding::error)
                .forEach(error -> reasons.put(error.rule().id(), PLACEHOLDER));
        if (!review.after().isSet()) {
            // The waiver must be on the live object, which git no longer describes.
            String value = joined(reasons, reason -> reason, "\n");
            String word = reasons.size() == 1 && !value.contains("'")
                    ? "'" + value + "'"
                    : "$'" + value.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'";
            return START + "first run: kubectl -n " + application.namespace() + " annotate applications.argoproj.io "
                    + application.name() + " --overwrite " + SwellMetadata.ALLOW + "=" + word;
        } else if (swell.isManaged() && swell.component().isSet()) {
            return START + "add this to the component " + swell.component().text() + " in the spec of "
                    + swell.cluster() + ": allow: {" + joined(reasons, WaiverAdvice::quoted, ", ") + "}";
        }
        return START + "add this to the Application's annotations: " + SwellMetadata.ALLOW + ": "
                + quoted(joined(reasons, reason -> reason, "\n"));
    }

    private static String joined(Map<String, String> reasons, UnaryOperator<String> written, String separator) {
        return reasons.entrySet().stream()
                .map(reason -> reason.getKey() + ": " + written.apply(reason.getValue()))
                .collect(Collectors.joining(separator));
    }

    /** A JSON string is a YAML one too. */
    private static String quoted(String text) {
        return Json.write(Node.of(text));
    }
}
