package dev.setpoint.beans.internal.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.setpoint.generator.spi.style.SourceSchema.Home;
import dev.setpoint.schema.spi.tree.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The beans of one run. A definition that several schemas import is in it once. */
public final class BeanCatalogue {
    private final List<Bean> beans = new ArrayList<>();
    private final Map<String, Bean> byIdentity = new HashMap<>();

    /** What is known of a bean before its contents are. */
    record Declaration(String identity, Bean.Sort sort, Home home, Place place, String name, boolean isStock) {}

    /** Returns the beans in the order in which they were met. */
    public List<Bean> all() {
        return beans;
    }

    /** Returns the bean that the schema of a value refers to, if it does. */
    public Optional<Bean> of(JsonNode value) {
        return value.has(Bean.REFERENCE)
                ? Optional.of(beans.get(value.get(Bean.REFERENCE).intValue()))
                : Optional.empty();
    }

    boolean has(String identity) {
        return byIdentity.containsKey(identity);
    }

    /** Returns the bean of a declaration. A new one is registered before it is filled, so that it can refer to itself. */
    Bean declare(Declaration declared, Consumer<Bean> fill) {
        Bean bean = byIdentity.get(declared.identity);
        if (bean == null) {
            bean = new Bean(
                    beans.size(), declared.sort, declared.home, declared.place, declared.name, declared.isStock);
            beans.add(bean);
            byIdentity.put(declared.identity, bean);
            fill.accept(bean);
        }
        return bean;
    }
}
