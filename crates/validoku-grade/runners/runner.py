"""Loads a Python file, lists its functions, and calls them. `src/program/log.rs` has the protocol.

It keeps to Python 3.8, since it runs on whichever Python the PATH has.
"""

import __future__

import ast
import builtins
import importlib
import inspect
import json
import os
import sys
import time
import traceback
import types
from pathlib import Path
from typing import Any, Dict, Iterator, List, NoReturn, Optional, Tuple

# What LeetCode imports by itself.
PRELUDE = "string re math operator functools itertools typing collections copy heapq bisect random"
LONGEST_TEXT = 2000

folder, file = Path(sys.argv[1]), sys.argv[2]
log = (folder / "log").open("a", encoding="utf-8", errors="replace", buffering=1)
next_call = os.environ.get("VALIDOKU_NEXT_CALL")
outputs = (sys.stdout, sys.stderr)
# Any name but `__main__`, so that a guarded main does not run.
module = sys.modules["graded"] = types.ModuleType("graded")


def tell(event: object) -> None:
    log.write(json.dumps(event, ensure_ascii=False) + "\n")


def leave() -> NoReturn:
    """Ends at once, whatever threads the file has started."""
    for output in outputs:
        if not output.closed:
            output.flush()
    os._exit(0)


def describe(error: BaseException) -> Dict[str, object]:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    message = f"{type(error).__name__}: {error}"[:LONGEST_TEXT]
    return {"error": message, "line": lines[-1] if lines else None}


def plain(value: object) -> object:
    """The value as short JSON, or else the start of its text."""
    try:
        text = json.dumps(value, default=lambda array: array.tolist(), allow_nan=False)
    except (AttributeError, TypeError, ValueError, RecursionError):
        return repr(value)[:LONGEST_TEXT]
    return json.loads(text) if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT]


def import_prelude() -> None:
    libraries = {name: importlib.import_module(name) for name in PRELUDE.split()}
    for library in libraries.values():
        for name in getattr(library, "__all__", dir(library)):
            if not name.startswith("_") and not hasattr(builtins, name):
                vars(module)[name] = getattr(library, name)
    vars(module).update(libraries, sys=sys, __file__=file)


def load() -> Optional[Dict[str, object]]:
    """Runs each statement by itself, so that a failing demonstration hides no later function."""
    flags = __future__.annotations.compiler_flag
    try:
        tree = ast.parse((folder / "source").read_text(encoding="utf-8"), Path(file).name)
        steps = [compile(ast.Module([each], []), file, "exec", flags) for each in tree.body]
    except (SyntaxError, ValueError) as error:
        tell({"refused": "".join(traceback.format_exception_only(type(error), error))})
        leave()
    sys.argv, sys.path[0] = [file], os.path.dirname(file)
    stumble = None
    for step in steps:
        try:
            exec(step, vars(module))
        except BaseException as error:
            stumble = stumble or describe(error)
    return stumble


def names_in(code: types.CodeType) -> List[str]:
    inner = [each for each in code.co_consts if isinstance(each, types.CodeType)]
    return [*code.co_names, *(name for each in inner for name in names_in(each))]


def grids_in(owner: object) -> Dict[str, object]:
    fields = getattr(owner, "__dict__", {}).items()
    lists = [each for each in fields if type(each[1]).__name__ in ("list", "ndarray")]
    return {name: value for name, value in lists if getattr(value, "ndim", 1) and len(value) >= 9}


def members() -> Iterator[Tuple[str, Any, bool]]:
    """Each member's name, its value, and whether its first parameter is its object or class."""
    for name, value in list(vars(module).items()):
        if not isinstance(value, type):
            yield name, value, False
            continue
        for key, member in vars(value).items():
            if not (key.startswith("__") and key.endswith("__")):
                is_bound = not isinstance(member, staticmethod)
                yield f"{name}.{key}", getattr(member, "__func__", member), is_bound


def list_functions() -> List[Dict[str, object]]:
    functions: Dict[object, Dict[str, object]] = {}
    for name, value, is_bound in members():
        function = inspect.unwrap(value) if inspect.isroutine(value) else None
        if not inspect.isfunction(function) or function.__code__.co_filename != file:
            continue
        every = list(inspect.signature(function).parameters.values())[is_bound:]
        every = [each for each in every if each.kind <= each.POSITIONAL_OR_KEYWORD]
        needed = [each for each in every if each.default is each.empty] or every[:1]
        holders = ["new"] if "." in name else list(grids_in(module))
        listing: Dict[str, object] = {
            "name": name,
            "parameters": [{"name": each.name} for each in needed],
            "holders": [{"name": holder} for holder in holders],
            "uses": names_in(function.__code__),
        }
        functions.setdefault(function, listing)
    return list(functions.values())


def find_owner(name: str, holder: Optional[str], board: object) -> object:
    class_name, _, key = name.rpartition(".")
    owner: Any = vars(module)[class_name] if class_name else module
    if holder == "new":
        return owner(board)
    if class_name and not isinstance(vars(owner)[key], (staticmethod, classmethod)):
        owner = owner()
    # A holder may be a guess from a name, which must not replace a function such as `show_board`.
    if holder and not callable(getattr(owner, holder, None)):
        setattr(owner, holder, board)
    return owner


def answer(line: str) -> object:
    name, holder, board, arguments, wants_fields, wants_array = json.loads(line)
    try:
        if wants_array:
            board = importlib.import_module("numpy").array(board)
        owner = find_owner(name, holder, board)
    except BaseException as error:
        return {"unfit": describe(error)}
    arguments = [tuple(each) if isinstance(each, list) else each for each in arguments]
    try:
        function = getattr(owner, name.rpartition(".")[2])
        result = function(*[board if each == "board" else each for each in arguments])
        if inspect.isgenerator(result):
            result = next(result, None)
    except BaseException as error:
        return {"threw": describe(error)}
    after = board.tolist() if wants_array else board
    changed = None if after == json.loads(line)[2] else plain(after)
    fields = [plain(each) for each in grids_in(owner).values()] if wants_fields else []
    return {"ran": {"returned": plain(result), "changed": changed, "fields": fields}}


def main() -> None:
    import_prelude()
    # A solver that shows its steps pauses after each.
    time.sleep = lambda _: None
    stumble = load()
    tell({"loaded": {"functions": list_functions(), "stumble": stumble}})
    for line in (folder / "calls").read_text(encoding="utf-8").splitlines():
        if next_call:
            print(next_call)
        tell({"outcome": answer(line)})
    leave()


main()
