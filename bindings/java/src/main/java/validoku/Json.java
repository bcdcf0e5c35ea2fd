package validoku;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A value of the core's JSON. The JDK has no parser, and the jar has no dependencies. This one
 * reads only what the core wrote, which is sound and has no white space.
 *
 * @param value a map or a list of these, a string, a {@link Numeral}, a boolean, or null
 */
record Json(Object value) {
    private static final Json ABSENT = new Json(null);

    static Json parse(byte[] utf8) {
        return parse(new String(utf8, StandardCharsets.UTF_8));
    }

    static Json parse(String text) {
        return new Parser(text).value();
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char unit : text.toCharArray()) {
            // Half a pair must reach the core as it is, to be refused and not replaced.
            if (unit < ' ' || unit == '"' || unit == '\\' || Character.isSurrogate(unit)) {
                quoted.append(String.format("\\u%04x", (int) unit));
            } else {
                quoted.append(unit);
            }
        }
        return quoted.append('"').toString();
    }

    /** The JSON of an object, from each key and the JSON of its value in turn. */
    static String object(Object... keysAndValues) {
        List<String> fields = new ArrayList<>();
        for (int index = 0; index < keysAndValues.length; index += 2) {
            if (keysAndValues[index + 1] != null) {
                fields.add("\"" + keysAndValues[index] + "\":" + keysAndValues[index + 1]);
            }
        }
        return "{" + String.join(",", fields) + "}";
    }

    static String object(Map<String, String> fields) {
        return object(fields.entrySet().stream()
                .flatMap(field -> Stream.of(field.getKey(), field.getValue())).toArray());
    }

    static <T> String array(List<T> items, Function<T, String> write) {
        return items.stream().map(write).collect(Collectors.joining(",", "[", "]"));
    }

    /** The core's word for a constant, such as {@code half-turn} for {@code HALF_TURN}. */
    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Json get(String key) {
        return ((Map<?, ?>) value).get(key) instanceof Json found ? found : ABSENT;
    }

    Json or(Json other) {
        return value == null ? other : this;
    }

    <T> Optional<T> optional(Function<Json, T> read) {
        return value == null ? Optional.empty() : Optional.of(read.apply(this));
    }

    /** An absent list is empty. */
    <T> List<T> list(Function<Json, T> read) {
        if (value == null) {
            return List.of();
        }
        return ((List<?>) value).stream().map(Json.class::cast).map(read).toList();
    }

    /** An absent flag is false. */
    boolean flag() {
        return Boolean.TRUE.equals(value);
    }

    String text() {
        return value == null ? null : value.toString();
    }

    int number() {
        return Integer.parseInt(text());
    }

    <E extends Enum<E>> E constant(Class<E> type) {
        return Enum.valueOf(type, text().toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** Each key of an object, with the JSON of its value. */
    Map<String, String> writtenFields() {
        Map<String, String> fields = new LinkedHashMap<>();
        ((Map<?, ?>) value).forEach((key, field) -> fields.put((String) key, field.toString()));
        return fields;
    }

    /** The value as JSON. */
    @Override
    public String toString() {
        if (value instanceof Map) {
            return object(writtenFields());
        }
        if (value instanceof List) {
            return array(list(Json::toString), item -> item);
        }
        return value instanceof String text ? quote(text) : String.valueOf(value);
    }

    /** A number as it was written, which is not the same as a string of its digits. */
    private record Numeral(String digits) {
        @Override
        public String toString() {
            return digits;
        }
    }

    private static final class Parser {
        private final String text;
        private int at;

        Parser(String text) {
            this.text = text;
        }

        Json value() {
            return new Json(switch (text.charAt(at)) {
                case '{' -> fields();
                case '[' -> items();
                case '"' -> string();
                default -> bare();
            });
        }

        private Map<String, Json> fields() {
            Map<String, Json> fields = new LinkedHashMap<>();
            while (goesOn('}')) {
                String key = string();
                at++;
                fields.put(key, value());
            }
            return fields;
        }

        private List<Json> items() {
            List<Json> items = new ArrayList<>();
            while (goesOn(']')) {
                items.add(value());
            }
            return items;
        }

        /** Steps over the opening bracket or a comma, or else the closing bracket. */
        private boolean goesOn(char closing) {
            if (text.charAt(at++) == closing) {
                return false;
            }
            return text.charAt(at) != closing || goesOn(closing);
        }

        private String string() {
            StringBuilder string = new StringBuilder();
            for (at++; text.charAt(at) != '"'; at++) {
                string.append(text.charAt(at) == '\\' ? escaped() : text.charAt(at));
            }
            at++;
            return string.toString();
        }

        private char escaped() {
            char letter = text.charAt(++at);
            if (letter != 'u') {
                return "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(letter));
            }
            at += 4;
            return (char) Integer.parseInt(text, at - 3, at + 1, 16);
        }

        private Object bare() {
            int start = at;
            while (at < text.length() && ",]}".indexOf(text.charAt(at)) < 0) {
                at++;
            }
            String word = text.substring(start, at);
            return switch (word) {
                case "null" -> null;
                case "true", "false" -> Boolean.valueOf(word);
                default -> new Numeral(word);
            };
        }
    }
}
