"""Evidence, budgets, rewards and pickling."""

import multiprocessing
import pickle
import random
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

import validoku
from boards import CONFLICT, EMPTY, PUZZLE, SOLUTION, TWO_SOLUTIONS, UNSOLVABLE, rows
from validoku import Cell, Grid, Rules, Verdict


def test_several_solutions_show_where_they_differ():
    judgement = validoku.judge(TWO_SOLUTIONS)
    assert not judgement
    assert judgement.verdict is Verdict.MULTIPLE
    assert judgement.differences == ((0, 0), (0, 1), (7, 0), (7, 1))
    assert [bool(validoku.verify(TWO_SOLUTIONS, one)) for one in judgement.solutions] == [True] * 2


def test_a_repr_shows_only_the_evidence_there_is():
    expected = f"Judgement(verdict=Verdict.UNIQUE, solutions=(Grid('{SOLUTION}'),))"
    assert repr(validoku.judge(PUZZLE)) == expected


def test_a_broken_puzzle_is_explained():
    assert validoku.contradiction(PUZZLE) is None
    found = validoku.contradiction("12.....3........")
    assert (str(found), found.clues) == ("row 1 has no place for a 3", ((0, 0), (0, 1), (1, 3)))
    repairs = validoku.repairs("." + PUZZLE[1:])
    assert repairs.complete
    assert validoku.Repair(Cell(0, 0), 0, 6, "add 6 at r1c1") in repairs.edits


def test_a_spent_budget_is_never_an_answer():
    assert validoku.judge(EMPTY, budget=0).verdict is Verdict.UNDECIDED
    with pytest.raises(validoku.UndecidedError):
        validoku.is_unique(EMPTY, budget=0)
    with pytest.raises(validoku.UndecidedError):
        validoku.count_solutions(EMPTY, 2, budget=0)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="budget"):
        validoku.judge(PUZZLE, budget=-1)
    with pytest.raises(TypeError, match="limit"):
        validoku.count_solutions(PUZZLE, 1.5)
    with pytest.raises(ValueError, match="solvable, unique"):
        validoku.judge(PUZZLE, "uniq")
    with pytest.raises(ValueError, match="4x4"):
        validoku.verify(PUZZLE, rows("1234341221434321"))


def test_the_last_answer_in_a_text_earns_the_reward():
    grid = "\n".join(" ".join(map(str, row)) for row in rows(SOLUTION))
    assert float(validoku.verify(PUZZLE, f"From\n{PUZZLE}\nI get\n{grid}\nDone.")) == 1.0
    assert float(validoku.verify(PUZZLE, f"\ud800\0<answer>{SOLUTION}</answer>{PUZZLE}")) == 1.0
    assert float(validoku.verify(PUZZLE, f"{SOLUTION}\n0{SOLUTION[1:]}")) == 0.0


def test_the_puzzle_repeated_is_not_the_answer():
    text = f"{SOLUTION}\n{PUZZLE}"
    assert validoku.verify(PUZZLE, text)
    assert validoku.verify(PUZZLE, f"You gave me\n{PUZZLE}").empty
    puzzles = ["0" * 81, PUZZLE, "no puzzle"]
    assert validoku.verify_many(puzzles, [text] * 3, strict=False).tolist() == [False, True, False]


@pytest.mark.parametrize(
    "text",
    [
        None,
        float("nan"),
        "",
        "No idea.",
        "\ud800",
        b"\xff",
        "1234341221434321",
        f"{SOLUTION}\n{SOLUTION[1:]}",
    ],
)
def test_a_text_with_no_answer_is_wrong_and_says_why(text):
    found = validoku.verify(PUZZLE, text)
    assert (bool(found), float(found)) == (False, 0.0)
    assert found.unreadable


def test_no_text_raises():
    pieces = ["<answer>", "</answer>", PUZZLE, PUZZLE[:9], *'[]{}",|\n\t 019.-`é\0\udc80'] * 2
    chance = random.Random(1)
    texts = ["".join(chance.choices(pieces, k=chance.randrange(200))) for _ in range(2000)]
    assert not any(validoku.verify(PUZZLE, text) for text in texts)
    assert not validoku.verify_many([PUZZLE] * len(texts), texts).any()


@pytest.mark.parametrize("protocol", [2, pickle.HIGHEST_PROTOCOL])
def test_everything_pickles(protocol):
    values = (
        Grid(PUZZLE),
        Rules(),
        Rules(boxes="3x2", diagonal=True),
        Rules(regions="1122112233443344", windoku=True),
        validoku.judge(CONFLICT),
        validoku.judge(TWO_SOLUTIONS),
        validoku.verify(PUZZLE, CONFLICT),
        validoku.contradiction(UNSOLVABLE),
        validoku.repairs(TWO_SOLUTIONS),
        validoku.Game(PUZZLE).review(),
        validoku.read_records(PUZZLE)[0],
        validoku.verify,
    )
    copies = pickle.loads(pickle.dumps(values, protocol))
    assert copies == values
    assert hash(copies) == hash(values)
    error = pickle.loads(pickle.dumps(validoku.UndecidedError("spent"), protocol))
    assert isinstance(error, validoku.UndecidedError)


def test_a_process_pool_returns_judgements():
    grids = [Grid(PUZZLE), Grid(CONFLICT)]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(validoku.judge, grids)) == list(map(validoku.judge, grids))


def test_an_answer_has_a_score():
    text = "<answer>12.1341221434321</answer>"
    found = validoku.verify("....341221434321", text)
    assert (found.answer, float(found)) == (Grid("12.1341221434321"), 0.0)
    assert pickle.loads(pickle.dumps(found)) == found
    assert validoku.score("....341221434321", text) == 0.5
    assert validoku.score("." * 16, found.answer) == 0
    assert validoku.score("." * 16, found.answer, solution="1234341221434321") == 14 / 16
    assert validoku.score("....341221434321", "1234341221434322") == 4 / 5
    assert validoku.verify(PUZZLE, "No idea.").answer is None
    assert validoku.score(PUZZLE, "No idea.") == 0


def test_a_batch_of_scores_agrees_with_one_at_a_time():
    answers = [SOLUTION, SOLUTION[:-2] + ".3", f"So: {PUZZLE}", None, rows(CONFLICT)] * 2
    puzzles = [PUZZLE] * 5 + ["." * 81] * 5
    pairs = list(zip(puzzles, answers, strict=True))
    searched = validoku.score_many(puzzles, answers, threads=2).tolist()
    compared = validoku.score_many(puzzles, answers, solutions=[SOLUTION] * 10).tolist()
    assert searched == [validoku.score(*pair) for pair in pairs]
    assert compared == [validoku.score(*pair, solution=SOLUTION) for pair in pairs] != searched
    assert searched[1] == 1 - 1 / PUZZLE.count(".")

    bad = np.full((10, 81), 10)
    assert validoku.score_many(puzzles, answers, solutions=bad, strict=False).tolist() == searched
    with pytest.raises(ValueError, match=r"solutions\[0\]: r1c1 holds 10"):
        validoku.score_many(puzzles, answers, solutions=bad)
    with pytest.raises(ValueError, match="10 puzzles but 1"):
        validoku.score_many(puzzles, answers, solutions=[SOLUTION])


def test_a_judgement_covers_the_stored_solution_the_symmetry_and_the_clues():
    puzzle, digits = "12.4.4.221434321", "..3............."
    assert validoku.judge(puzzle, solution="1234341221434321", clues=(13, 13))
    assert validoku.judge(puzzle, solution=digits, partial=True)
    assert len(validoku.judge(puzzle, solution=digits).empty) == 15
    wrong = validoku.judge(puzzle, solution="....1...........", partial=True)
    assert (wrong.verdict, wrong.wrong) == ("wrong-solution", ((1, 0),))
    assert validoku.judge(puzzle, symmetry="left-right").unpaired == ((0, 1), (1, 1), (1, 3))
    assert validoku.judge(puzzle, clues=(0, 12)).verdict == "clue-count"
    with pytest.raises(ValueError, match="fewest"):
        validoku.judge(puzzle, clues=(3, 2))
    with pytest.raises(TypeError, match="fewest"):
        validoku.judge(puzzle, clues=13)


def test_only_the_models_last_message_is_its_answer():
    def said(role, content):
        return {"role": role, "content": content}

    thinking, text = {"type": "thinking", "text": SOLUTION}, {"type": "text", "text": SOLUTION}
    right = [
        said("assistant", SOLUTION),
        [said("user", PUZZLE), said("assistant", CONFLICT), said("assistant", SOLUTION)],
        [said("assistant", [text, {"type": "image"}]), said("tool", CONFLICT)],
        [{"role": "model", "parts": [{"text": SOLUTION}, {"text": CONFLICT, "thought": True}]}],
        [said("Assistant", SOLUTION)],
        [{"from": "gpt", "value": f'"\ud800\\\n{SOLUTION}'}],
    ]
    wrong = [
        [said("user", SOLUTION)],
        [said("assistant", SOLUTION), said("assistant", None)],
        [said("assistant", [thinking])],
    ]
    expected = [True] * 6 + [False] * 3
    assert [bool(validoku.verify(PUZZLE, chat)) for chat in right + wrong] == expected
    assert validoku.verify_many([PUZZLE] * 9, right + wrong).tolist() == expected
    odd = [{"content": SOLUTION}, {"role": "assistant", "text": SOLUTION}, said("elf", SOLUTION)]
    for chat in *odd, *(said("assistant", content) for content in (5, [5], object(), [object()])):
        with pytest.raises(TypeError, match="message"):
            validoku.verify(PUZZLE, chat)


def test_verify_takes_an_offset_off_numbers_and_not_off_texts():
    puzzle, solution = (np.array(rows(line)) + 1 for line in (PUZZLE, SOLUTION))
    for givens, answer in (puzzle, solution), (PUZZLE, solution), (puzzle, SOLUTION):
        assert validoku.verify(givens, answer, offset=1).correct
    assert validoku.score(puzzle, puzzle, solution=solution, offset=1) == 0
    with pytest.raises(ValueError, match="holds 0 less an offset of 1"):
        validoku.verify(puzzle, rows(PUZZLE), offset=1)


def test_candidates_are_the_digits_of_the_listed_solutions():
    board = ".2.4.4.221434321"
    found, listed = validoku.candidates(board), validoku.list_solutions(board, 5)
    assert found.digits[:2] == ((1, 3), (2,))
    assert found.unsettled == ((),) * 16
    assert sorted(map(str, listed.solutions)) == ["1234341221434321", "3214143221434321"]
    assert listed.complete
    with pytest.raises(ValueError, match="limit"):
        validoku.list_solutions(board, 10**7)


def test_a_spent_budget_leaves_candidates_unsettled_and_a_list_incomplete():
    assert validoku.candidates(EMPTY, budget=0).unsettled[0] == tuple(range(1, 10))
    assert not validoku.list_solutions(EMPTY, 5, budget=0).complete
