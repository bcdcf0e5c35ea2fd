"""The counts here would never end by themselves."""

import _thread
import signal
import threading

import pytest

import validoku
from boards import EMPTY, PUZZLE, SOLUTION

ALL = 2**63 - 1


@pytest.fixture
def _ctrl_c():
    """A process that was started in the background ignores it otherwise."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("_ctrl_c")
@pytest.mark.parametrize(
    ("native", "call"),
    [
        ("ask", lambda: validoku.count_solutions(EMPTY, ALL, budget=ALL)),
        ("count_many", lambda: validoku.count_solutions_many([EMPTY], ALL, budget=ALL)),
        ("count_many", lambda: validoku.count_solutions_many([EMPTY] * 200, ALL, threads=3)),
        ("judge_many", lambda: validoku.judge_many([PUZZLE] * 1_000_000, "minimal")),
        ("canonical_many", lambda: validoku.canonical_many([PUZZLE] * 1_000_000)),
        ("read_records", lambda: validoku.read_records(f"{PUZZLE}\n" * 500_000)),
    ],
)
def test_another_thread_can_run_and_interrupt_a_call(monkeypatch, native, call):
    real, results = getattr(validoku._native, native), []

    def watched(*arguments):
        threading.Timer(0.02, _thread.interrupt_main).start()
        # `extend` stores a result before Python itself can notice the signal.
        results.extend(map(real, *([argument] for argument in arguments)))

    monkeypatch.setattr(validoku._native, native, watched)
    with pytest.raises(KeyboardInterrupt):
        call()
    assert results == []


def test_a_timeout_is_told_from_a_spent_budget():
    with pytest.raises(validoku.UndecidedError) as late:
        validoku.count_solutions(EMPTY, ALL, budget=ALL, timeout=0.005)
    with pytest.raises(validoku.UndecidedError) as spent:
        validoku.is_unique(EMPTY, budget=0, timeout=float("inf"))
    assert (late.value.stopped, spent.value.stopped) == (True, False)
    assert validoku.judge(EMPTY, timeout=0).stopped
    assert validoku.count_solutions_many([EMPTY] * 2, ALL, timeout=0.005).tolist() == [-1, -1]


def test_a_timeout_leaves_a_game_sound():
    game = validoku.Game(EMPTY)
    with pytest.raises(validoku.UndecidedError):
        game.review(timeout=0)
    assert game.can_finish()


@pytest.mark.parametrize("timeout", [-1, float("nan"), "1", True])
def test_a_bad_timeout_is_refused(timeout):
    with pytest.raises((TypeError, ValueError), match="timeout"):
        validoku.judge(PUZZLE, timeout=timeout)


@pytest.mark.parametrize("encode", [str, lambda text: text.encode(errors="surrogatepass")])
@pytest.mark.parametrize("before", [0, 2**17 - 40, 2**17, 300_000])
def test_a_long_text_is_read_whole(encode, before):
    reply = f"{'数' * before}\n{SOLUTION}\n🙂 \ud800"
    assert validoku.verify(PUZZLE, encode(reply)).answer == validoku.Grid(SOLUTION)
