package dev.swell.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.catalog.Catalog;
import dev.swell.testing.Manual;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples in docs/rules.md that are more than a spec. */
class QuotedFindingsTest {
    @TempDir
    Path folder;

    private final InMemoryCluster cluster = new InMemoryCluster(Catalog.builtIn());

    @Test
    void inUse() {
        Sample provider = Sample.of("argocd", "cert-manager").synced();
        cluster.write(provider);
        cluster.write(Sample.of("argocd", "cert-issuers").needs("cert-manager"));
        assertThat(cluster.remove(provider).text()).contains(Manual.quoted("in-use"));
    }

    @Test
    void notReady() {
        assertThat(cluster.write(Sample.of("argocd", "acme-cert-issuers").needs("acme-cert-manager"))
                        .text())
                .contains(Manual.quoted("not-ready"));
    }

    @Test
    void wavesIgnored() {
        Repo repo = new Repo(folder).issuersIn(2).file("argocd-cm.yaml", Manual.example("waves-ignored"));
        assertThat(repo.summary()).contains("warning[waves-ignored]");
    }

    @Test
    void emptyKey() {
        Fleet fleet = Fleet.in(folder);
        fleet.layer("base", Fleet.GITOPS + "components: {reloader: true}");
        fleet.layer("prod", "extends: [base.yaml]\ncomponents:");
        fleet.cluster("prod-eu", "", "prod", "");
        assertThat(fleet.run("check").out())
                .contains(Manual.example("empty-key").lines().toList().get(1));
    }

    @Test
    void rollout() {
        Fleet fleet = Fleet.in(folder);
        fleet.layer("staging", "stage: {name: staging}\ncomponents: {cert-manager: v1.20.3}");
        fleet.layer("prod", "stage: {name: prod, after: staging}\ncomponents: {cert-manager: v1.20.3}");
        List.of("staging-ap", "staging-eu", "staging-us", "prod-eu")
                .forEach(name -> fleet.cluster(name, "", name.split("-")[0], Fleet.GITOPS));
        fleet.commit();
        fleet.replace("layers/prod.yaml", "v1.20.3", "v1.21.1");
        assertThat(Specs.run("diff", "HEAD", folder).out()).contains(Manual.quoted("rollout"));
    }
}
