"""What a model's answer may come as, besides a board or a text."""

import json
import sys
from collections.abc import Mapping
from math import isnan
from typing import Any

import numpy as np

from . import _native


def is_missing(value: object) -> bool:
    """None, and what data frames put in its place."""
    if isinstance(value, float | np.floating):
        return isnan(value)
    return value is None or value is getattr(sys.modules.get("pandas"), "NA", None)


def plain_answer(answer: Any) -> Any:
    """A chat or a missing answer as its text. Anything else stays as it is."""
    if isinstance(answer, str):
        return answer
    if is_missing(answer):
        return ""
    if isinstance(answer, Mapping):
        return _last_reply([answer])
    is_list = isinstance(answer, list | tuple) or getattr(answer, "ndim", None) == 1
    if is_list and isinstance(next(iter(answer), None), Mapping):
        return _last_reply(list(answer))
    return answer


def _last_reply(messages: list[Any]) -> str:
    """Only the model's last message counts: a board in a prompt or a tool's result is no answer."""
    for message in reversed(messages):
        reply = _native.read_reply(_ENCODER.encode(message))
        if reply is not None:
            return reply
    return ""


def _as_json(value: object) -> object:
    """What JSON has no form for, such as a date, becomes `false`, which passes for no text."""
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    return None if is_missing(value) else False


_ENCODER = json.JSONEncoder(ensure_ascii=False, skipkeys=True, default=_as_json)
