package dev.swell.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.argocd.Application;
import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Json;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.webhook.admission.AdmissionRequest;
import dev.swell.webhook.admission.RequestInventory;
import dev.swell.webhook.cache.AdmissionPolicy;
import dev.swell.webhook.cache.ApplicationCache;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Counts work, where the benchmark times it. */
class FleetSizeTest {
    private static final List<String> SHOP = Specs.run("generate", "examples/aws-workload").objects().stream()
            .filter(Application::is)
            .map(Json::write)
            .toList();

    @Test
    void aVerdictConsultsNoMoreApplicationsInALargerFleet() {
        assertThat(consulted(20)).isNotEmpty().isEqualTo(consulted(2));
    }

    @Test
    void aNewCatalogCopiesOnlyTheEntriesThatItChanges() {
        ApplicationCache old =
                new ApplicationCache(Catalog.builtIn(), AdmissionPolicy.STANDARD, () -> ClusterFacts.UNKNOWN);
        cluster(0).forEach(each -> old.put(each.object()));
        Catalog catalog = Specs.catalog(Catalog.builtIn(), "cert-manager: {description: Ours}");
        ApplicationCache next = new ApplicationCache(catalog, () -> ClusterFacts.UNKNOWN, old);
        cluster(0).forEach(each -> next.put(each.object()));

        assertThat(cluster(0).stream().map(each -> ApplicationCache.id(each.object())))
                .filteredOn(id -> next.get(id).entry() != old.get(id).entry())
                .containsExactly("argocd/c0-cert-manager");
    }

    private static Map<String, List<Integer>> consulted(int clusters) {
        ApplicationCache cache =
                new ApplicationCache(Catalog.builtIn(), AdmissionPolicy.STANDARD, () -> ClusterFacts.UNKNOWN);
        IntStream.range(0, clusters).forEach(i -> cluster(i).forEach(each -> cache.put(each.object())));
        Map<String, List<Integer>> counts = new TreeMap<>();
        for (Sample each : cluster(0)) {
            counts.put(
                    each.name(),
                    List.of(
                            consulted(cache, null, each),
                            consulted(cache, each, each.with("{spec: {project: other}}")),
                            consulted(cache, each, null)));
        }
        return counts;
    }

    private static int consulted(ApplicationCache cache, Sample before, Sample after) {
        byte[] body = Sample.review(before, after, false).getBytes(StandardCharsets.UTF_8);
        RequestInventory view = new RequestInventory(cache, AdmissionRequest.read(body));
        view.findings();
        return view.unconfirmed().size();
    }

    private static List<Sample> cluster(int number) {
        return SHOP.stream()
                .map(json -> Json.read(json.replaceAll("\\bshop\\b", "c" + number), "application"))
                .map(object ->
                        new Sample(object.asMapping()).under("c" + number).synced())
                .toList();
    }
}
