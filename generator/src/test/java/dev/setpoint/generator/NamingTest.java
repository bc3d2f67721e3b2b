package dev.setpoint.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamingTest {
    private static final String CARD = "{title: Card, type: object, properties: {number: {}}}";
    private static final String BANK = "{title: Bank, type: object, properties: {iban: {}}}";
    private static final String CASH = "{type: object, properties: {coins: {}}}";

    @TempDir
    Path work;

    @Test
    void theFirstEditionNumbersBranches() throws IOException {
        assertThat(names("oneOf: [" + CARD + ", " + BANK + "]", it -> it))
                .containsExactly("Pay", "PayObject", "PayObject2");
    }

    @Test
    void aNewBranchRenamesNoOther() throws IOException {
        assertThat(second("oneOf: [" + CARD + ", {type: string}]")).containsExactly("Pay", "PayCard");
        assertThat(second("oneOf: [" + CASH + ", " + BANK + ", " + CARD + "]"))
                .containsExactly("Pay", "PayBank", "PayCard", "PayWithCoins");
    }

    @Test
    void aNewClassRenamesNoOtherThoughItComesFirst() throws IOException {
        String choice = "{oneOf: [$ref: '#/$defs/A', $ref: '#/$defs/B']}";
        String known =
                "A: " + CARD + ", B: " + BANK + ", Old: {properties: {by: " + choice + ", state: {enum: [a, b]}}}}";
        String added = "New: {allOf: [$ref: '#/$defs/Old'], properties: {via: " + choice + "}}, ";

        assertThat(second("$defs: {" + known)).containsExactly("A", "B", "Old", "OldBy", "OldState");
        assertThat(second("$defs: {" + added + known))
                .containsExactly("A", "B", "New", "NewVia", "Old", "OldBy", "OldState");
    }

    @Test
    void aReferenceIntoTheMiddleOfASchemaRenamesNothing() throws IOException {
        String schema = "properties:\n  parts: {type: array, items: {oneOf: [" + CARD + ", " + BANK + "]}}";
        String references =
                "\n  last: {$ref: '#/properties/parts/items'}\n  card: {$ref: '#/properties/parts/items/oneOf/0'}";

        assertThat(second(schema + references))
                .isEqualTo(second(schema))
                .containsExactly("Pay", "PayPart", "PayPartBank", "PayPartCard");
    }

    @Test
    void aDeepTypeKeepsItsNameWhenItsLikeIsAddedElsewhere() throws IOException {
        String key = "preferredDuringSchedulingIgnoredDuringExecution";
        String deep = "{properties: {%1$s: {properties: {%1$s: {properties: {mode: {enum: [a, b]}}}}}}}".formatted(key);
        String one = "properties:\n  worker: " + deep;

        assertThat(second(one + "\n  manager: " + deep)).containsAll(second(one));
        assertThat(names(one, it -> it)).contains("Mode");
    }

    @Test
    void rivalsKeepTheirNamesInAnyOrder() throws IOException {
        String other = "{type: object, properties: {coins: {}, notes: {}}}";
        Checked<Generated> first = generate("anyOf: [" + CASH + ", " + other + "]", it -> it.edition(2));
        Path rival = first.orElseThrow().files().stream()
                .filter(file -> file.toString().contains("PayWithCoins_"))
                .findFirst()
                .orElseThrow();
        String source = Files.readString(rival);
        generate("anyOf: [" + other + ", " + CASH + "]", it -> it.edition(2));

        assertThat(rival).hasContent(source);
        assertThat(first.report().findings()).extracting(Finding::rule).containsExactly("java.name-contested");
    }

    @Test
    void typesFollowTheOneThatIsRenamed() throws IOException {
        String schema = "properties: {state: {enum: [a, b]}, by: {oneOf: [" + CARD + ", " + BANK + "]}}";
        assertThat(names(schema, it -> it.rename("Pay", "Bill").rename("BillByObject2", "Bank")))
                .containsExactly("Bank", "Bill", "BillBy", "BillByObject", "BillState");
    }

    @Test
    void aRenameMustHitOneTypeAndNoOther() throws IOException {
        String schema = "$defs: {A: " + CARD + ", B: " + BANK + "}";
        assertThat(generate(schema, it -> it.rename("A", "B")).report().findings())
                .extracting(Finding::rule)
                .containsExactly("java.name-clash");
        assertThat(names(schema, it -> it.rename("A", "B").rename("B", "A"))).containsExactly("A", "B");
        assertThat(generate(schema, it -> it.rename("A.numbr", "pan")).report().findings())
                .extracting(Finding::hint)
                .containsExactly("the closest name is `A.number`");
        assertThatThrownBy(() -> Generator.builder().rename("A", "class"))
                .hasMessageContaining("write a simple Java name");
    }

    @Test
    void aKeywordThatIsNotFollowedGetsAWarning() throws IOException {
        String schema = "properties:\n  a: {javaName: b}\n  c: {javaName: 'd e', existingJavaType: Money}";
        assertThat(generate(schema, it -> it).report().findings())
                .extracting(Finding::message)
                .containsExactly(
                        "`javaName` is ignored in edition 1, here and wherever else the schema has it",
                        "`existingJavaType` is ignored in edition 1, here and wherever else the schema has it");
        assertThat(generate(schema, it -> it.edition(2)).report().findings())
                .extracting(Finding::message)
                .containsExactly(
                        "`d e` is not a Java name, and is ignored",
                        "`Money` has a name without a package that is no generated type, and is ignored");
    }

    private List<String> second(String schema) throws IOException {
        return names(schema, it -> it.edition(2));
    }

    private List<String> names(String schema, UnaryOperator<Generator.Builder> options) throws IOException {
        return generate(schema, options).orElseThrow().files().stream()
                .map(file -> file.getFileName().toString().replace(".java", ""))
                .filter(name -> !name.startsWith("Model"))
                .toList();
    }

    private Checked<Generated> generate(String schema, UnaryOperator<Generator.Builder> options) throws IOException {
        Path file = Files.writeString(work.resolve("pay.yaml"), schema);
        return options.apply(Generator.builder().schemas(file).packageName("p").classes(work.resolve("java")))
                .build()
                .generate();
    }
}
