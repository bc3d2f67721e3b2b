package dev.setpoint.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.schema.Finding;
import dev.setpoint.validator.spi.editor.Workspace;
import dev.setpoint.validator.spi.editor.Workspaces;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtocolTest extends EditorTest {
    @ParameterizedTest
    @CsvSource({"utf-8,utf-8,42", "utf-16,utf-16,39", "utf-32,utf-32,38", "other,utf-16,39"})
    void columnsFollowTheEncoding(String offered, String chosen, int column) throws Exception {
        try (Editor other = new Editor(folder, offered)) {
            String text = DEPLOYMENT.replace(
                    "pointer: model.threshold\n          components: [finder]",
                    "{pointer: é😀,   components: [findr]}");

            Range range = other.check("a.yaml", text).stream()
                    .filter(each -> each.getCode().getLeft().equals("target.unknown-component"))
                    .findFirst()
                    .orElseThrow()
                    .getRange();

            assertThat(other.initialized.getCapabilities().getPositionEncoding())
                    .isEqualTo(chosen);
            assertThat(range).isEqualTo(new Range(new Position(18, column + 1), new Position(18, column + 6)));
            other.change("a.yaml", new TextDocumentContentChangeEvent(range, "finder"));
            assertThat(Editor.rulesOf(other.latest("a.yaml"))).doesNotContain("target.unknown-component");
        }
    }

    @Test
    void aByteOrderMarkIsAColumn() throws Exception {
        String text = "\uFEFF" + DEPLOYMENT;

        assertThat(editor.fixes("a.yaml", text.replace("\uFEFFid", "\uFEFF‸Id")))
                .containsExactly(text);
    }

    @Test
    void survivesWhatAClientGetsWrong() throws Exception {
        for (String body : List.of(
                "{nonsense",
                "{\"jsonrpc\":\"2.0\",\"method\":\"textDocument/didOpen\",\"params\":{}}",
                "{\"jsonrpc\":\"2.0\",\"id\":\"x\",\"method\":\"no/such\"}")) {
            editor.wire.write(
                    ("Content-Length: " + body.length() + "\r\n\r\n" + body).getBytes(StandardCharsets.UTF_8));
        }
        editor.type("deep.yaml", "workloads: " + "[".repeat(20_000));
        editor.type("odd.yaml", "workloads: \u0000\uD800");
        TextDocumentService documents = editor.server.getTextDocumentService();

        assertThat(Editor.await(documents.hover(new HoverParams(editor.id("unopened.yaml"), new Position(0, 0)))))
                .isNull();
        assertThat(Editor.await(documents.hover(new HoverParams(editor.id("odd.yaml"), new Position(99, 99)))))
                .isNull();
        assertThat(editor.check("a.yaml", DEPLOYMENT.replace("[finder]", "[findr]")))
                .hasSize(1);
        assertThat(editor.messages).isEmpty();
    }

    @Test
    void aRequestThatIsNotOfferedIsRefusedAsSuch() {
        assertThatThrownBy(() -> Editor.await(editor.server
                        .getTextDocumentService()
                        .documentSymbol(new DocumentSymbolParams(editor.id("a.yaml")))))
                .hasMessageContaining("does not offer");
    }

    @Test
    void aShutdownIsAnsweredAfterTheDiagnosticsEvenOfAFileThatIsOpenUnderTwoNames() throws Exception {
        editor.save(".setpoint.yaml", "version: 1\ntogether: true\n");
        editor.type("a.yaml", DEPLOYMENT);
        editor.type("./a.yaml", DEPLOYMENT.replace("[finder]", "[findr]"));

        Editor.await(editor.server.shutdown());

        editor.expect("a.yaml");
        editor.expect("./a.yaml", "target.unknown-component");
    }

    @Test
    void answersAtAnyPlaceOfDamagedText() throws Exception {
        savePlant("");
        Random random = new Random(1);
        List<String> texts =
                List.of(DEPLOYMENT, DESCRIPTION, MANIFEST, PARTS, "machines:\n- {id: a, kind: Oven, feeds: a}\n");
        for (int round = 0; round < 60; round++) {
            String text = texts.get(round % texts.size());
            int at = random.nextInt(text.length());
            String damaged =
                    text.substring(0, at) + "‸" + text.substring(Math.min(text.length(), at + random.nextInt(30)));
            String file = round % texts.size() == 4 ? "data/a.yaml" : "a.yaml";
            editor.complete(file, damaged);
            editor.hover(file, damaged);
            editor.fixes(file, damaged);
        }

        assertThat(editor.messages).isEmpty();
    }

    @Test
    void theLastOfManyKeystrokesCounts() throws Exception {
        for (int i = 0; i < 200; i++) {
            editor.type("a.yaml", DEPLOYMENT.replace("[finder]", "[x" + i + "]"));
        }

        assertThat(editor.latest("a.yaml")).singleElement().asString().contains("x199");
    }

    @Test
    void aCancelledCheckStopsAndTheNextOneIsWhole() throws Exception {
        editor.save(".setpoint.yaml", "version: 1\ntogether: true\n");
        editor.save("a.yaml", DEPLOYMENT);
        Path file = folder.resolve("b.yaml");
        for (int step = 1; step <= 5; step++) {
            AtomicInteger left = new AtomicInteger(step);
            Workspaces workspaces = new Workspaces(() -> {
                if (left.decrementAndGet() == 0) {
                    throw new CancellationException();
                }
            });
            Workspace workspace = workspaces.of(file);
            workspace.edit(file, DEPLOYMENT);

            assertThatThrownBy(() -> workspace.findings(file)).isInstanceOf(CancellationException.class);
            assertThat(workspace.findings(file)).map(Finding::rule).containsExactly("deployment.duplicate-id");
        }
    }

    @Test
    void showsNoSecret() throws Exception {
        String secret = "value: hunter2-s3cret";
        editor.save("margo.yaml", DESCRIPTION.replace("threshold", "password").replace("value: 5", secret));
        String text = DEPLOYMENT.replace("threshold", "password").replace("value: 5", secret);

        assertThat(editor.check("a.yaml", text)).isNotEmpty().asString().doesNotContain("hunter2");
        assertThat(editor.hover("a.yaml", text.replace("password:", "pass‸word:")))
                .contains("a parameter")
                .doesNotContain("hunter2");
        assertThat(editor.hover("a.yaml", text.replace("hunter2", "hun‸ter2")))
                .isNotEmpty()
                .doesNotContain("hunter2");
    }

    @Test
    void endsAsTheProtocolSays() throws Exception {
        Editor.await(editor.server.shutdown());
        assertThatThrownBy(() -> editor.hover("a.yaml", "‸")).hasMessageContaining("shut down");
        editor.server.exit();

        assertThat(Editor.await(editor.status)).isZero();
        assertThat(SetpointServer.serve(InputStream.nullInputStream(), OutputStream.nullOutputStream()))
                .isOne();
    }
}
