package dev.swell.webhook;

import dev.swell.catalog.Catalog;
import dev.swell.webhook.cache.CatalogReloader;

class LoopholesTest extends LoopholeScenarios {
    private static final Catalog CATALOG =
            new CatalogReloader(Sample.TOYS.getParent()).changed().orElseThrow();

    @Override
    GuardedCluster cluster() {
        return new InMemoryCluster(CATALOG);
    }
}
