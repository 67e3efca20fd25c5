package dev.swell.lab;

import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An object's health, as Argo CD's own Lua engine gives it. This needs no cluster. */
public record LuaHealth(String status, String message) {
    private static final Pattern ANSWER = Pattern.compile("STATUS: (.*)\nMESSAGE: (.*)");

    /** @param settings a file with an argocd-cm; the object is written beside it */
    public static LuaHealth of(String object, Path settings) {
        String out = Output.of(new ProcessBuilder(
                        Lab.tool("argocd").toString(),
                        "admin",
                        "settings",
                        "resource-overrides",
                        "health",
                        Text.write(settings.resolveSibling("object.yaml"), object)
                                .toString(),
                        "--argocd-cm-path=" + settings))
                .orThrow();
        Matcher answer = ANSWER.matcher(out);
        if (!answer.find()) {
            throw new AssertionError("Argo CD gave no health: " + out);
        }
        return new LuaHealth(answer.group(1), answer.group(2));
    }
}
