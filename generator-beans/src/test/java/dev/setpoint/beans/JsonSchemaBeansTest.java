package dev.setpoint.beans;

import static dev.setpoint.beans.CompiledBeans.JSON;
import static dev.setpoint.beans.CompiledBeans.assertSameData;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.codemodel.JDefinedClass;
import com.sun.codemodel.JFieldVar;
import dev.setpoint.generator.Generated;
import dev.setpoint.generator.Generator;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.Severity;
import java.io.IOException;
import java.io.Serializable;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jsonschema2pojo.AbstractAnnotator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonSchemaBeansTest {
    @TempDir
    Path schemas;

    @TempDir
    Path out;

    public static final class MarksLegacy extends AbstractAnnotator {
        @Override
        public void propertyField(JFieldVar field, JDefinedClass type, String key, JsonNode schema) {
            if (schema.has("legacy")) {
                field.annotate(Deprecated.class);
            }
        }
    }

    @Test
    void theClassesOfJsonschema2pojoKeepTheirNames(@TempDir Path stock) throws Exception {
        write("party.json", "{'type':'object','properties':{'id':{'type':'integer'}}}");
        write("postal-address.json", "{'title':'Other','type':'object','properties':{'geo':{'type':'object'}}}");
        Path person = write("person.json", """
                {'type':'object','extends':{'$ref':'party.json'},'properties':{
                  'choice':{'oneOf':[{'type':'string'},{'properties':{'geo':{'properties':{'x':{}}}},'type':'object'}]},
                  'home':{'$ref':'postal-address.json'},
                  'status':{'enum':['new','in-use']},
                  'roles':{'type':'array','items':{'type':'string','enum':['admin']}},
                  'entries':{'type':'array','items':{'type':'object','properties':{'geo':{'type':'object'}}}},
                  'pet':{'$ref':'#/definitions/house_cat'},
                  'car':{'type':'object','javaType':'p.Vehicle','javaInterfaces':['java.lang.Cloneable']},
                  'since':{'existingJavaType':'java.util.Map<String,Integer>'}},
                 'definitions':{'house_cat':{'type':'object'}}}""");
        StockBeans.write(person, stock);
        assertThat(CompiledBeans.compile(stock)).isEmpty();

        CompiledBeans beans = generate(Beans.builder());

        assertThat(classesIn(out)).containsAll(classesIn(stock));
        assertThat(beans.type("Person").getSuperclass()).isEqualTo(beans.type("Party"));
        for (String getter :
                List.of("getId", "getHome", "getStatus", "getRoles", "getEntries", "getPet", "getCar", "getSince")) {
            assertThat(beans.typeOf("Person", getter))
                    .isEqualTo(CompiledBeans.in(stock).typeOf("Person", getter));
        }
        assertThat(beans.typeOf("Entry", "getGeo"))
                .isEqualTo(CompiledBeans.in(stock).typeOf("Entry", "getGeo"));
    }

    @Test
    void theOlderFormsThatJsonschema2pojoReadsKeepTheirMeaning(@TempDir Path jar) throws Exception {
        Files.writeString(jar.resolve("money.json"), "{\"properties\":{\"cents\":{\"type\":\"integer\"}}}");
        write("line.json", """
                {'$schema':'http://json-schema.org/draft-03/schema#','type':'object','javaType':'p.shop.Line',
                 'additionalProperties':false,
                 'extends':{'type':'object','properties':{'id':{'type':'string','required':true}}},
                 'properties':{'note':{'type':'any'},'price':{'$ref':'classpath:/money.json'},
                  'size':{'type':'integer','enum':[1,2],'javaEnumNames':['SMALL','LARGE'],'default':2},
                  'photo':{'type':'string','media':{'binaryEncoding':'base64'}},
                  'box':{'type':'object','properties':{'kg':{'type':'number'}}}}}""");
        String document = "{\"id\":\"a\",\"note\":[1],\"price\":{\"cents\":5},\"size\":1,\"photo\":\"AQI=\"}";
        Checked<Generated> result;
        try (var resources = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            result = CompiledBeans.generator(schemas, out, Beans.builder())
                    .classLoader(resources)
                    .jsonSchema(jar.resolve("compiled.json"))
                    .build()
                    .generate();
        }

        assertThat(result.report().findings()).isEmpty();
        assertThat(CompiledBeans.compile(out)).isEmpty();
        CompiledBeans beans = CompiledBeans.in(out);
        Class<?> line = beans.type("shop.Line");
        assertThat(line.getSuperclass()).isEqualTo(beans.type("shop.LineParent"));
        assertThat(beans.typeOf("shop.Line", "getBox")).isEqualTo("shop.Box");
        assertThat(beans.typeOf("shop.Line", "getPhoto")).isEqualTo("byte[]");
        assertThat(CompiledBeans.call(line.getConstructor().newInstance(), "getSize", "name"))
                .isEqualTo("LARGE");
        assertSameData(JSON.writeValueAsString(JSON.readValue(document, line)), document);
        Schema compiled = Schema.load(jar.resolve("compiled.json")).orElseThrow();
        assertThat(compiled.validate(Document.of(document, "line.json")).findings())
                .isEmpty();
        assertThat(compiled.validate(Document.of("{}", "line.json")).findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains("lacks the required field `id`"));
    }

    @Test
    void whatJsonschema2pojoFailsOnComesBackEqual() throws Exception {
        write("odd.json", """
                {'description':'C:\\\\users */','type':'object','required':['gone'],'properties':{
                  'foo-bar':{'type':'string'},'fooBar':{'type':'string'},'--':{'type':'string'},'\\\\u':{'type':'string'},
                  'class':{'type':'string'},'additionalProperties':{'type':'boolean'},'größe':{'type':'number'},
                  'odd':{'enum':['constants','*','+','a','A',null],'default':'none'},
                  'string':{'properties':{'object':{'properties':{'list':{'type':'array'}}}}},
                  'big':{'type':'integer','maximum':18446744073709551615},
                  'gone':{'type':['string','null']},
                  'at':{'type':'string','format':'date-time'},
                  'set':{'type':'array','uniqueItems':true,'items':{'type':'string'},'default':['x']},
                  'limits':{'type':'object','additionalProperties':{'type':'integer'}},
                  'tree':{'$ref':'#/$defs/tree'}},
                 '$defs':{'tree':{'anyOf':[{'type':'string'},{'type':'array','items':{'$ref':'#/$defs/tree'}}]}}}""");
        String document = """
                {"foo-bar":"a","fooBar":"b","--":"c","\\\\u":"d","class":"e","additionalProperties":true,"größe":1.5,"odd":"+",
                 "string":{"object":{"list":[1]}},"big":18446744073709551615,"gone":null,"at":"2026-01-02T03:04:05+01:00",
                 "limits":{"cpu":2},"tree":["a",["b"]],"other":[null]}""";

        CompiledBeans beans = generate(Beans.builder());

        assertSameData(JSON.writeValueAsString(JSON.readValue(document, beans.type("Odd"))), document);
        assertThat(beans.typeOf("Odd", "getLimits")).isEqualTo("Map<String, Integer>");
        assertThat(beans.typeOf("Tree", "asList")).isEqualTo("List<Tree>");
    }

    @Test
    void toStringShowsNoSecret() throws Exception {
        write("app.json", """
                {'type':'object','properties':{'password':{'type':'string'},'link':{'type':'string','format':'uri'},
                  'start':{'type':'string'},'args':{'type':'array','items':{'type':'string'}},
                  'env':{'type':'array','items':{'type':'object','properties':{'value':{'type':'string'},'name':{'type':'string'}}}}}}""");
        String document = """
                {"password":"hunter2","link":"https://bob:hunter2@example.com","start":"run token=hunter2","args":["--token","hunter2"],
                 "env":[{"name":"DB_PASSWORD","value":"hunter2"},{"name":"PORT","value":"eighty"}],"other":{"apiKey":"hunter2"}}""";

        Object app = JSON.readValue(document, generate(Beans.builder()).type("App"));

        assertThat(app.toString())
                .contains("example.com", "value=eighty", "apiKey=***")
                .doesNotContain("hunter2");
    }

    @Test
    void settingsAndACustomAnnotatorPassThrough() throws Exception {
        write(
                "base.json",
                "{'type':'object','required':['id'],'properties':{'id':{'type':'integer','default':3},'next':{'$ref':'item.json'},'n':{}}}");
        write("item.json", """
                {'type':'object','extends':{'$ref':'base.json'},
                 'properties':{'code':{'type':'string','legacy':true,'default':'a'},'at':{'type':'string','format':'date-time'}}}""");

        CompiledBeans beans = generate(Beans.builder()
                .setting("classNameSuffix", "Dto")
                .setting("generateBuilders", "true")
                .setting("includeConstructors", "true")
                .setting("useOptionalForGetters", "true")
                .setting("usePrimitives", "true")
                .setting("serializable", "true")
                .setting("formatTypeMapping", "date-time=java.time.OffsetDateTime")
                .setting("customAnnotator", MarksLegacy.class.getName()));

        Class<?> item = beans.type("ItemDto");
        assertThat(item).isAssignableTo(Serializable.class).hasPublicMethods("withCode", "withId");
        assertThat(item.getConstructors()).hasSize(2);
        assertThat(item.getDeclaredField("code").isAnnotationPresent(Deprecated.class))
                .isTrue();
        assertThat(beans.typeOf("ItemDto", "getAt")).isEqualTo("Optional<OffsetDateTime>");
        assertThat(CompiledBeans.call(item.getConstructor().newInstance(), "getCode", "get"))
                .isEqualTo("a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            generateBuilder  | true           | the closest is `generateBuilders`
            generateBuilders | yes            | `yes` is no value of the setting
            targetPackage    | q              | Setpoint's own options
            customAnnotator  | com.example.No | found no Annotator called `com.example.No`
            """)
    void aBadSettingIsRefused(String name, String value, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Beans.builder().setting(name, value).build())
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'javaType':'a.B {} class C'                        | 13 | cannot be the `javaType`
            'existingJavaType':'a.B<'                          | 1  | jsonschema2pojo cannot write
            'extends':{'$ref':'https://example.com/base.json'} | 20 | nothing is fetched
            'extends':{'$ref':'#'}                             | 1  | extends itself
            """)
    void whatCannotBeWrittenIsAFindingAndNoSource(String keyword, int column, String message) throws IOException {
        write(
                "a.json",
                keyword.startsWith("'existing")
                        ? "{'properties':{'a':{" + keyword + "}}}"
                        : "{" + keyword + ",'properties':{'a':{}}}");

        var report = CompiledBeans.generator(schemas, out, Beans.builder())
                .build()
                .generate()
                .report();

        assertThat(report.findings())
                .filteredOn(finding -> finding.severity() == Severity.ERROR)
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.message()).contains(message);
                    assertThat(finding.span().column()).isEqualTo(column);
                });
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void aSecondRunWritesNothingUntilASettingChanges(@TempDir Path state) throws IOException {
        write("a.json", "{'properties':{'a':{}}}");
        Generator.Builder generator =
                CompiledBeans.generator(schemas, out, Beans.builder()).stateFile(state.resolve("state"));

        assertThat(generator.build().generate().orElseThrow().written()).hasSize(2);
        assertThat(generator
                        .style(Beans.builder().build())
                        .build()
                        .generate()
                        .orElseThrow()
                        .written())
                .isEmpty();
        assertThat(generator
                        .style(Beans.builder().annotations(JsonLibrary.GSON).build())
                        .build()
                        .generate()
                        .orElseThrow()
                        .written())
                .hasSize(1);
    }

    private CompiledBeans generate(Beans.Builder style) throws IOException {
        return CompiledBeans.of(CompiledBeans.generator(schemas, out, style), out);
    }

    private Path write(String name, String schema) throws IOException {
        return Files.writeString(schemas.resolve(name), schema.replace('\'', '"'));
    }

    private static List<String> classesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("p"))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".class"))
                    .toList();
        }
    }
}
