package dev.swell.source.manifests;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.io.files.RepositoryRoot;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One source of an Application, and where its files are.
 *
 * @param application gives the default release name and the namespace; empty for a folder that no Application names
 * @param source with the folder's {@code .argocd-source} files merged in
 * @param folder null for a chart or a folder that is not in the checkout
 * @param repository nothing outside it may be read
 * @param ownRepository whether a URL is the checkout's, from which nothing is fetched
 */
public record RenderRequest(
        Application application,
        ApplicationSource source,
        @Nullable Path folder,
        RepositoryRoot repository,
        ValueFiles valueFiles,
        Predicate<String> ownRepository) {
    /** Where no URL is known to be the checkout's. */
    public RenderRequest(
            Application application,
            ApplicationSource source,
            @Nullable Path folder,
            RepositoryRoot repository,
            ValueFiles valueFiles) {
        this(application, source, folder, repository, valueFiles, url -> false);
    }
}
