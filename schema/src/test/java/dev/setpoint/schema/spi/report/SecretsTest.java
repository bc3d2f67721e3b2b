package dev.setpoint.schema.spi.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Finding.Excerpt;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    private static final RuleId RULE = RuleId.of("test.rule");

    @ParameterizedTest
    @CsvSource({
        "password, true",
        "DB_PASSWORD, true",
        "adminPwd, true",
        "APIKey, true",
        "client-secret, true",
        "auth.token, true",
        "password2, true",
        "secretName, false",
        "tokenUrl, false",
        "key, false",
        "bypass, false",
        "author, false",
        "'', false",
        "adminPw, true",
        "tls.key, true",
        "tokens, true",
        "ERLANG_COOKIE, true",
        "cookieName, false",
        "maxTokens, false"
    })
    void tellsASecretByItsName(String name, boolean secret) {
        assertThat(Secrets.looksSecret(name)).isEqualTo(secret);
        assertThat(Pattern.compile(SecretWords.pattern()).matcher(name).find()).isEqualTo(secret);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            oci://bob:hunter2@example.com/app  | oci://***@example.com/app
            https://bob:hun/ter2@example.com   | https://bob:***@example.com
            https://example.com/?a=1&sig=x&b=2 | https://example.com/?a=1&sig=***&b=2
            run --env=DB_PASSWORD=hunter2 web  | run --env=DB_PASSWORD=*** web
            USER bob IDENTIFIED BY 'hunter2';  | USER bob IDENTIFIED BY ***;
            clone with glpat-0123456789abcdefg | clone with glpat-***
            --set password=VALUE               | --set password=VALUE
            ssh://git@example.com/app          | ssh://git@example.com/app
            oci://example.com:5000/a@sha256:00 | oci://example.com:5000/a@sha256:00
            """)
    void masksCredentialsInsideText(String text, String masked) {
        assertThat(Secrets.mask(text)).isEqualTo(masked);
    }

    /** A pilcrow stands for a line break, and {@code §} for the secret, which the mask must replace exactly. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "host: a¶password: §¶port: 1",
                "password = §",
                "{\"password\":\"§\",\"port\":1}",
                "run password=§ web",
                "run --password § web",
                "[--password, \"§\", web]",
                "args:¶- --db-password¶- §¶- web",
                "u:§@tcp(h)/db",
                "secrets:¶  §¶  §¶port: 1",
                "token: |¶  §¶port: 1",
                "- name: DB_PASSWORD¶  value: §¶- name: PORT¶  value: 1",
                "- value: 1¶  name: PORT¶- value: §¶  name: DB_PASSWORD",
                "kind: Secret¶data:¶  §¶type: Opaque",
                "<db><password>§</password></db>",
                "port 1¶requirepass §¶",
                "curl -u bob:§ -s",
                "mysqldump -u root -p§ plant",
                "redis-cli -h db -a § ping",
                "mosquitto_pub -p 1883 -P § -t line",
                "docker login -u bob -p § example.com",
                "machine db login bob password §",
                "CREATE USER bob WITH PASSWORD '§';",
                "define('DB_PASSWORD', '§');",
                "$db['password'] = '§';",
                "<property name=\"password\">§</property>",
                "ENV DB_PASSWORD §",
                "password = '''¶§¶'''¶port = 1",
                "masterauth §",
                "Cookie: §",
                "tokens: §",
                "echo § | chpasswd",
                "chpasswd <<< §",
                "echo § | docker login -u bob --password-stdin",
                "[\"redis-cli\", \"-a\", \"§\", \"ping\"]",
                "[mysql, -uroot, -p§, plant]",
                "command:¶- mosquitto_sub¶- -P¶- §¶- -v",
                "command: [redis-cli]¶args: [-a, §]",
                "mysql -u root \\¶  -p§ plant",
                "mosquitto_pub -h mysql -P §",
                "htpasswd -bc /etc/users bob §",
                "rabbitmqctl add_user bob § && ls",
                "[\"curl\", \"-u\", \"bob:§\"]",
                "kubectl create secret generic db --from-literal=a=§",
                "proxy_set_header X-Api-Key §",
                "user default on >§ ~*",
                "password § # of the broker",
                "{\"Name\":\"DB_PASSWORD\",\"Value\":\"§\"}",
                "-----BEGIN RSA PRIVATE KEY-----¶§¶§¶-----END RSA PRIVATE KEY-----"
            })
    void masksSecretsInAnySyntax(String form) {
        String text = form.replace('¶', '\n');

        assertThat(Secrets.mask(text.replace("§", "$hunter2"))).isEqualTo(text.replace("§", "***"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "registry.example.com/web:1.2@sha256:00ff",
                "web:1.2@sha256:00ff",
                "mailto:ops@example.com",
                "git@example.com:plant/app.git",
                "password: ${DB_PASSWORD}",
                "password: \"{{db.password}}\"",
                "secretName: tls",
                "--token-file /run/token --auth --verbose",
                "The password of the database",
                "mysql -P 3306 -p plant",
                "mysql -p${DB_PASSWORD} plant",
                "docker run -p 80:80 web",
                "docker run --name mongo -p 27017:27017 mongo",
                "docker login example.com && mkdir -p /data",
                "mysql plant\nmkdir -p/data",
                "echo \"${PASSWORD}\" | docker login --password-stdin",
                "htpasswd -c /etc/users bob",
                "proxy_pass http://web:8080;",
                "server_tokens build;",
                "PasswordAuthentication no",
                "[\"password\", \"port\"]",
                "user: 1000:1000"
            })
    void leavesHarmlessTextAlone(String text) {
        assertThat(Secrets.mask(text)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "password:",
                "password=",
                "a:b",
                "value: ",
                "--token ",
                "<token>",
                "://",
                "token: \"",
                "a@",
                "mysql ",
                "mysql,-p",
                "htpasswd -b ",
                "echo ",
                "passwd <<",
                "tokens: [\n",
                "-----BEGIN "
            })
    void longTextIsMaskedInOnePass(String piece) {
        assertThat(Secrets.mask(piece.repeat(20_000))).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "password: \"hunter2\nb: 1",
                "password: hunter2: x",
                "password: *hunter2",
                "password: !hunter2",
                "password: \"hunter2\\q\"",
                "password: hunter2\u0007",
                "password\uFF1Ahunter2\nb: 1",
                "a: 1\npassword hunter2\nb: 1",
                "password: x\npassword: hunter2",
                "password: x\nhunter2\nb: 1",
                "dbPassword:\n\tvalue: hunter2",
                "dbPassword:\n  value: @hunter2",
                "dbPassword:\n  value: x\n  value: hunter2",
                "- name: DB_PASSWORD\n  value: %hunter2",
                "- value: `hunter2\n  name: DB_PASSWORD",
                "privateKey: |\n  abc\nhunter2\nb: 1",
                "kind: Secret\nstringData:\n  a: @hunter2",
                "kind: Secret\nstringData:\n  a: *hunter2",
                "{a: &x hunter2, password: *x, b: *no}",
                "{password: &hunter2 , b: *no}",
                "{\"password\": \"hunter2\",}",
                "a: *no # password: hunter2",
                "url: https://bob:hunter2@example.com: x"
            })
    void findingOfTheReaderHoldsNoSecret(String text) {
        List<Finding> findings = Document.of(text, "-").report().findings();

        assertThat(findings).isNotEmpty().allSatisfy(finding -> {
            assertThat(finding.message() + finding.hint()).doesNotContain("hunter");
            assertThat(finding.excerpt().text()).contains("***").doesNotContain("hunter");
        });
    }

    @Test
    void listOfSecretsIsHiddenToItsEnd() {
        assertThat(Secrets.mask("tokens = [\"a]\",\n\"b\"\n]\nport = 1")).isEqualTo("tokens = ***\n***\n***\nport = 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {args: [mysql, -u, bob, -pS, plant]}                  | -pS
            {command: [/bin/redis-cli], args: [-a, "S 1]", ping]} | S 1]
            {args: [htpasswd, -b, users, bob, S]}                 | S
            {args: [mosquitto_sub, -p, "1883", -P, S]}            | S
            {args: [web, -p, "80", -a, all]}                      | ''
            """)
    void tellsThePasswordInAListOfArguments(String text, String secret) {
        Node root = ((ParsedDocument) Document.of(text, "a.yaml")).root();

        assertThat(root.get("args").items().stream()
                        .filter(Secrets::looksSecret)
                        .map(Node::text)
                        .collect(Collectors.joining()))
                .isEqualTo(secret);
    }

    @Test
    void firstTestPassesOverNoSecret() {
        List<String> pieces = new ArrayList<>(
                List.of(("password --token value name data kind Secret mysql -p -u Bearer // ghp_ gho_ ghu_"
                                + " ghs_ ghr_ github_pat_ glpat- xoxb- eyJ .eyJ hooks.slack.com/services/ 0123456789abcdef")
                        .split(" ")));
        " \t\n\u00A0!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~".chars().forEach(c -> pieces.add(Character.toString(c)));
        Random random = new Random(15);
        List<String> passedOver = Stream.generate(() -> random.ints(1 + random.nextInt(5), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(Collectors.joining()))
                .limit(30_000)
                .filter(text -> !SecretText.mayHoldSecret(text))
                .toList();

        assertThat(passedOver.size()).isGreaterThan(10_000);
        assertThat(passedOver.stream()
                        .filter(text -> !Arrays.equals(SecretText.search(text), new boolean[text.length()])))
                .isEmpty();
    }

    @Test
    void valueConcealedAfterReadingIsHiddenInTheReadersFindings() {
        ParsedDocument document = (ParsedDocument) Document.of("pin: *hunter2", "a.yaml");
        Findings findings = document.newFindings();
        findings.conceal(document.root().get("pin"));
        Finding finding = findings.report().findings().get(0);

        assertThat(finding.message()).isEqualTo("the hidden value is an alias of an undefined anchor");
        assertThat(finding.excerpt()).isEqualTo(new Excerpt("pin: ***", 5, 8));
    }

    @Test
    void secretThatRunsOnIntoTheNextCellsIsHidden() {
        ParsedDocument table = (ParsedDocument) Document.of("site,password,port\nkiln,hun,ter,2\nmill,x,80", "a.csv");
        Findings findings = table.newFindings();

        assertThat(findings.quote(table.root().get(0).get("port"))).doesNotContain("ter");
        assertThat(findings.quote(table.root().get(1).get("port"))).contains("80");
        assertThat(findings.report().findings().get(0).excerpt().text()).isEqualTo("kiln,***");
    }

    @Test
    void excerptHidesOnlyTheSecret() {
        assertThat(excerptOfA("{token: hunter2, a: 1, b: \"\u202E\"}"))
                .isEqualTo(new Excerpt("{token: ***, a: 1, b: \"\\u202E\"}", 16, 17));
        assertThat(Document.of("user: bob: x\npassword: x", "-")
                        .report()
                        .findings()
                        .get(0)
                        .excerpt())
                .isEqualTo(new Excerpt("user: bob: x", 9, 10));
    }

    @Test
    void longLineIsCutAroundTheMark() {
        String filler = "x".repeat(100_000);

        assertThat(excerptOfA("{token: " + filler + ", a: 1, b: " + filler + "}"))
                .isEqualTo(new Excerpt("…***, a: 1, b: " + "x".repeat(74) + "…", 9, 10));
    }

    private static Excerpt excerptOfA(String text) {
        Findings findings = new Findings();
        findings.error(
                RULE, ((ParsedDocument) Document.of(text, "a.yaml")).root().get("a"), "wrong", null);
        return findings.report().findings().get(0).excerpt();
    }
}
