package dev.swell.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Headless Chromium, through the few WebDriver calls that Swell's pages need. */
public final class Browser implements AutoCloseable {
    public static final String TAB = "\uE004";
    public static final String ENTER = "\uE007";
    public static final String ESCAPE = "\uE00C";
    public static final String RIGHT = "\uE014";
    public static final String DOWN = "\uE015";

    private static final Pattern PORT = Pattern.compile("successfully on port (\\d+)");

    private final HttpClient http = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    private final Process driver;
    private String session;

    public Browser(Path folder) throws IOException {
        Path log = folder.resolve("chromedriver.log");
        driver = new ProcessBuilder("chromedriver", "--port=0")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=2600,1300",
                "--user-data-dir=" + folder.resolve("profile")));
        if (System.getProperty("user.name").equals("root")) {
            flags.add("--no-sandbox");
        }
        Mapping wanted = Mapping.of(
                "goog:chromeOptions", Mapping.of("args", flags), "goog:loggingPrefs", Mapping.of("browser", "ALL"));
        try {
            Await.await("chromedriver", () -> !port(log).isEmpty());
            session = "http://127.0.0.1:" + port(log) + "/session";
            Node created = call("POST", "", Mapping.of("capabilities", Mapping.of("alwaysMatch", wanted)));
            session += "/" + created.get("sessionId").text();
        } catch (RuntimeException | AssertionError e) {
            driver.destroy();
            throw e;
        }
    }

    private static String port(Path log) {
        try {
            Matcher port = PORT.matcher(Files.readString(log));
            return port.find() ? port.group(1) : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void open(Path page) {
        point(0, 0);
        call("POST", "/url", Mapping.of("url", page.toUri().toString()));
    }

    public Node script(String body) {
        return call("POST", "/execute/sync", Mapping.of("script", body, "args", List.of()));
    }

    /** Moves the mouse to where a script says, as {@code [x, y]}. */
    public void point(String script) {
        List<String> at = script(script).texts();
        point((int) Double.parseDouble(at.get(0)), (int) Double.parseDouble(at.get(1)));
    }

    private void point(int x, int y) {
        act("pointer", List.of(Mapping.of("type", "pointerMove", "x", x, "y", y)));
    }

    public void press(String... keys) {
        for (String key : keys) {
            act("key", List.of(Mapping.of("type", "keyDown", "value", key), Mapping.of("type", "keyUp", "value", key)));
        }
    }

    private void act(String device, List<Mapping> actions) {
        call(
                "POST",
                "/actions",
                Mapping.of("actions", List.of(Mapping.of("type", device, "id", device, "actions", actions))));
    }

    /** Script errors, and whatever the page's policy blocked, since the last call. */
    public List<Node> console() {
        return call("POST", "/se/log", Mapping.of("type", "browser")).items();
    }

    private Node call(String method, String path, Mapping body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(session + path))
                .timeout(Duration.ofMinutes(3))
                .method(method, HttpRequest.BodyPublishers.ofString(Json.write(body)))
                .build();
        try {
            HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
            assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
            return Json.read(response.body(), path).get("value");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        try {
            call("DELETE", "", Mapping.EMPTY);
        } finally {
            driver.destroy();
        }
    }
}
