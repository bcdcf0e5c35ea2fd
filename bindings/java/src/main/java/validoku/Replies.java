package validoku;

import java.util.List;
import java.util.OptionalInt;

/** Gives the core's replies their types. It counts cells and units from 1, and Java from 0. */
final class Replies {
    private Replies() {
    }

    static Grid grid(Json line) {
        return Grid.ofLine(line.text());
    }

    static Cell cell(Json json) {
        String name = json.text();
        int split = name.indexOf('c');
        return new Cell(Integer.parseInt(name, 1, split, 10) - 1,
                Integer.parseInt(name, split + 1, name.length(), 10) - 1);
    }

    static List<Cell> cells(Json json) {
        return json.list(Replies::cell);
    }

    static List<Integer> numbers(Json json) {
        return json.list(Json::number);
    }

    static Unit unit(Json json) {
        return new Unit(json.get("unit").constant(UnitKind.class), json.get("index").number() - 1);
    }

    static List<Conflict> conflicts(Json json) {
        return json.list(one -> {
            Unit unit = unit(one);
            return new Conflict(unit.kind(), unit.index(), one.get("digit").number(),
                    cells(one.get("cells")), one.get("message").text());
        });
    }

    static List<Violation> violations(Json json) {
        return json.list(one -> new Violation(one.get("constraint").number(),
                one.get("rule").text(), cells(one.get("cells")), one.get("message").text()));
    }

    static Judgement judgement(Json json) {
        return new Judgement(json.get("verdict").constant(Verdict.class), json.get("pass").flag(),
                conflicts(json.get("conflicts")), violations(json.get("violations")),
                json.get("solutions").list(Replies::grid), cells(json.get("differ")),
                cells(json.get("redundant")), numbers(json.get("redundant_rules")),
                cells(json.get("empty")), cells(json.get("changed")), cells(json.get("wrong")),
                cells(json.get("unpaired")), json.get("stopped").flag());
    }

    static Cause cause(Json json) {
        return new Cause(json.get("kind").text(), json.get("unit").optional(Replies::unit),
                cells(json.get("cells")), numbers(json.get("digits")), json.get("message").text());
    }

    static Contradiction contradiction(Json json) {
        return new Contradiction(cells(json.get("clues")), numbers(json.get("rules")),
                json.get("causes").list(Replies::cause), json.get("message").text());
    }

    static Repairs repairs(Json json) {
        List<Repair> edits = json.get("edits").list(edit -> new Repair(cell(edit.get("cell")),
                edit.get("from").number(), edit.get("to").number(), edit.get("message").text()));
        return new Repairs(edits, json.get("complete").flag());
    }

    static Candidates candidates(Json json) {
        return new Candidates(json.get("digits").list(Replies::numbers),
                json.get("unsettled").list(Replies::numbers), json.get("stopped").flag());
    }

    static SolutionList solutionList(Json json) {
        return new SolutionList(
                json.get("solutions").list(Replies::grid), json.get("complete").flag());
    }

    static Verification verification(Json json) {
        return new Verification(json.get("correct").flag(),
                cells(json.get("changed")), cells(json.get("empty")),
                conflicts(json.get("conflicts")), violations(json.get("violations")),
                json.get("answer").optional(Replies::grid),
                json.get("unreadable").optional(Json::text));
    }

    static Move move(Json json) {
        return new Move(cell(json.get("cell")), json.get("from").number(), json.get("to").number(),
                numbers(json.get("notes")));
    }

    static Review review(Json json) {
        OptionalInt first = json.get("first_mistake").optional(Json::number)
                .map(OptionalInt::of).orElse(OptionalInt.empty());
        return new Review(
                json.get("status").constant(Review.Status.class), cells(json.get("wrong")), first);
    }

    static Reading reading(Json json) {
        Json clues = json.get("board").or(json.get("clues"));
        Json error = json.get("error").or(json.get("solution_error"));
        return new Reading(json.get("line").number(), clues.optional(Replies::grid),
                json.get("rules").optional(Rules::of), json.get("solution").optional(Replies::grid),
                json.get("partial").flag(), error.optional(fault -> fault.get("message").text()),
                json.get("id").optional(Json::text), json.get("unread").list(Json::text),
                json.get("notes").list(Json::text), json.get("symbols").list(Json::text),
                json.get("presentation").optional(Replies::presentation));
    }

    private static Presentation presentation(Json json) {
        return new Presentation(json.get("title").optional(Json::text),
                json.get("author").optional(Json::text),
                json.get("rules_text").optional(Json::text),
                json.get("drawings").list(Replies::drawing));
    }

    private static Drawing drawing(Json json) {
        return new Drawing(json.get("shape").constant(Shape.class),
                json.get("points").list(point -> point.list(Json::number)),
                json.get("width").number(), json.get("height").number(), json.get("angle").number(),
                json.get("thickness").number(), json.get("stroke").optional(Json::text),
                json.get("fill").optional(Json::text), json.get("text").optional(Json::text));
    }
}
