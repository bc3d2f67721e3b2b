package dev.setpoint.generator.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaNamesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            ports, port
            Policies, Policy
            keys, key
            hostAliases, hostAlias
            addresses, address
            statuses, status
            patches, patch
            caches, cache
            cookies, cookie
            drives, drive
            valves, valve
            causes, cause
            databases, database
            cpus, cpu
            uris, uri
            externalIPs, externalIP
            subChildren, subChild
            status, status
            alias, alias
            sameAs, sameAs
            analysis, analysis
            timeSeries, timeSeries
            metadata, metadata
            s, s
            class_, class_
            """)
    void anElementHasTheSingularName(String collection, String element) {
        assertThat(Plurals.singular(collection)).isEqualTo(element);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            A+, A_PLUS
            A-, A_MINUS
            C++, C_PLUS_PLUS
            -1, MINUS_1
            <5, LESS_THAN_5
            >= 5, AT_LEAST_5
            1-5, _1_5
            ld+json, LD_JSON
            --dry-run, DRY_RUN
            """)
    void aConstantKeepsTheSignsThatTellValuesApart(String value, String constant) {
        assertThat(JavaNames.constant(value)).isEqualTo(constant);
    }
}
