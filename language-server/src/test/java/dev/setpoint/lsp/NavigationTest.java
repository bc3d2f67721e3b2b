package dev.setpoint.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.validator.rules.RuleBook;
import org.junit.jupiter.api.Test;

class NavigationTest extends EditorTest {
    @Test
    void hoverGivesASlotsDescriptionAndConstraints() throws Exception {
        savePlant("");

        assertThat(editor.hover("data/a.yaml", "machines: [{id: a, kind: Press, fo‸rce: 1}]"))
                .isEqualTo("**`force`**: integer\n\nIn kilonewtons.\n\n- Maximum: `900`");
        assertThat(editor.hover("data/a.yaml", "machines: [{id: a, kind: Oven, fuel: g‸as}]"))
                .contains("From the mains.", "One of: `gas`, `coal`");
        assertThat(editor.hover("a.yaml", DEPLOYMENT.replace("repository", "repo‸sitory")))
                .contains("required", "Pattern: ");
        assertThat(editor.hover("schema/plant.yaml", SCHEMA.replace("range: Machine", "range: Mac‸hine")))
                .contains("a class", "Makes things.");
        assertThat(editor.hover("schema/plant.yaml", SCHEMA.replace("multivalued", "mul‸tivalued")))
                .contains("several values");
    }

    @Test
    void hoverExplainsARule() throws Exception {
        assertThat(editor.hover("a.yaml", DEPLOYMENT.replace("[finder]", "[fi‸ndr]")))
                .contains(RuleBook.builtIn()
                        .find("target.unknown-component")
                        .orElseThrow()
                        .toMarkdown()
                        .strip());
    }

    @Test
    void leadsToComponentsAndParameters() throws Exception {
        editor.save("apps/margo.yaml", DESCRIPTION);

        assertThat(editor.definition("a.yaml", DEPLOYMENT.replace("[finder]", "[fi‸nder]")))
                .containsExactly("a.yaml:11");
        assertThat(editor.definition("a.yaml", DEPLOYMENT.replace("threshold:", "thre‸shold:")))
                .containsExactly("apps/margo.yaml:18");
        assertThat(editor.hover("a.yaml", DEPLOYMENT.replace("threshold:", "thre‸shold:")))
                .contains("How sure the model must be.", "maxValue: `9`");
        assertThat(editor.definition("a.yaml", DEPLOYMENT.replace("plant", "pl‸ant")))
                .isEmpty();
    }

    @Test
    void leadsFromAnAliasToItsConfig() throws Exception {
        assertThat(editor.definition("a.yaml", MANIFEST.replace("net: network", "n‸et: network")))
                .containsExactly("a.yaml:15");
        assertThat(editor.definition("a.yaml", MANIFEST.replace("net: network", "net: net‸work")))
                .containsExactly("a.yaml:15");
        assertThat(editor.definition("a.yaml", MANIFEST.replace("net.port", "net.p‸ort")))
                .containsExactly("a.yaml:16");
    }

    @Test
    void leadsToClassesSlotsAndObjects() throws Exception {
        savePlant("");

        assertThat(editor.definition("schema/plant.yaml", SCHEMA.replace("range: Machine", "range: ‸Machine")))
                .containsExactly("schema/parts.yaml:6");
        assertThat(editor.definition("schema/plant.yaml", SCHEMA.replace("range: integer", "range: in‸teger")))
                .isEmpty();
        assertThat(editor.definition("data/a.yaml", "machi‸nes: []")).containsExactly("schema/plant.yaml:8");
        assertThat(editor.definition("data/a.yaml", "machines:\n- id: a\n- {id: b, feeds: ‸a}"))
                .containsExactly("data/a.yaml:2");
    }
}
