package validoku;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Holds the types to the schema of the replies. */
class SchemaTest {
    /** A cell and a grid are texts there, and a fault is an exception here. */
    private static final Set<String> UNLIKE = Set.of("Cell", "Grid", "Fault");
    private static final Map<String, String> RENAMED = Map.of(
            "Record", "Reading", "Status", "Review$Status", "pass", "passed",
            "differ", "differences", "redundant_rules", "redundantRules",
            "first_mistake", "firstMistake", "solution_error", "error", "Unit.unit", "kind",
            "Record.board", "clues", "rules_text", "rulesText");
    /** The Java type of each of the schema's, where it has another name. */
    private static final Map<String, String> TYPES = Map.of(
            "integer", "int", "string", "String", "object", "Rules", "Fault", "String",
            "Status", "Review$Status");

    @Test
    void eachTypeHasWhatTheSchemaLists() throws IOException, ClassNotFoundException {
        String text = Files.readString(Path.of("../calls/schema.json"));
        Json types = Json.parse(text.replaceAll("\\s", "")).get("$defs");
        for (String name : keys(types)) {
            if (!UNLIKE.contains(name)) {
                Class<?> type = Class.forName("validoku." + RENAMED.getOrDefault(name, name));
                assertEquals(listed(name, types.get(name)), members(type), name);
            }
        }
    }

    private static Set<String> listed(String name, Json schema) {
        Set<String> listed = new TreeSet<>(schema.get("enum").list(Json::text));
        for (String key : keys(schema.get("properties"))) {
            Json property = schema.get("properties").get(key);
            String type = typeOf(property);
            // A list that is left out is empty, and a flag false.
            if (!schema.get("required").list(Json::text).contains(key)
                    && !type.startsWith("List<") && !type.equals("boolean")) {
                type = optional(type);
            }
            String own = RENAMED.getOrDefault(name + "." + key, RENAMED.getOrDefault(key, key));
            listed.add(type + " " + own);
        }
        return listed;
    }

    private static String typeOf(Json schema) {
        if (schema.get("anyOf").value() != null) {
            return optional(schema.get("anyOf").list(SchemaTest::typeOf).get(0));
        } else if (schema.get("enum").value() != null) {
            return "String";
        } else if (schema.get("items").value() != null) {
            String item = typeOf(schema.get("items"));
            return "List<" + (item.equals("int") ? "Integer" : item) + ">";
        }
        String name = schema.get("$ref").or(schema.get("type")).text().replace("#/$defs/", "");
        return TYPES.getOrDefault(name, name);
    }

    private static String optional(String type) {
        return type.equals("int") ? "OptionalInt" : "Optional<" + type + ">";
    }

    private static Set<String> members(Class<?> type) {
        Set<String> members = new TreeSet<>();
        if (type.isEnum()) {
            for (Object constant : type.getEnumConstants()) {
                members.add(Json.word((Enum<?>) constant));
            }
        } else {
            for (RecordComponent component : type.getRecordComponents()) {
                String written = component.getGenericType().getTypeName();
                members.add(written.replaceAll("\\w+\\.", "") + " " + component.getName());
            }
        }
        return members;
    }

    private static Set<String> keys(Json object) {
        Set<String> keys = new TreeSet<>();
        if (object.value() instanceof Map<?, ?> fields) {
            fields.keySet().forEach(key -> keys.add((String) key));
        }
        return keys;
    }
}
