package dev.swell.live.kube;

import io.fabric8.kubernetes.client.http.BasicBuilder;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.Interceptor;
import java.net.URI;

/**
 * Has the API server end each watch after {@value #SECONDS} seconds, where fabric8 asks for ten minutes and has no
 * setting. fabric8 then watches again, so a watch that is not renewed in time is on a connection that died in silence.
 */
final class WatchRenewal implements Interceptor {
    static final int SECONDS = 45;

    private volatile long renewedAt = System.nanoTime();

    @Override
    public void before(BasicBuilder builder, HttpRequest request, RequestTags tags) {
        String query = request.uri().getRawQuery();
        if (query != null && query.contains("watch=true")) {
            builder.uri(URI.create(
                    request.uri().toString().replaceFirst("timeoutSeconds=[0-9]+", "timeoutSeconds=" + SECONDS)));
            renewedAt = System.nanoTime();
        }
    }

    /** By {@link System#nanoTime}. */
    long renewedAt() {
        return renewedAt;
    }
}
