package dev.swell.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.jna.Library;
import com.sun.jna.Native;
import dev.swell.Specs;
import dev.swell.testing.Text;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.util.Map;

/**
 * The JVM behind {@link ResidentSwell}. It runs one command at a time, and for each it takes on the caller's working
 * folder and environment. Java has no API for changing either, so both are set by reflection.
 */
final class ResidentSwellServer {
    static final String LISTENING = "listening";

    private static final Libc LIBC = Native.load("c", Libc.class);

    private interface Libc extends Library {
        int chdir(String folder);
    }

    private ResidentSwellServer() {}

    public static void main(String... arguments) throws IOException {
        ProcessHandle.current().parent().orElseThrow().onExit().thenRun(() -> System.exit(0));
        try (ServerSocketChannel listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            listener.bind(UnixDomainSocketAddress.of(arguments[0]), 256);
            System.out.println(LISTENING);
            while (true) {
                try (SocketChannel caller = listener.accept()) {
                    Specs.Result result = run(Channels.newInputStream(caller).readAllBytes());
                    Channels.newOutputStream(caller)
                            .write(Text.JSON.writeValueAsBytes(
                                    Map.of("exit", result.code(), "out", result.out(), "err", result.err())));
                } catch (IOException callerLeft) {
                    // Emptying a lab ends the renders that are under way.
                }
            }
        }
    }

    private static Specs.Result run(byte[] call) throws IOException {
        JsonNode request = Text.JSON.readTree(call);
        try {
            enter(request.required("folder").asText());
            adopt(request.required("environment"));
            return Specs.run(request.required("arguments")
                    .valueStream()
                    .map(JsonNode::asText)
                    .toArray());
        } catch (ReflectiveOperationException | RuntimeException | Error e) {
            // Not an exit code of Swell's, so no test takes this for a refusal.
            return new Specs.Result(70, "", "the resident JVM failed: " + e + "\n");
        }
    }

    /** The kernel's working folder is for relative paths and child processes; Java keeps copies for absolute paths. */
    private static void enter(String folder) throws ReflectiveOperationException {
        if (LIBC.chdir(folder) != 0) {
            throw new IllegalStateException("cannot enter " + folder);
        }
        System.setProperty("user.dir", folder);
        Object paths = FileSystems.getDefault();
        field(paths.getClass(), "defaultDirectory").set(paths, folder.getBytes(StandardCharsets.UTF_8));
        Object files = field(File.class, "fs").get(null);
        field(files.getClass(), "userDir").set(files, folder);
    }

    @SuppressWarnings("unchecked")
    private static void adopt(JsonNode variables) throws ReflectiveOperationException {
        Map<String, String> view = System.getenv();
        Map<String, String> environment =
                (Map<String, String>) field(view.getClass(), "m").get(view);
        environment.clear();
        variables
                .properties()
                .forEach(each -> environment.put(each.getKey(), each.getValue().asText()));
    }

    /** Later JDKs write some of these names in capitals. */
    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equalsIgnoreCase(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new NoSuchFieldException(type.getName() + "." + name);
    }
}
