package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Trees;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** Moves data between trees and model objects. It holds the only mapper, which is slow to load and so loads late. */
public final class Binder {
    public static final RuleId MISMATCH = RuleId.of("model.mismatch");

    private static volatile @Nullable JsonMapper mapper;

    private Binder() {}

    /** Binds a tree unless the findings already hold an error. */
    public static <T> Checked<T> bind(Node root, Class<T> type, Findings findings) {
        return bind(root, type, findings, scalar -> false);
    }

    /** Binds each number or boolean that {@code asText} picks as its written text. */
    public static <T> Checked<T> bind(Node root, Class<T> type, Findings findings, Predicate<Node> asText) {
        return bindAs(root, type, findings, tree -> Trees.toJson(tree, asText));
    }

    /** Binds the data that another reading of YAML makes of the tree. */
    public static <T> Checked<T> bindAs(Node root, Class<T> type, Findings findings, Function<Node, JsonNode> reading) {
        if (!findings.hasErrors()) {
            try (WrittenText tokens = new WrittenText(mapper().treeAsTokens(reading.apply(root)), root)) {
                T value = mapper().readValue(tokens, type);
                if (value != null) {
                    return Checked.of(value, findings.report());
                }
                mismatch(root, type, findings);
            } catch (StackOverflowError e) {
                findings.add(tooDeepForStack(root));
            } catch (JacksonException e) {
                mismatch(locate(root, e), type, findings);
            }
        }
        return Checked.failed(findings.report());
    }

    public static <T> T fromJson(JsonNode tree, Class<T> type) {
        return mapper().treeToValue(tree, type);
    }

    public static JsonNode toJson(Object model) {
        return mapper().valueToTree(model);
    }

    /** Words the overflow of a recursive walk, which only a raised depth limit or a small stack allows. */
    public static Problem tooDeepForStack(Node root) {
        return ReadingBudget.tooDeepForStack(Place.startOf(root.source()));
    }

    /** Not a constant, since a class whose initializer has thrown gives every later caller an error without the reason. */
    private static JsonMapper mapper() {
        JsonMapper known = mapper;
        if (known == null) {
            JacksonAnnotations.requireRecent();
            known = JsonMapper.builder()
                    .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                    .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
                    .addModule(new SimpleModule().addDeserializer(BigInteger.class, new ExactBigIntegers()))
                    .build();
            mapper = known;
        }
        return known;
    }

    private static void mismatch(Node at, Class<?> type, Findings findings) {
        findings.error(
                MISMATCH,
                at,
                findings.quote(at) + " does not fit the class " + type.getSimpleName(),
                "check the document against its schema to see why");
    }

    private static Node locate(Node root, JacksonException failure) {
        Node node = root;
        for (JacksonException.Reference step : failure.getPath()) {
            node = step.getPropertyName() != null ? node.get(step.getPropertyName()) : node.get(step.getIndex());
        }
        return node;
    }
}
