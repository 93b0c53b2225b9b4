package org.foresolve.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NamesTest {
    @Test
    void suggestsOnlyANameThatHasSomethingInCommon() {
        assertThat(Names.nearest("co", List.of("price", "co2"))).contains("co2");
        assertThat(Names.nearest("9", List.of("0", "1"))).isEmpty();
    }
}
