package dev.swell.tools.refresh;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.tools.HttpDownload;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the tags of a chart in a public OCI registry, which Helm cannot do. */
final class RegistryTags {
    private static final Pattern ADDRESS =
            Pattern.compile("oci://([a-zA-Z0-9][-a-zA-Z0-9.]*(?::\\d{1,5})?)((?:/[a-z0-9][-a-z0-9._]*)+)");
    private static final Pattern LOOPBACK = Pattern.compile("(localhost|127\\.0\\.0\\.1)(:\\d+)?");
    private static final Pattern NEXT = Pattern.compile("<([^>]+)>\\s*;\\s*rel=\"?next");
    private static final int MOST_PAGES = 100;

    private final String address;
    private final Duration timeout;
    private String token = "";

    private RegistryTags(String address, Duration timeout) {
        this.address = address;
        this.timeout = timeout;
    }

    /** @param address {@code oci://HOST/PATH/CHART} */
    static List<String> of(String address, Duration timeout) {
        Matcher parts = ADDRESS.matcher(address);
        if (!parts.matches()) {
            throw new BadInput(
                    Position.NONE, "an OCI chart is written oci://HOST/PATH, with no credentials, tag or query");
        }
        // As docker does, for a registry on this machine.
        String scheme = LOOPBACK.matcher(parts.group(1)).matches() ? "http://" : "https://";
        try {
            return new RegistryTags(address, timeout)
                    .list(URI.create(scheme + parts.group(1) + "/v2" + parts.group(2) + "/tags/list"));
        } catch (IllegalArgumentException invalid) {
            throw new BadInput(Position.of(address), "the registry named a URL that is not valid");
        }
    }

    private List<String> list(URI first) {
        List<String> tags = new ArrayList<>();
        URI page = first;
        for (int pages = 0; pages < MOST_PAGES; pages++) {
            HttpDownload.HttpAnswer answer = get(page, token);
            if (answer.status() == 401) {
                token = anonymousToken(
                        answer.headers().firstValue("WWW-Authenticate").orElse(""), first);
                answer = get(page, token);
            }
            tags.addAll(Json.read(answer.textIfOk(address), address).get("tags").texts());
            Matcher next = NEXT.matcher(answer.headers().firstValue("Link").orElse(""));
            if (!next.find()) {
                return tags;
            }
            // Only the query counts, so that the token goes to no other host.
            page = URI.create(first + "?" + URI.create(next.group(1)).getRawQuery());
        }
        throw new BadInput(Position.of(address), "its tags are over the limit of " + MOST_PAGES + " pages");
    }

    private String anonymousToken(String challenge, URI registry) {
        Map<String, String> fields = new HashMap<>();
        Pattern.compile("(\\w+)=\"([^\"]*)\"")
                .matcher(challenge)
                .results()
                .forEach(field -> fields.put(field.group(1), field.group(2)));
        String realm = fields.getOrDefault("realm", "");
        if (!challenge.regionMatches(true, 0, "Bearer ", 0, 7)
                || !(realm.startsWith("https://")
                        || realm.startsWith(registry.resolve("/").toString()))) {
            throw new BadInput(
                    Position.of(address),
                    "the registry wants a login to list its tags, and Swell lists only public ones");
        }
        String query = Stream.of("service", "scope")
                .filter(fields::containsKey)
                .map(key -> key + "=" + URLEncoder.encode(fields.get(key), StandardCharsets.UTF_8))
                .collect(Collectors.joining("&"));
        Node granted = Json.read(
                get(URI.create(realm + (realm.contains("?") ? "&" : "?") + query), "")
                        .textIfOk(address),
                address);
        return granted.get("token").textOr(granted.get("access_token").text());
    }

    private HttpDownload.HttpAnswer get(URI uri, String bearer) {
        HttpRequest.Builder request = HttpRequest.newBuilder(uri);
        if (!bearer.isEmpty()) {
            request.header("Authorization", "Bearer " + bearer);
        }
        return HttpDownload.get(request.build(), address, timeout, "--timeout");
    }
}
