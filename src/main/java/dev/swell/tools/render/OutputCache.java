package dev.swell.tools.render;

import dev.swell.io.files.ScratchFolder;
import dev.swell.io.files.Sha256;
import dev.swell.io.input.BadInput;
import dev.swell.io.yaml.Json;
import dev.swell.tools.ProcessRunner;
import dev.swell.tools.Program;
import dev.swell.tools.fetch.CacheFolder;
import dev.swell.tools.fetch.OncePerKey;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Keeps what a program printed by the digest of its input, so that identical renders run once. */
final class OutputCache {
    /** Raise it when the same input would be stored differently. */
    private static final String FORMAT = "1";

    private final CacheFolder folder;
    private final ProcessRunner runner;
    private final OncePerKey<String, ProgramOutput> outputs = new OncePerKey<>();
    private final OncePerKey<Program, String> identities = new OncePerKey<>();

    OutputCache(CacheFolder folder, ProcessRunner runner) {
        this.folder = folder;
        this.runner = runner;
    }

    /**
     * @param programs those whose replacement outdates the output
     * @param run gets an empty folder, and a runner that has none of the user's settings
     */
    ProgramOutput get(
            List<Program> programs, String input, BiFunction<ScratchFolder, ProcessRunner, ProgramOutput> run) {
        Sha256 digest = new Sha256().add(FORMAT).add(input);
        programs.forEach(program -> digest.add(identities.get(program, () -> runner.identity(program))));
        String entry = "renders/" + digest.hex() + ".json";
        return outputs.get(entry, () -> stored(entry).orElseGet(() -> {
            ProgramOutput output;
            try (ScratchFolder scratch = ScratchFolder.create()) {
                Path home = scratch.write("home/.keep", new byte[0]).resolveSibling("");
                output = run.apply(scratch, runner.isolated(home).with(Map.of("HELM_NO_PLUGINS", "1")));
            }
            if (output.stopped()) {
                return output;
            }
            String json = Json.write(output.json());
            // A failure may be the machine's, so it is not kept.
            if (output.ok()) {
                folder.write(entry, json);
            }
            return ProgramOutput.fromJson(Json.read(json, entry));
        }));
    }

    private Optional<ProgramOutput> stored(String entry) {
        byte[] json = folder.read(entry);
        try {
            return Optional.ofNullable(json)
                    .map(bytes -> Json.read(bytes, entry))
                    .filter(node -> node.get("documents").isSet())
                    .map(ProgramOutput::fromJson);
        } catch (BadInput damaged) {
            return Optional.empty();
        }
    }
}
