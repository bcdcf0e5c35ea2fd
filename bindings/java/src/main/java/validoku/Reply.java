package validoku;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Reads the evidence that {@code reply.rs} writes, method for method. */
final class Reply {
    private final ByteBuffer buffer;

    Reply(byte[] bytes) {
        buffer = ByteBuffer.wrap(bytes);
    }

    /** The constant for one of the core's words, such as {@code ON_TRACK} for {@code on-track}. */
    static <E extends Enum<E>> E constant(Class<E> type, String word) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    int number() {
        return buffer.getInt();
    }

    boolean flag() {
        return buffer.get() != 0;
    }

    byte[] bytes() {
        byte[] bytes = new byte[number()];
        buffer.get(bytes);
        return bytes;
    }

    String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    <E extends Enum<E>> E word(Class<E> type) {
        return constant(type, text());
    }

    <T> List<T> list(Function<Reply, T> read) {
        int count = number();
        List<T> items = new ArrayList<>(count);
        while (items.size() < count) {
            items.add(read.apply(this));
        }
        return List.copyOf(items);
    }

    <T> Optional<T> optional(Function<Reply, T> read) {
        return number() == 0 ? Optional.empty() : Optional.of(read.apply(this));
    }

    Grid grid() {
        return new Grid(bytes());
    }

    Cell cell() {
        return new Cell(number(), number());
    }

    List<Cell> cells() {
        return list(Reply::cell);
    }

    List<Conflict> conflicts() {
        return list(reply ->
                new Conflict(word(UnitKind.class), number(), number(), cells(), text()));
    }

    Move played() {
        return new Move(cell(), number(), number());
    }
}
