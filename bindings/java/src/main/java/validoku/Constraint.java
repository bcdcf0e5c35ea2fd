package validoku;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A rule that is no unit, such as a killer cage. It is immutable, and holds its JSON form whole.
 * {@link #of} builds the named kinds, and {@link #fromJson} reads any, also a rule of one's own.
 */
public final class Constraint {
    /** The keys that can be set. They keep the core's order, so that equal rules read alike. */
    private static final List<String> FIRST_KEYS =
            List.of("rule", "name", "cells", "equals", "value", "digits");

    /** The JSON of each key's value, or null. */
    private final Map<String, String> fields = new LinkedHashMap<>();

    private Constraint(Map<String, String> given) {
        FIRST_KEYS.forEach(key -> fields.put(key, null));
        fields.putAll(given);
    }

    /**
     * A constraint of a named kind. Each kind takes only some of the fields.
     *
     * @param rule its kind
     * @param cells its cells
     * @param equalCells what the cells must equal
     * @param value its number
     * @param digits its digits
     */
    public Constraint(String rule, List<Cell> cells, List<Cell> equalCells, OptionalLong value,
            Optional<List<Integer>> digits) {
        this(Map.of("rule", Json.quote(Objects.requireNonNull(rule, "the rule is null"))));
        fields.put("cells", written(cells));
        fields.put("equals", written(equalCells));
        value.ifPresent(number -> fields.put("value", Long.toString(number)));
        digits.ifPresent(listed -> fields.put("digits", Json.array(listed, Object::toString)));
    }

    /**
     * {@return a constraint with nothing but cells}
     *
     * @param rule its kind
     * @param cells its cells; none for a rule of the whole board
     */
    public static Constraint of(String rule, Cell... cells) {
        return new Constraint(
                rule, List.of(cells), List.of(), OptionalLong.empty(), Optional.empty());
    }

    /**
     * {@return the constraint that a JSON object describes}
     *
     * @param json such as <code>{"rule": "sum", "cells": "r1c1 h1", "min": 7}</code>
     * @throws IllegalArgumentException if it does not describe one constraint
     */
    public static Constraint fromJson(String json) {
        Rules rules = Rules.fromJson("{\"constraints\":[" + Objects.requireNonNull(json) + "]}");
        if (rules.constraints().size() != 1) {
            throw new IllegalArgumentException(
                    "expected one constraint, not " + rules.constraints().size());
        }
        return rules.constraints().get(0);
    }

    static Constraint read(Json json) {
        return new Constraint(json.writtenFields());
    }

    /** {@return its kind, such as {@code cage} or {@code anti-knight}} */
    public String rule() {
        return field("rule").text();
    }

    /** {@return what messages call it, in place of its kind} */
    public Optional<String> name() {
        return field("name").optional(Json::text);
    }

    /** {@return its cells in their order} Helper cells and nested rules are only in its JSON. */
    public List<Cell> cells() {
        return onBoard("cells");
    }

    /** {@return the cells on the board that they must equal: an arrow's line, or a clone's copy} */
    public List<Cell> equalCells() {
        return onBoard("equals");
    }

    /** {@return its number, such as a sum} */
    public OptionalLong value() {
        return field("value").optional(Json::text).stream().mapToLong(Long::parseLong).findAny();
    }

    /** {@return the digits that it allows, requires or counts} */
    public Optional<List<Integer>> digits() {
        return field("digits").optional(Replies::numbers);
    }

    /**
     * {@return this constraint with a name}
     *
     * @param name what messages call it
     */
    public Constraint withName(String name) {
        return with("name", Json.quote(name));
    }

    /**
     * {@return this constraint with the cells that it must equal}
     *
     * @param others an arrow's line, or a clone's copy
     */
    public Constraint withEqualCells(Cell... others) {
        return with("equals", written(List.of(others)));
    }

    /**
     * {@return this constraint with a number}
     *
     * @param number such as a sum
     */
    public Constraint withValue(long number) {
        return with("value", Long.toString(number));
    }

    /**
     * {@return this constraint with digits}
     *
     * @param listed those that it allows or requires
     */
    public Constraint withDigits(Integer... listed) {
        return with("digits", Json.array(List.of(listed), String::valueOf));
    }

    /** {@return the constraint in its JSON form} */
    public String toJson() {
        return Json.object(fields);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Constraint constraint && fields.equals(constraint.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }

    @Override
    public String toString() {
        return toJson();
    }

    private Constraint with(String key, String json) {
        Constraint changed = new Constraint(fields);
        changed.fields.put(key, json);
        return changed;
    }

    private Json field(String key) {
        return Json.parse(String.valueOf(fields.get(key)));
    }

    private List<Cell> onBoard(String key) {
        return field(key).list(name -> name).stream()
                .filter(name -> !name.text().startsWith("h")).map(Replies::cell).toList();
    }

    private static String written(List<Cell> cells) {
        return cells.isEmpty() ? null : Json.array(cells, Cell::toJson);
    }
}
