package dev.setpoint.beans;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.codemodel.JCodeModel;
import com.sun.codemodel.JType;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsonschema2pojo.ContentResolver;
import org.jsonschema2pojo.DefaultGenerationConfig;
import org.jsonschema2pojo.FileCodeWriterWithEncoding;
import org.jsonschema2pojo.Jackson2Annotator;
import org.jsonschema2pojo.Jsonschema2Pojo;
import org.jsonschema2pojo.NoopRuleLogger;
import org.jsonschema2pojo.SchemaGenerator;
import org.jsonschema2pojo.SchemaMapper;
import org.jsonschema2pojo.SchemaStore;
import org.jsonschema2pojo.rules.RuleFactory;

/** jsonschema2pojo as it comes, except that it may open only local files. */
final class StockBeans {
    private StockBeans() {}

    /** Writes the classes of a schema to the package {@code p}, and returns the type of a document. */
    static JType write(Path schema, Path folder) throws IOException {
        var config = new DefaultGenerationConfig();
        ContentResolver local = new ContentResolver() {
            @Override
            public JsonNode resolve(URI address) {
                if (!"file".equals(address.getScheme()) || address.getHost() != null) {
                    throw new IllegalArgumentException("not a local file: " + address);
                }
                return super.resolve(address);
            }
        };
        RuleFactory rules =
                new RuleFactory(config, new Jackson2Annotator(config), new SchemaStore(local, new NoopRuleLogger()));
        JCodeModel code = new JCodeModel();
        JType root = new SchemaMapper(rules, new SchemaGenerator())
                .generate(
                        code,
                        Jsonschema2Pojo.getNodeName(schema.toString(), config),
                        "p",
                        schema.toUri().toURL());
        code.build(
                new FileCodeWriterWithEncoding(Files.createDirectories(folder).toFile(), "UTF-8"));
        return root;
    }
}
