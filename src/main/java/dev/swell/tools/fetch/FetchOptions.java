package dev.swell.tools.fetch;

import java.nio.file.Path;
import java.util.List;

/**
 * Where charts and repositories may come from.
 *
 * @param chartFolders folders of archives and unpacked charts, which are looked in first
 * @param offline whether nothing may be fetched
 * @param refetch whether a chart is fetched again though the cache has its version
 */
public record FetchOptions(CacheFolder cache, List<Path> chartFolders, boolean offline, boolean refetch) {}
