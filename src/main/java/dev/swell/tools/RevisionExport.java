package dev.swell.tools;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a commit's files into an empty folder, straight from git's objects. A checkout would run hooks and filters,
 * and an archive would leave out what is marked export-ignore.
 */
public record RevisionExport(Git git, Path folder) {
    private static final String LINK = "120000";
    private static final int LONGEST_LINK = 4096;

    private record Blob(String mode, String id, Path file) {}

    public void write(String commit) throws IOException {
        List<Blob> blobs = blobs(commit);
        Map<Path, Path> links = new LinkedHashMap<>();
        Process cat =
                ProcessRunner.start(git.command("cat-file", "--batch").redirectError(ProcessBuilder.Redirect.DISCARD));
        try (OutputStream requests = cat.getOutputStream();
                InputStream in = new BufferedInputStream(cat.getInputStream())) {
            for (Blob blob : blobs) {
                requests.write((blob.id() + "\n").getBytes(StandardCharsets.US_ASCII));
                requests.flush();
                long size = size(in);
                Files.createDirectories(blob.file().getParent());
                if (blob.mode().equals(LINK) && size < LONGEST_LINK) {
                    links.put(blob.file(), Path.of(new String(in.readNBytes((int) size), StandardCharsets.UTF_8)));
                } else {
                    copy(in, size, blob.file());
                }
                in.skipNBytes(1);
            }
        } catch (InvalidPathException e) {
            throw new IOException("a link leads to " + e.getMessage(), e);
        } finally {
            cat.destroy();
        }
        // Links come last, so that nothing is written through one.
        for (Map.Entry<Path, Path> link : links.entrySet()) {
            Files.createSymbolicLink(link.getKey(), link.getValue());
        }
    }

    private List<Blob> blobs(String commit) throws IOException {
        ProcessRunner.Finished tree = git.ask("ls-tree", "-r", "-z", "--full-tree", commit);
        if (!tree.ok()) {
            throw new IOException(tree.err());
        }
        List<Blob> blobs = new ArrayList<>();
        for (String line : tree.out().split("\0", -1)) {
            String[] fields = line.split("[ \t]", 4);
            if (fields.length == 4 && fields[1].equals("blob") && nameable(fields[3])) {
                Path file = folder.resolve(fields[3]).normalize();
                if (!file.startsWith(folder)) {
                    throw new IOException("it holds a path that leaves the repository: " + fields[3]);
                }
                blobs.add(new Blob(fields[0], fields[2], file));
            }
        }
        return blobs;
    }

    /** In an ASCII locale Java cannot open a file with an accent in its name, in the work tree either. */
    private boolean nameable(String name) {
        try {
            return folder.resolve(name).getParent() != null;
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static long size(InputStream in) throws IOException {
        StringBuilder header = new StringBuilder();
        for (int c = in.read(); c >= 0 && c != '\n'; c = in.read()) {
            header.append((char) c);
        }
        String[] fields = header.toString().split(" ", -1);
        if (fields.length != 3) {
            throw new IOException("git lacks one of its objects: " + header);
        }
        return Long.parseLong(fields[2]);
    }

    private static void copy(InputStream in, long size, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            long left = size;
            while (left > 0) {
                byte[] bytes = in.readNBytes((int) Math.min(left, 1 << 16));
                if (bytes.length == 0) {
                    throw new EOFException("git stopped in the middle of an object");
                }
                out.write(bytes);
                left -= bytes.length;
            }
        }
    }
}
