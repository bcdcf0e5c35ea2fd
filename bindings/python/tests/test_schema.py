"""Holds the types to the schema of the replies."""

import json
import typing
from pathlib import Path

import pytest

import validoku

SCHEMA = Path(__file__).parents[2] / "calls" / "schema.json"
TYPES = json.loads(SCHEMA.read_text(encoding="utf-8"))["$defs"]
# A cell and a grid are no records here, and a fault is an exception.
NAMES = sorted(set(TYPES) - {"Cell", "Grid", "Fault"})
RENAMED = {
    "pass": "passed",
    "differ": "differences",
    "from": "before",
    "to": "after",
    "solution_error": "error",
    "Unit.unit": "kind",
    "Record.clues": "board",
}
PLAIN = {"integer": int, "string": str, "boolean": bool, "null": type(None)}
# A record has a fault as its message, and clues with their rules as one value.
OWN_TYPES = {
    "Record.board": validoku.Grid | validoku.Puzzle | None,
    "Record.error": str | None,
    "Record.rules": validoku.Rules | None,
}


def type_of(schema):
    if "$ref" in schema:
        return getattr(validoku, schema["$ref"].removeprefix("#/$defs/"))
    if "anyOf" in schema:
        one, other = schema["anyOf"]
        return type_of(one) | type_of(other)
    if "enum" in schema:
        return str
    if schema["type"] == "array":
        return tuple[type_of(schema["items"]), ...]
    return PLAIN[schema["type"]]


def fields_of(name):
    """A list that is left out is empty, a flag false, and anything else None."""
    fields = {}
    for key, schema in TYPES[name]["properties"].items():
        field = RENAMED.get(f"{name}.{key}", RENAMED.get(key, key))
        fields[field] = OWN_TYPES.get(f"{name}.{field}") or type_of(schema)
        if key not in TYPES[name]["required"] and schema.get("type") not in ("array", "boolean"):
            fields[field] |= None
    return fields


@pytest.mark.parametrize("name", NAMES)
def test_a_type_has_what_the_schema_lists(name):
    own = getattr(validoku, name)
    if "enum" in TYPES[name]:
        assert {word.value for word in own} == set(TYPES[name]["enum"])
    else:
        assert typing.get_type_hints(own) == fields_of(name)
