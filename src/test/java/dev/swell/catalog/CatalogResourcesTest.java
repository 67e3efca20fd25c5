package dev.swell.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CatalogResourcesTest {
    @Test
    void aPayloadReadAloneIsTheOneInTheWholeCatalog() {
        assertThat(Catalog.builtIn().components())
                .filteredOn(component -> component.content().isPayload())
                .isNotEmpty()
                .allSatisfy(whole -> {
                    Component alone = Catalog.builtIn(whole.name());
                    assertThat(alone).isNotSameAs(whole);
                    assertThat(alone.content()).isEqualTo(whole.content());
                });
    }
}
