package com.example.press;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.example.press.gson.PressDto;
import com.example.press.gson.PressShopDto;
import com.example.press.jsonb.PressShopJson;
import com.example.press.settings.Press;
import com.example.press.settings.PressShop;
import com.example.press.settings.Shift;
import com.google.gson.Gson;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import jakarta.validation.Validation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

class BeansTest {
    private static final String JSON = """
            {"name":"north","shift":"early-morning","presses":[{"serial":"P-1","tonnes":400}]}""";

    @EnableConfigurationProperties
    static class Application {
        @Bean
        @ConfigurationProperties("shop")
        PressShop shop() {
            return new PressShop();
        }
    }

    @Test
    void springFillsThemFromItsConfiguration() {
        try (var context = SpringApplication.run(Application.class)) {
            PressShop shop = context.getBean(PressShop.class);

            assertEquals(Shift.EARLY_MORNING, shop.getShift());
            assertEquals(400, shop.getPresses().get(0).getTonnes());
        }
    }

    @Test
    void hibernateValidatorRefusesWhatTheSchemaRefuses() {
        Press press = new Press();
        press.setTonnes(901L);
        PressShop shop = new PressShop();
        shop.setName("North");
        shop.getPresses().add(press);

        List<String> faults = Validation.buildDefaultValidatorFactory().getValidator().validate(shop).stream()
                .map(fault -> fault.getPropertyPath().toString())
                .sorted()
                .toList();

        assertEquals(List.of("name", "presses[0].serial", "presses[0].tonnes"), faults);
    }

    @Test
    void gsonWritesTheSchemasValues() {
        PressShopDto shop = new PressShopDto()
                .withName("north")
                .withShift(com.example.press.gson.Shift.EARLY_MORNING)
                .withPresses(List.of(new PressDto().withSerial("P-1").withTonnes(400L)));

        assertEquals(JSON, new Gson().toJson(shop));
        assertEquals(shop, new Gson().fromJson(JSON, PressShopDto.class));
    }

    @Test
    void jsonbConstructsThemAndWritesNoDefault() {
        Jsonb jsonb = JsonbBuilder.create();

        assertEquals(JSON, jsonb.toJson(jsonb.fromJson(JSON, PressShopJson.class)));
        assertEquals("{}", jsonb.toJson(new PressShopJson()));
        assertFalse(jsonb.fromJson(JSON, PressShopJson.class).toString().contains("P-1"));
    }
}
