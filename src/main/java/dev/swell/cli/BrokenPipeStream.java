package dev.swell.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Tells a reader that has left from a write that has failed, which a PrintWriter does not. */
final class BrokenPipeStream extends FilterOutputStream {
    private boolean unwanted;

    BrokenPipeStream(OutputStream out) {
        super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            // Java has no type for EPIPE.
            unwanted |= "Broken pipe".equals(e.getMessage());
            throw e;
        }
    }

    boolean unwanted() {
        return unwanted;
    }
}
