package dev.swell.lab;

import dev.swell.testing.Await;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;

/** A loopback port of this JVM that leads, through the gateway's unix socket, to one in the lab's namespace. */
final class Relay implements AutoCloseable {
    private final ServerSocketChannel listener;

    Relay(Path socket, int target) {
        try {
            listener = ServerSocketChannel.open().bind(new InetSocketAddress("127.0.0.1", 0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Await.inBackground("relay", () -> {
            try {
                while (true) {
                    SocketChannel outside = listener.accept();
                    Await.inBackground("relay-in", () -> connect(outside, socket, target));
                }
            } catch (IOException closed) {
                // The lab is going down.
            }
        });
    }

    int port() {
        return listener.socket().getLocalPort();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private static void connect(SocketChannel outside, Path socket, int target) {
        try (outside;
                SocketChannel inside = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
            outside.setOption(StandardSocketOptions.TCP_NODELAY, true);
            inside.write(ByteBuffer.allocate(2).putShort((short) target).flip());
            Await.inBackground("relay-out", () -> pump(outside, inside));
            pump(inside, outside);
        } catch (IOException gone) {
            // The client sees its connection close.
        }
    }

    private static void pump(SocketChannel source, SocketChannel sink) {
        ByteBuffer buffer = ByteBuffer.allocate(65536);
        try {
            while (source.read(buffer.clear()) >= 0) {
                for (buffer.flip(); buffer.hasRemaining(); ) {
                    sink.write(buffer);
                }
            }
            sink.shutdownOutput();
        } catch (IOException reset) {
            // Both ends are closed once the lab's side stops.
        }
    }
}
