package dev.swell.cli;

import dev.swell.io.input.BadInput;
import dev.swell.webhook.WebhookApplication;
import dev.swell.webhook.WebhookSettings;
import dev.swell.webhook.cache.AdmissionPolicy;
import dev.swell.webhook.tls.TlsSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code swell webhook}. Every command loads this class, so it names nothing of Quarkus, Vert.x or fabric8. */
@Command(
        name = "webhook",
        description = "Run the validating admission webhook. It finds its cluster as kubectl does.",
        footer = {"%nExamples:", "  swell webhook --mode warn", "  swell webhook --tls-cert tls.crt --tls-key tls.key"})
public final class WebhookCommand implements Callable<Integer> {
    private static final String NAME = "[a-z0-9]([-a-z0-9.]*[a-z0-9])?";

    @Spec
    CommandSpec spec;

    @Option(names = "--mode", paramLabel = "MODE", description = "enforce (default), or warn to deny nothing.")
    String mode = "enforce";

    @Option(names = "--port", paramLabel = "PORT", description = "For HTTPS (default: 8443).")
    int port = 8443;

    @Option(names = "--address", paramLabel = "IP", description = "Where to listen (default: everywhere).")
    String address = "0.0.0.0";

    @Option(
            names = "--metrics-port",
            paramLabel = "PORT",
            description = "Also serve metrics and probes here, in plain HTTP.")
    @Nullable
    Integer metricsPort;

    @Option(
            names = "--tls-cert",
            paramLabel = "FILE",
            description = "A PEM certificate, reloaded when it changes. Without it the webhook manages its own.")
    @Nullable
    Path certificate;

    @Option(names = "--tls-key", paramLabel = "FILE", description = "Its key: RSA or EC; PKCS#1, SEC1 or PKCS#8.")
    @Nullable
    Path key;

    @Option(
            names = "--client-ca",
            paramLabel = "FILE",
            description = "Answer reviews only for a client whose certificate one of these PEM CAs signed.")
    @Nullable
    Path clientCa;

    @Option(
            names = "--tls-secret",
            paramLabel = "[NAMESPACE/]NAME",
            description = "Where replicas share a managed certificate (default: swell-webhook-tls).")
    String secret = "swell-webhook-tls";

    @Option(
            names = "--tls-validity",
            paramLabel = "DURATION",
            description = "The life of a managed certificate; it is replaced half way (default: 90d).")
    Duration validity = Duration.ofDays(90);

    @Option(
            names = "--webhook-configuration",
            paramLabel = "NAME",
            description = "The ValidatingWebhookConfiguration whose caBundle is managed (default: swell).")
    String configuration = "swell";

    @Option(
            names = "--catalog",
            paramLabel = "DIR",
            description = "A folder of your own catalog files, reloaded when they change.")
    @Nullable
    Path catalog;

    @Option(
            names = "--cluster",
            paramLabel = "NAME=SERVER",
            description = "Take this destination name and this server for one cluster. Repeatable.")
    Map<String, String> clusters = new LinkedHashMap<>();

    @Option(
            names = "--watch-namespace",
            paramLabel = "NAMESPACE",
            description = "Judge only the Applications there (default: all namespaces).")
    String namespace = "";

    @Option(names = "--no-waivers", description = "Ignore swell.dev/allow.")
    boolean noWaivers;

    @Option(
            names = "--shutdown-delay",
            paramLabel = "DURATION",
            description = "How long to go on answering after SIGTERM (default: 0s).")
    Duration shutdownDelay = Duration.ZERO;

    @Override
    public Integer call() {
        WebhookSettings settings = settings();
        try {
            return WebhookApplication.launch(settings);
        } catch (BadInput e) {
            spec.commandLine().getErr().println(e.getMessage());
            return 2;
        }
    }

    WebhookSettings settings() {
        require(
                mode.equals("enforce") || mode.equals("warn"),
                "--mode must be one of enforce, warn, not '" + mode + "'");
        require((certificate == null) == (key == null), "--tls-cert and --tls-key go together");
        require(port >= 0 && port <= 65535, "--port must be from 0 to 65535");
        require(
                metricsPort == null || (metricsPort > 0 && metricsPort <= 65535 && metricsPort != port),
                "--metrics-port must be from 1 to 65535, and differ from --port");
        require(secret.matches("(" + NAME + "/)?" + NAME), "--tls-secret takes NAME or NAMESPACE/NAME");
        require(configuration.matches(NAME), "--webhook-configuration takes the name of an object");
        require(namespace.isEmpty() || namespace.matches(NAME), "--watch-namespace takes one namespace");
        require(
                spec.findOption("--tls-validity").originalStringValues().stream()
                        .noneMatch(text -> text.matches("[0-9]+")),
                "--tls-validity needs a unit, as in 90d");
        require(validity.toSeconds() >= 30, "--tls-validity must be at least 30s");
        Map<String, String> names = new HashMap<>();
        clusters.forEach((name, server) -> {
            require(!name.isEmpty() && server.contains("://"), "--cluster takes NAME=https://SERVER");
            require(names.put(server, name) == null, "--cluster gives " + server + " two names");
        });
        return new WebhookSettings(
                address,
                port,
                metricsPort,
                certificate != null && key != null
                        ? new TlsSettings.Supplied(certificate, key)
                        : new TlsSettings.Managed(secret, configuration, validity),
                clientCa,
                catalog,
                new AdmissionPolicy(mode.equals("enforce"), !noWaivers, namespace, AdmissionPolicy.aliases(clusters)),
                shutdownDelay);
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }
}
