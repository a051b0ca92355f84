"""The JSON Schema check, with its errors put in words that say what to mend."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator, ValidationError

from gpuspec.errors import did_you_mean
from gpuspec.spec import SCHEMA_FILE
from gpuspec.spec.model import API_PATTERN, NAME_PATTERN, VERSION_PATTERN
from gpuspec.spec.reader import Mapping, Problems

_PATTERNS = {
    API_PATTERN: "is not an API name; use lower-case letters, digits and _, first a letter",
    NAME_PATTERN: "is not a usable name; use A-Z, a-z, digits and _, with no digit first",
    VERSION_PATTERN: 'is not a version; write one like "12.0"',
}
_SHAPES = {
    "array": "a list, such as [a, b] or one '- ' item a line",
    "object": "a mapping of keys, such as {name: A, value: 1}",
    "string": "a single value; put quotes around text that holds brackets or ': '",
}


@cache
def _validator() -> Draft202012Validator:
    return Draft202012Validator(json.loads(Path(SCHEMA_FILE).read_bytes()))


def check_shape(document: Mapping, problems: Problems) -> None:
    """Report what the schema refuses and blank it, so that later rules can check the rest."""
    refused: dict[tuple[str | int, ...], None] = {}
    explained: set[tuple[object, ...]] = set()
    for error in _validator().iter_errors(document):
        path = tuple(error.absolute_path)
        if path in refused or (path, error.validator) in explained:
            continue
        explained.add((path, error.validator))
        if error.validator in ("type", "enum", "pattern", "minItems"):
            refused[path] = None
            problems.add(_node_at(document, path[:-1]).marks[path[-1]], _explain_value(error))
        else:
            for mark, message in _explain_keys(error):
                problems.add(mark, message)
    for path in refused:
        _node_at(document, path[:-1])[path[-1]] = None


def _node_at(node: Any, path: tuple[str | int, ...]) -> Any:
    for step in path:
        node = node[step]
    return node


def _explain_value(error: ValidationError) -> str:
    field = next(step for step in reversed(error.absolute_path) if isinstance(step, str))
    rule: Any = error.validator_value
    schema: Any = error.schema
    if error.validator == "minItems":
        return f"{field} is empty; add one, such as {{name: A, value: 0}}"
    if not isinstance(error.instance, str) or error.validator == "type":
        wanted = schema["type"] if isinstance(schema["type"], str) else schema["type"][0]
        subject = field if error.absolute_path[-1] == field else f"each item of {field}"
        return f"{subject} must be {_SHAPES[wanted]}"
    found = error.instance[:60]
    if error.validator == "pattern":
        return f"{found!r} {_PATTERNS[rule]}"
    return f"{found!r} is not allowed in {field}{_offer(found, list(filter(None, rule)))}"


def _explain_keys(error: ValidationError) -> Iterator[tuple[yaml.Mark, str]]:
    mapping: Any = error.instance
    schema: Any = error.schema
    if error.validator == "additionalProperties":
        for key in mapping:
            if key not in schema["properties"]:
                mend = _offer(key, list(schema["properties"]))
                if mapping[key] is None:
                    mend = "; put a space after each colon, and quotes around text with a comma"
                yield mapping.key_marks[key], f"unknown key {key[:60]!r}{mend}"
    elif error.validator == "required":
        for key in schema["required"]:
            if key not in mapping:
                meaning = schema["properties"][key]["description"]
                yield (
                    mapping.key_marks.get(key, mapping.start),
                    f"{key!r} is missing; add it ({meaning.rstrip('.')})",
                )
    elif error.validator == "anyOf":
        yield mapping.start, "the variant has no value; add 'value' or 'alias_of'"
    else:
        yield mapping.key_marks["alias_of"], "both 'value' and 'alias_of' are given; keep one"


def _offer(found: str, choices: list[str]) -> str:
    return did_you_mean(found, choices) or f"; use one of {', '.join(choices)}"
