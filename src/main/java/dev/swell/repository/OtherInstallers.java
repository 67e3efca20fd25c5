package dev.swell.repository;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The charts that a repository installs without Argo CD, as it often does before Argo CD runs. */
final class OtherInstallers {
    private static final String NAME = "(?:[^\\s\"']*/)?([\\w-]+)";
    private static final Pattern TERRAFORM = Pattern.compile("(?m)^[ \\t]*chart\\s*=\\s*\"" + NAME + "\"");
    private static final Pattern HELMFILE = Pattern.compile("(?m)^[ \\t-]*chart:\\s*[\"']?" + NAME);
    private static final Pattern HELM = Pattern.compile("(?m)^[^#\\n]*?\\bhelm\\s+(?:install|upgrade)\\b(.*)");
    private static final Pattern CHART = Pattern.compile("(?<!\\S)[\"']?(?:oci://\\S+|[\\w-]+)/([\\w-]+)[\"']?(?!\\S)");

    private OtherInstallers() {}

    static boolean isScript(String fileName) {
        return fileName.endsWith(".sh") || fileName.equals("Makefile") || fileName.equalsIgnoreCase("justfile");
    }

    /** The names of the charts that a file of Terraform, a helmfile or a script installs. */
    static Stream<String> charts(String fileName, String text) {
        Stream<MatchResult> found;
        if (isScript(fileName) || fileName.startsWith("Taskfile.")) {
            found = HELM.matcher(text.replaceAll("\\\\\\R", " "))
                    .results()
                    .flatMap(command -> CHART.matcher(command.group(1)).results());
        } else if (fileName.endsWith(".tf")) {
            found = TERRAFORM.matcher(text).results();
        } else {
            found = fileName.startsWith("helmfile") ? HELMFILE.matcher(text).results() : Stream.of();
        }
        return found.map(match -> match.group(1));
    }
}
