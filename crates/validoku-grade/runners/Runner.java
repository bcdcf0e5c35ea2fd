package validoku.grade;

import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes one call to a compiled method. src/program/log.rs has the protocol. */
public final class Runner {
    private static final int LONGEST_TEXT = 2000;
    private static final String NEXT_CALL = System.getenv("VALIDOKU_NEXT_CALL");
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[-\\w]+|[\\[\\]]");

    private final Method method;
    private Object owner;
    private Object board;

    private Runner(String name) throws ReflectiveOperationException {
        int dot = name.lastIndexOf('.', name.indexOf('('));
        method = find(Class.forName(name.substring(0, dot)).getDeclaredMethods(),
                name.substring(dot + 1));
    }

    /** Takes the scratch folder and the file. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        String file = Path.of(arguments[1]).getFileName().toString();
        try (Writer log = Files.newBufferedWriter(folder.resolve("log"))) {
            log.append("{\"loaded\": {}}\n").flush();
            for (String line : Files.readAllLines(folder.resolve("calls"))) {
                if (NEXT_CALL != null) {
                    System.out.println(NEXT_CALL);
                }
                log.append("{\"outcome\": " + answer(parse(line), file) + "}\n").flush();
            }
        }
        System.out.flush();
        // Threads that the file has started must not keep the program alive.
        Runtime.getRuntime().halt(0);
    }

    private static String answer(List<?> call, String file) {
        try {
            Runner runner = new Runner((String) call.get(0));
            runner.makeOwner((String) call.get(1), call.get(2));
            try {
                return runner.call(call.get(2), (List<?>) call.get(3), call.get(4).equals(true));
            } catch (InvocationTargetException thrown) {
                return "{\"threw\": " + describe(thrown.getCause(), file) + "}";
            }
        } catch (ReflectiveOperationException | LinkageError | RuntimeException error) {
            Throwable cause = Objects.requireNonNullElse(error.getCause(), error);
            return "{\"unfit\": " + describe(cause, file) + "}";
        }
    }

    /** A new object for each board, as on LeetCode. */
    private void makeOwner(String holder, Object rows) throws ReflectiveOperationException {
        Class<?> type = method.getDeclaringClass();
        if (holder != null && holder.startsWith("new ")) {
            Constructor<?> constructor =
                    find(type.getDeclaredConstructors(), type.getName() + holder.substring(4));
            board = convert(rows, constructor.getGenericParameterTypes()[0]);
            owner = constructor.newInstance(board);
            return;
        }
        owner = Modifier.isStatic(method.getModifiers()) ? null : create(type);
        for (Field field : fields()) {
            if (field.getName().equals(holder)) {
                board = convert(rows, field.getGenericType());
                if (Modifier.isFinal(field.getModifiers()) && board instanceof Object[]) {
                    System.arraycopy(board, 0, field.get(owner), 0, Array.getLength(board));
                } else {
                    field.set(owner, board);
                }
            }
        }
    }

    private String call(Object rows, List<?> given, boolean wantsFields)
            throws ReflectiveOperationException {
        Object[] values = new Object[given.size()];
        for (int index = 0; index < values.length; index++) {
            Type type = method.getGenericParameterTypes()[index];
            boolean isBoard = given.get(index).equals("board");
            board = isBoard && board == null ? convert(rows, type) : board;
            values[index] = isBoard ? board : convert(given.get(index), type);
        }
        String before = json(board, 0);
        String returned = json(method.invoke(owner, values), 0);
        String after = json(board, 0);
        List<String> held = new ArrayList<>();
        for (Field field : wantsFields ? fields() : List.<Field>of()) {
            held.add(json(field.get(owner), 0));
        }
        return "{\"ran\": {\"returned\": " + returned + ", \"fields\": " + held
                + ", \"changed\": " + (after.equals(before) ? null : after) + "}}";
    }

    /** The fields that the method can reach, apart from those of the JDK's classes. */
    private List<Field> fields() {
        List<Field> fields = new ArrayList<>();
        Class<?> type = method.getDeclaringClass();
        for (; type != null && !type.getModule().isNamed(); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (owner != null || Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    private static <T extends Executable> T find(T[] all, String signature)
            throws NoSuchMethodException {
        for (T each : all) {
            StringJoiner types = new StringJoiner(",", each.getName() + "(", ")");
            Arrays.stream(each.getParameterTypes()).forEach(type -> types.add(type.getTypeName()));
            if (types.toString().equals(signature)) {
                each.setAccessible(true);
                return each;
            }
        }
        throw new NoSuchMethodException("its class needs a constructor " + signature);
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor = find(type.getDeclaredConstructors(),
                type.getName() + "(" + (outer == null ? "" : outer.getName()) + ")");
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    /** Reads JSON that has no objects and no escapes. */
    private static List<?> parse(String line) {
        Deque<List<Object>> open = new ArrayDeque<>(List.of(new ArrayList<>()));
        for (Matcher tokens = TOKEN.matcher(line); tokens.find();) {
            String token = tokens.group();
            if (token.equals("[")) {
                open.push(new ArrayList<>());
            } else if (token.equals("]")) {
                List<Object> closed = open.pop();
                open.peek().add(closed);
            } else if (token.startsWith("\"")) {
                // Interned, like a literal, so that `==` works as it does in the file's own tests.
                open.peek().add(token.substring(1, token.length() - 1).intern());
            } else if (Character.isLetter(token.charAt(0))) {
                open.peek().add(token.equals("null") ? null : Boolean.valueOf(token));
            } else {
                open.peek().add(Integer.valueOf(token));
            }
        }
        return (List<?>) open.pop().get(0);
    }

    private static Object convert(Object value, Type type) {
        if (value instanceof List && type instanceof ParameterizedType) {
            Type inner = ((ParameterizedType) type).getActualTypeArguments()[0];
            List<Object> list = new ArrayList<>();
            ((List<?>) value).forEach(item -> list.add(convert(item, inner)));
            return list;
        }
        if (value instanceof List) {
            List<?> items = (List<?>) value;
            Class<?> inner = ((Class<?>) type).getComponentType();
            Object array = Array.newInstance(inner, items.size());
            for (int index = 0; index < items.size(); index++) {
                Array.set(array, index, convert(items.get(index), inner));
            }
            return array;
        }
        if (value == null || type == String.class) {
            return value;
        }
        int code = value instanceof String ? ((String) value).charAt(0) : (Integer) value;
        if (type == char.class || type == Character.class) {
            return (char) code;
        }
        return type == byte.class || type == short.class ? (Object) (byte) code : (Object) code;
    }

    private static String json(Object value, int depth) {
        if (value == null || value instanceof Boolean || value instanceof Integer
                || value instanceof Byte || value instanceof Short || value instanceof Long) {
            return String.valueOf(value);
        }
        if (value instanceof String || value instanceof Character) {
            return quote(value.toString());
        }
        Object array = value instanceof List ? ((List<?>) value).toArray() : value;
        if (!array.getClass().isArray() || depth > 2) {
            return quote("a " + value.getClass().getSimpleName());
        }
        StringJoiner items = new StringJoiner(",", "[", "]");
        for (int index = 0; index < Array.getLength(array); index++) {
            if (items.length() <= LONGEST_TEXT) {
                items.add(json(Array.get(array, index), depth + 1));
            }
        }
        return items.toString();
    }

    private static String describe(Throwable thrown, String file) {
        Integer line = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> file.equals(frame.getFileName()))
                .map(StackTraceElement::getLineNumber).findFirst().orElse(null);
        return "{\"error\": " + quote(thrown.toString()) + ", \"line\": " + line + "}";
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char each : text.substring(0, Math.min(text.length(), LONGEST_TEXT)).toCharArray()) {
            quoted.append(each == '"' || each == '\\' ? "\\" : "");
            quoted.append(each < ' ' || Character.isSurrogate(each) ? ' ' : each);
        }
        return quoted.append('"').toString();
    }
}
