package dev.setpoint.schema.spi.report;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the passwords that well-known programs take without naming them, such as after {@code -p}, which elsewhere means a
 * port or a path. The command may be written for a shell, or as a list in YAML or JSON.
 */
final class SecretCommands {
    private static final String GAP = "(?:[\"']?\\h*+(?:,\\s*+|\\R\\h*+-\\h++)|\\h*+\\\\\\R\\h*+|\\h++)";
    private static final String AT_ARGUMENT = "(?<=[\\s,][\"'\\[]{0,2})";
    private static final String ARGUMENT = "(?:\"[^\"\\n]{0,200}+\"|'[^'\\n]{0,200}+'|[^\\s,|;&>]{1,200}+)";

    /** A variable, a template's tag, another flag and a pair of ports are no passwords. */
    private static final String PASSWORD = "(?![\"']?(?:\\$[({]|\\{\\{|--|\\d++:\\d))"
            + "(?:\"([^\"\\n]*+)\"|'([^'\\n]*+)'|([^\\s\"',]\\S*?)(?=[\"']?+[,\\]]?+(?:\\s|$)))";

    /** For each program, the pattern of what stands right before a password, from the start of a word. */
    private static final Map<String, String> LEADS = new HashMap<>();

    static {
        takes("-p", "mysql mysqladmin mysqldump mysqlimport mysqlsh mariadb mariadb-admin mariadb-dump 7z 7za");
        takes(flag("p"), "sshpass login mongo mongosh mongodump mongorestore cqlsh rabbitmqadmin useradd usermod");
        takes(flag("P"), "mosquitto_pub mosquitto_sub mosquitto_rr mosquitto_ctrl sqlcmd ipmitool zip unzip");
        takes(flag("a"), "redis-cli redis-benchmark valkey-cli");
        takes(flag("w"), "ldapadd ldapdelete ldapmodify ldapsearch ldapwhoami");
        takes(flag("t"), "influx");
        takes(flag("[cAX]"), "snmpget snmpset snmpwalk");
        takes(flag("U") + "[\"']?[^\\s%]{1,100}+%", "smbclient");
        takes("(?:(?:-[uU]|--user)" + GAP + "?[\"']?[^\\s:]{1,100}+:|-b" + GAP + ")", "curl");
        takes("--from-literal(?:=|" + GAP + ")[\"']?[\\w.-]++=", "secret");
        takes("-\\w{0,3}b\\w{0,3}+(?:" + GAP + ARGUMENT + "){1,6}" + GAP + "(?![|;&>])", "htpasswd mosquitto_passwd");
        takes("(?:add_user|change_password)" + GAP + ARGUMENT + GAP, "rabbitmqctl");
        takes("(?:password|[\\w.-]{0,30}psk)" + GAP, "nmcli");
    }

    private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

    /** A word, or else the end of a command: a pipe, or a line that is not continued. */
    private static final Pattern WORD =
            Pattern.compile("([\\w.-]++)|\\h(?:&&|\\|)|(?<![\\\\,\\r])\\R(?!\\h*+(?:-\\h|args:))");

    /** What follows one of these is a host, even if it is named after its program. */
    private static final Set<String> BEFORE_A_HOST = Set.of("-h", "--host", "--name", "name");

    private static final Pattern NOT_IN_A_WORD = Pattern.compile("[\\s\"',\\]|;&>]");

    private SecretCommands() {}

    /** Whether one of a command's arguments is a password, or ends in one. */
    static boolean isPassword(List<String> arguments, int index) {
        if (index >= arguments.size() || arguments.subList(0, index).stream().noneMatch(SecretCommands::isKnown)) {
            return false;
        }
        // Quotes and spaces mean nothing inside an item, and a long one is told by its start.
        List<String> words = arguments.stream()
                .map(word -> NOT_IN_A_WORD
                        .matcher(word.substring(0, Math.min(word.length(), 200)))
                        .replaceAll("_"))
                .toList();
        String line = String.join(" ", words);
        boolean[] hidden = new boolean[line.length()];
        mark(line, hidden);
        return hidden[String.join(" ", words.subList(0, index + 1)).length() - 1];
    }

    static void mark(String text, boolean[] hidden) {
        Set<Pattern> running = new HashSet<>();
        String previous = "";
        Matcher word = WORD.matcher(text);
        for (int from = 0; word.find(from); ) {
            from = word.end();
            if (word.start(1) < 0) {
                running.clear();
                continue;
            }
            for (Pattern usage : running) {
                Matcher match =
                        usage.matcher(text).region(word.start(), text.length()).useTransparentBounds(true);
                if (match.lookingAt()) {
                    SecretForms.markGroups(match, hidden);
                    from = Math.max(from, match.end());
                }
            }
            String lead = BEFORE_A_HOST.contains(previous) ? null : LEADS.get(word.group());
            if (lead != null) {
                running.add(COMPILED.computeIfAbsent(lead, same -> Pattern.compile(AT_ARGUMENT + lead + PASSWORD)));
            }
            previous = word.group();
        }
    }

    private static boolean isKnown(String program) {
        return program.length() < 200 && LEADS.containsKey(program.substring(program.lastIndexOf('/') + 1));
    }

    private static String flag(String letter) {
        return "-" + letter + GAP + "?+";
    }

    private static void takes(String lead, String programs) {
        for (String program : programs.split(" ", -1)) {
            LEADS.put(program, lead);
        }
    }
}
